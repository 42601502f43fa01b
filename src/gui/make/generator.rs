use egui::{DragValue, Slider, Ui};
use lucide_icons::Icon;

use super::fields::size_fields;
use crate::edit::Stamp;
use crate::format::Entry;
use crate::generate::{Keep, Recipe, Style, fresh_seed, generate_in};
use crate::gui::action::Action;
use crate::gui::analysis::{QUICK_SQUARES, is_quick};
use crate::gui::command::Edit;
use crate::gui::miniature::Miniature;
use crate::gui::platform::{Job, Latest};
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, choice, field, icon, primary, problem};
use crate::language::{Audience as _, Fact, Language, Message, message, say};
use crate::maze::{Direction, Maze};

#[derive(Clone, Copy, PartialEq)]
enum Place {
    New,
    Selection,
    AroundDrawing,
}

fn places() -> [(Place, Message); 3] {
    [
        (Place::New, message!("generator-new")),
        (Place::Selection, message!("generator-selection")),
        (Place::AroundDrawing, message!("generator-around")),
    ]
}

fn sides() -> [(Option<Direction>, Message); 5] {
    [
        (None, message!("generator-any-side")),
        (Some(Direction::North), message!("place-top")),
        (Some(Direction::East), message!("place-right")),
        (Some(Direction::South), message!("place-bottom")),
        (Some(Direction::West), message!("place-left")),
    ]
}

/// Everything that a preview depends on.
#[derive(Clone, Copy, PartialEq)]
struct Order {
    recipe: Recipe,
    seed: u64,
    within: Option<(Keep, Stamp)>,
}

impl Order {
    fn make(self, current: Option<Maze>) -> Result<Miniature, Message> {
        let maze = match self.within.zip(current) {
            Some(((keep, _), current)) => generate_in(&current, keep, self.recipe, self.seed)?,
            None => self
                .recipe
                .check()
                .map(|()| self.recipe.series(self.seed, 1, Language::English).0[0].maze.clone())?,
        };
        Ok(Miniature::of(maze))
    }
}

pub struct Generator {
    recipe: Recipe,
    seed: u64,
    place: Place,
    count: usize,
    preview: Latest<Order, Result<Miniature, Message>>,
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
        if let Some(result) = Job::finished(&mut self.series)
            && let Some(entries) = controls.or_report(result)
        {
            controls.send(Edit::Append(entries));
        }
        self.show_form(ui, controls);
        let keep = match (self.place, scene.toolbox.selected_area()) {
            (Place::New, _) => None,
            (Place::AroundDrawing, _) => Some(Keep::Drawing),
            (Place::Selection, Some(area)) => Some(Keep::Outside(area)),
            (Place::Selection, None) => {
                ui.weak(say!(ui, "generator-select-first"));
                return controls.button(ui, Action::Select, say!(ui, "action-select"));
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
        let requested = self.preview.request(ui.ctx(), order, is_quick, || {
            let current = keep.map(|_| scene.editor.maze().clone());
            move || order.make(current)
        });
        controls.or_report(requested);
        match self.preview.get(&order).cloned().as_deref() {
            None => _ = ui.weak(say!(ui, "generator-working")),
            Some(Err(error)) => problem(ui, error),
            Some(Ok(preview)) => {
                ui.horizontal(|ui| self.show_buttons(ui, &preview.maze, controls));
                preview.show(ui, say!(ui, "generator-preview"), 230.0);
            }
        }
    }

    fn show_form(&mut self, ui: &mut Ui, controls: &Controls) {
        let recipe = &mut self.recipe;
        field(ui, say!(ui, "generator-fill"), |ui| {
            choice(ui, say!(ui, "generator-fill-name"), &mut self.place, &places())
        });
        field(ui, say!(ui, "generator-style"), |ui| {
            choice(
                ui,
                say!(ui, "generator-style"),
                &mut recipe.style,
                &Style::ALL.map(|style| (style, style.message())),
            )
        });
        if self.place == Place::New {
            field(ui, say!(ui, "field-size"), |ui| {
                size_fields(ui, &mut recipe.width, &mut recipe.height)
            });
            field(ui, say!(ui, "generator-sides"), |ui| {
                ui.spacing_mut().combo_width = 86.0;
                choice(ui, say!(ui, "generator-start-side"), &mut recipe.start_side, &sides());
                choice(ui, say!(ui, "generator-exit-side"), &mut recipe.exit_side, &sides());
            });
        }
        field(ui, say!(ui, "generator-loops"), |ui| {
            ui.name_inputs(say!(ui, "generator-loops"), |ui| {
                ui.add(Slider::new(&mut recipe.loops, 0..=100).suffix("%"))
                    .on_hover_text(say!(ui, "generator-loops-tip"));
            });
        });
        field(ui, say!(ui, "generator-seed"), |ui| {
            let seed =
                ui.add(DragValue::new(&mut self.seed)).accessible_name(say!(ui, "generator-seed"));
            seed.on_hover_text(say!(ui, "generator-seed-tip"));
            let reroll = ui
                .button((icon(Icon::Dices, 15.0), say!(ui, "generator-reroll")))
                .accessible_name(say!(ui, "generator-reroll"));
            if reroll.on_hover_text(Action::Reroll.tooltip(ui.ctx())).clicked()
                || controls.has(Action::Reroll)
            {
                self.seed = fresh_seed();
            }
        });
    }

    fn show_buttons(&mut self, ui: &mut Ui, maze: &Maze, controls: &mut Controls) {
        if self.place != Place::New {
            if ui
                .add(primary(ui, say!(ui, "generator-apply")))
                .on_hover_text(say!(ui, "generator-apply-tip"))
                .clicked()
            {
                controls.send(Edit::Replace(maze.clone()));
            }
            return;
        }
        let (recipe, seed, count) = (self.recipe, self.seed, self.count);
        let language = ui.language();
        let can_add = self.series.is_none() && recipe.check_series(count).is_ok();
        let add = ui
            .add_enabled(can_add, primary(ui, say!(ui, "button-add")))
            .on_hover_text(say!(ui, "generator-add-tip"));
        if add.on_disabled_hover_text(say!(ui, "generator-cannot-add")).clicked() {
            self.series =
                Some(Job::start(ui.ctx(), move || Ok(recipe.series(seed, count, language).0)));
            // The same seed would add the same mazes again.
            self.seed = fresh_seed();
        }
        let suffix = say!(ui, "generator-count-unit", count);
        let how_many =
            ui.add(DragValue::new(&mut self.count).range(1..=10_000).speed(0.1).suffix(suffix));
        how_many
            .accessible_name(say!(ui, "generator-count"))
            .on_hover_text(say!(ui, "generator-count-tip"));
        if ui
            .button(say!(ui, "button-replace"))
            .on_hover_text(say!(ui, "generator-replace-tip"))
            .clicked()
        {
            controls.send(Edit::Replace(maze.clone()));
        }
    }
}
