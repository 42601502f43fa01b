use egui::{DragValue, Slider, Ui};
use lucide_icons::Icon;

use super::size_fields;
use crate::edit::Stamp;
use crate::format::Entry;
use crate::generate::{Keep, Recipe, Style, fresh_seed, generate_in};
use crate::gui::action::Action;
use crate::gui::analysis::{QUICK_SQUARES, is_quick};
use crate::gui::command::Command;
use crate::gui::job::{Job, Latest};
use crate::gui::miniature::Miniature;
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, choice, field, icon, primary, problem};
use crate::maze::{Direction, Maze};

#[derive(Clone, Copy, PartialEq)]
enum Place {
    New,
    Selection,
    AroundDrawing,
}

const PLACES: [(Place, &str); 3] = [
    (Place::New, "A new maze"),
    (Place::Selection, "The selection"),
    (Place::AroundDrawing, "Around my drawing"),
];

const SIDES: [(Option<Direction>, &str); 5] = [
    (None, "Any"),
    (Some(Direction::North), "Top"),
    (Some(Direction::East), "Right"),
    (Some(Direction::South), "Bottom"),
    (Some(Direction::West), "Left"),
];

/// Everything that a preview depends on.
#[derive(Clone, Copy, PartialEq)]
struct Order {
    recipe: Recipe,
    seed: u64,
    within: Option<(Keep, Stamp)>,
}

impl Order {
    fn make(self, current: Option<Maze>) -> anyhow::Result<Miniature> {
        let maze = match self.within.zip(current) {
            Some(((keep, _), current)) => generate_in(&current, keep, self.recipe, self.seed)?,
            None => {
                self.recipe.check().map(|()| self.recipe.series(self.seed, 1).0[0].maze.clone())?
            }
        };
        Ok(Miniature::of(maze))
    }
}

pub struct Generator {
    recipe: Recipe,
    seed: u64,
    place: Place,
    count: usize,
    preview: Latest<Order, anyhow::Result<Miniature>>,
    series: Option<Job<Vec<Entry>>>,
}

impl Default for Generator {
    fn default() -> Self {
        let recipe = Recipe::new(21, 15, Style::Backtracker);
        Self {
            recipe,
            seed: fresh_seed(),
            place: Place::New,
            count: 1,
            preview: Latest::default(),
            series: None,
        }
    }
}

impl Generator {
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        if let Some(entries) = Job::finished(&mut self.series) {
            controls.send(Command::Append(entries));
        }
        self.show_form(ui, controls);
        let keep = match (self.place, scene.toolbox.selected_area()) {
            (Place::New, _) => None,
            (Place::AroundDrawing, _) => Some(Keep::Drawing),
            (Place::Selection, Some(area)) => Some(Keep::Outside(area)),
            (Place::Selection, None) => {
                ui.weak("Drag over the maze with the Select tool.");
                return controls.button(ui, Action::Select, "Select");
            }
        };
        let order = Order {
            recipe: self.recipe,
            seed: self.seed,
            within: keep.map(|keep| (keep, scene.editor.stamp())),
        };
        let is_quick = keep.map_or(self.recipe.width * self.recipe.height <= QUICK_SQUARES, |_| {
            is_quick(scene.editor.maze())
        });
        self.preview.request(ui.ctx(), order, is_quick, || {
            let current = keep.map(|_| scene.editor.maze().clone());
            move || order.make(current)
        });
        match self.preview.get(&order).cloned().as_deref() {
            None => _ = ui.weak("Generating…"),
            Some(Err(error)) => problem(ui, error),
            Some(Ok(preview)) => {
                ui.horizontal(|ui| self.show_buttons(ui, &preview.maze, controls));
                preview.show(ui, "Preview", 230.0);
            }
        }
    }

    fn show_form(&mut self, ui: &mut Ui, controls: &Controls) {
        let recipe = &mut self.recipe;
        field(ui, "Fill", |ui| choice(ui, "What to fill", &mut self.place, &PLACES));
        field(ui, "Style", |ui| {
            choice(ui, "Style", &mut recipe.style, &Style::ALL.map(|style| (style, style.label())))
        });
        if self.place == Place::New {
            field(ui, "Size", |ui| size_fields(ui, &mut recipe.width, &mut recipe.height));
            field(ui, "S, E", |ui| {
                ui.spacing_mut().combo_width = 86.0;
                choice(ui, "The side for S", &mut recipe.start_side, &SIDES);
                choice(ui, "The side for E", &mut recipe.exit_side, &SIDES);
            });
        }
        field(ui, "Loops", |ui| {
            ui.name_inputs("Loops", |ui| {
                ui.add(Slider::new(&mut recipe.loops, 0..=100).suffix("%"))
                    .on_hover_text("The share of walls between corridors to open");
            });
        });
        field(ui, "Seed", |ui| {
            let seed = ui.add(DragValue::new(&mut self.seed)).accessible_name("Seed");
            seed.on_hover_text("The same seed always gives the same maze");
            let reroll = ui.button((icon(Icon::Dices, 15.0), "Reroll")).accessible_name("Reroll");
            if reroll.on_hover_text(Action::Reroll.tooltip(ui.ctx())).clicked()
                || controls.has(Action::Reroll)
            {
                self.seed = fresh_seed();
            }
        });
    }

    fn show_buttons(&mut self, ui: &mut Ui, maze: &Maze, controls: &mut Controls) {
        if self.place != Place::New {
            if ui.add(primary(ui, "Apply")).on_hover_text("One undo takes it back").clicked() {
                controls.send(Command::Replace(maze.clone()));
            }
            return;
        }
        let (recipe, seed, count) = (self.recipe, self.seed, self.count);
        let can_add = self.series.is_none() && recipe.check_series(count).is_ok();
        let add = ui.add_enabled(can_add, primary(ui, "Add")).on_hover_text("Add to the document");
        if add.on_disabled_hover_text("Too many for one file, or still being made").clicked() {
            self.series = Some(Job::start(ui.ctx(), move || recipe.series(seed, count).0));
        }
        let suffix = if count == 1 { " maze" } else { " mazes" };
        let how_many =
            ui.add(DragValue::new(&mut self.count).range(1..=10_000).speed(0.1).suffix(suffix));
        how_many
            .accessible_name("How many")
            .on_hover_text("All different, so that each student can have their own");
        if ui.button("Replace").on_hover_text("Put it in place of the current maze").clicked() {
            controls.send(Command::Replace(maze.clone()));
        }
    }
}
