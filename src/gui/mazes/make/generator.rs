//! The Generate tab: a maze in a chosen style, from a seed.

use egui::{DragValue, Slider, Ui};

use super::fields::{seed_field, size_field, style_field};
use crate::disk::fresh_seed;
use crate::edit::Stamp;
use crate::format::Entry;
use crate::generate::{Keep, Recipe, Style, generate_in};
use crate::gui::actions::Action;
use crate::gui::command::Edit;
use crate::gui::jobs::{Job, Latest};
use crate::gui::mazes::analysis::{QUICK_SQUARES, is_quick};
use crate::gui::mazes::miniature::Miniature;
use crate::gui::scene::Scene;
use crate::gui::widgets::{
    Controls, button, choice, choice_field, field, labelled, number, primary, primary_button, ready,
};
use crate::language::{Audience as _, Language, Message, facts, message, say};
use crate::maze::{Direction, Maze};

facts! {
    #[derive(Clone, Copy, PartialEq)]
    enum FillPlace {
        New => "generator-new",
        Selection => "generator-selection",
        AroundDrawing => "generator-around",
    }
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
struct PreviewKey {
    recipe: Recipe,
    seed: u64,
    within: Option<(Keep, Stamp)>,
}

impl PreviewKey {
    fn make(self, current: Option<Maze>) -> Result<Miniature, Message> {
        let Self { recipe, seed, .. } = self;
        let maze = match self.within.zip(current) {
            Some(((keep, _), current)) => generate_in(&current, keep, recipe, seed)?,
            None => recipe
                .check()
                .map(|()| recipe.series(seed, 1, Language::English).0.remove(0).maze)?,
        };
        Ok(Miniature::of(maze))
    }
}

/// A maze that was grown around a drawing. While it stays as it is, the next one grows around the same drawing.
struct Applied {
    drawing: Maze,
    result: Maze,
}

pub struct GeneratorTab {
    recipe: Recipe,
    seed: u64,
    place: FillPlace,
    count: usize,
    preview: Latest<PreviewKey, Result<Miniature, Message>>,
    series: Job<Vec<Entry>>,
    applied: Option<Applied>,
}

/// The maze to generate in.
fn base<'a>(applied: &'a Option<Applied>, current: &'a Maze, keep: Keep) -> &'a Maze {
    match applied {
        Some(applied) if keep == Keep::Drawing && applied.result == *current => &applied.drawing,
        _ => current,
    }
}

impl Default for GeneratorTab {
    fn default() -> Self {
        let recipe = Recipe::new(21, 15, Style::Backtracker);
        Self {
            recipe,
            seed: fresh_seed(),
            place: FillPlace::New,
            count: 1,
            preview: Latest::default(),
            series: Job::default(),
            applied: None,
        }
    }
}

impl GeneratorTab {
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        if let Some(result) = self.series.finished()
            && let Some(entries) = controls.or_report(result)
        {
            controls.send(Edit::Add(entries));
        }
        self.show_form(ui, controls);
        let keep = match (self.place, scene.toolbox.selected_area()) {
            (FillPlace::New, _) => None,
            (FillPlace::AroundDrawing, _) => Some(Keep::Drawing),
            (FillPlace::Selection, Some(area)) => Some(Keep::Outside(area)),
            (FillPlace::Selection, None) => {
                ui.weak(say!(ui, "generator-select-first"));
                return controls.button(ui, Action::Select, say!(ui, "action-select"));
            }
        };
        let within = keep.map(|keep| (keep, scene.editor.stamp()));
        let key = PreviewKey { recipe: self.recipe, seed: self.seed, within };
        let is_small = self.recipe.width * self.recipe.height <= QUICK_SQUARES;
        let is_quick = if keep.is_some() { is_quick(scene.editor.maze()) } else { is_small };
        controls.or_report(self.preview.request(ui.ctx(), key, is_quick, || {
            let current = keep.map(|keep| base(&self.applied, scene.editor.maze(), keep).clone());
            move || key.make(current)
        }));
        let (made, working) = (self.preview.get(&key).cloned(), say!(ui, "generator-working"));
        let Some(preview) = ready(ui, made.as_deref(), working) else { return };
        match keep {
            None => _ = ui.horizontal(|ui| self.show_buttons(ui, &preview.maze, controls)),
            Some(keep) => {
                if primary_button(ui, say!(ui, "generator-apply"), say!(ui, "generator-apply-tip"))
                {
                    controls.send(self.apply(scene.editor.maze(), keep, &preview.maze));
                }
            }
        }
        preview.show(ui, say!(ui, "generator-preview"), 230.0);
    }

    fn show_form(&mut self, ui: &mut Ui, controls: &Controls) {
        let recipe = &mut self.recipe;
        let places = [FillPlace::New, FillPlace::Selection, FillPlace::AroundDrawing].map(labelled);
        let names = [say!(ui, "generator-fill"), say!(ui, "generator-fill-name")];
        choice_field(ui, names, &mut self.place, &places);
        style_field(ui, &mut recipe.style);
        if self.place == FillPlace::New {
            size_field(ui, &mut recipe.width, &mut recipe.height);
            field(ui, say!(ui, "generator-sides"), |ui| {
                ui.spacing_mut().combo_width = 86.0;
                choice(ui, say!(ui, "generator-start-side"), &mut recipe.start_side, &sides());
                choice(ui, say!(ui, "generator-exit-side"), &mut recipe.exit_side, &sides());
            });
        }
        field(ui, say!(ui, "generator-loops"), |ui| {
            ui.name_inputs(say!(ui, "generator-loops"), |ui| {
                number(ui, Slider::new(&mut recipe.loops, 0..=100).suffix("%"))
                    .on_hover_text(say!(ui, "generator-loops-tip"));
            });
        });
        seed_field(ui, &mut self.seed, controls);
    }

    fn apply(&mut self, current: &Maze, keep: Keep, maze: &Maze) -> Edit {
        let drawing = base(&self.applied, current, keep).clone();
        self.applied = (keep == Keep::Drawing).then(|| Applied { drawing, result: maze.clone() });
        Edit::Replace(maze.clone())
    }

    fn show_buttons(&mut self, ui: &mut Ui, maze: &Maze, controls: &mut Controls) {
        let (recipe, seed, count) = (self.recipe, self.seed, self.count);
        let language = ui.language();
        let can_add = !self.series.is_running() && recipe.check_series(count).is_ok();
        let add = ui.add_enabled(can_add, primary(ui, say!(ui, "button-add")));
        let add = add.on_hover_text(say!(ui, "generator-add-tip"));
        if add.on_disabled_hover_text(say!(ui, "generator-cannot-add")).clicked() {
            self.series = Job::start(ui.ctx(), move || Ok(recipe.series(seed, count, language).0));
            // The same seed would add the same mazes again.
            self.seed = fresh_seed();
        }
        let suffix = say!(ui, "generator-count-unit", count);
        let how_many = DragValue::new(&mut self.count).range(1..=10_000).speed(0.1).suffix(suffix);
        let how_many = number(ui, how_many).accessible_name(say!(ui, "generator-count"));
        how_many.on_hover_text(say!(ui, "generator-count-tip"));
        if button(ui, say!(ui, "button-replace"), say!(ui, "generator-replace-tip")) {
            controls.send(Edit::Replace(maze.clone()));
            self.seed = fresh_seed();
        }
    }
}
