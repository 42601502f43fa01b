//! The form that grows corridors in the current maze: in a region of its drawing, or around a sketched route.

use std::sync::Arc;

use egui::Ui;

use super::fields::{
    Levels, difficulty_field, drawing_buttons, more_fields, percent_field, reroll_button, seed_box,
    style_field,
};
use super::mode::MakeMode;
use super::preview::MadeMaze;
use crate::disk::fresh_seed;
use crate::edit::Stamp;
use crate::edit::making::missed_level;
use crate::format::Entry;
use crate::generate::{Growing, Recipe, Region, Style, skipped_squares};
use crate::gui::actions::Action;
use crate::gui::command::Edit;
use crate::gui::jobs::Latest;
use crate::gui::mazes::analysis::Proposal;
use crate::gui::mazes::canvas::DrawnFloor;
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, field, primary, ready};
use crate::language::{Message, message, say};
use crate::solve::{Difficulty, RouteKind};

/// Everything that the grown maze depends on.
#[derive(Clone, PartialEq)]
struct Request {
    stamp: Stamp,
    /// The drawing can change while the squares stay, and then only the document's state does.
    state: u64,
    region: Region,
    is_route: bool,
    recipe: Recipe,
    level: Option<usize>,
    seed: u64,
}

struct Growth {
    made: MadeMaze,
    proposal: Arc<Proposal>,
}

impl Request {
    fn grow(&self, old: Entry) -> Result<Growth, Message> {
        let points = self.level.map(|level| Difficulty::aim(&(level..=level), 0, 1));
        let growing = Growing { recipe: self.recipe, points, seed: self.seed };
        let grow = if self.is_route { Growing::around_route } else { Growing::fill };
        let maze = grow(growing, &old.maze, &old.drawing, &self.region)?;

        let is_opened =
            |&pos: &_| !old.maze.is_open(pos) && maze.is_open(pos) && !maze.is_border(pos);
        let gates = old.drawing.positions().filter(is_opened).count();
        let mut notes = Vec::from_iter((gates > 0).then(|| message!("grower-gates", gates)));
        if self.is_route
            && let skipped @ 1.. = skipped_squares(&maze, &old.drawing)
        {
            notes.push(message!("grower-skipped", squares = skipped));
        }
        let proposal = Arc::new(Proposal {
            changes: Vec::new(),
            ..Proposal::of(&maze, self.stamp, maze.clone())
        });
        // Other corridors would spoil a hidden picture, unless they only hang from the shortest route.
        let picture_route =
            old.picture_route.filter(|&kind| self.is_route && kind == RouteKind::Shortest);
        let entry = Entry { maze, picture_route, ..old };
        notes.extend(self.level.and_then(|level| missed_level(&entry, level)));
        Ok(Growth { made: MadeMaze::new(entry, notes), proposal })
    }
}

pub struct GrowerForm {
    /// Only its style and its loops are used.
    recipe: Recipe,
    levels: Levels,
    seed: u64,
    growth: Latest<Request, Result<Growth, Message>>,
}

impl Default for GrowerForm {
    fn default() -> Self {
        Self {
            recipe: Recipe::new(3, 3, Style::Backtracker),
            levels: None,
            seed: fresh_seed(),
            growth: Latest::default(),
        }
    }
}

impl GrowerForm {
    pub fn proposal(&self, stamp: Stamp) -> Option<Arc<Proposal>> {
        let growth = self.growth.last()?.1.as_ref().as_ref().ok()?;
        (growth.proposal.stamp == stamp).then(|| Arc::clone(&growth.proposal))
    }

    pub fn show(&mut self, ui: &mut Ui, mode: MakeMode, scene: Scene, controls: &mut Controls) {
        let is_route = mode == MakeMode::Route;
        let region = match scene.toolbox.selected_area() {
            Some(area) if !is_route => Region::Selection(area),
            _ => Region::Around(scene.toolbox.regions.clone()),
        };
        ui.weak(match region {
            _ if is_route => say!(ui, "grower-route-hint"),
            Region::Selection(_) => say!(ui, "tuner-selection"),
            Region::Around(_) if controls.active.contains(&Action::Grow) => {
                say!(ui, "grower-click-hint")
            }
            Region::Around(_) => say!(ui, "grower-fill-hint"),
        });
        if !is_route {
            controls.button(ui, Action::Grow, say!(ui, "grower-pick"));
        }
        difficulty_field(ui, &mut self.levels, false);
        more_fields(ui, |ui| {
            style_field(ui, &mut self.recipe.style);
            percent_field(ui, message!("generator-loops"), &mut self.recipe.loops, 0);
            field(ui, say!(ui, "generator-seed"), |ui| seed_box(ui, &mut self.seed));
            drawing_buttons(ui, scene, controls);
        });
        let (stamp, state, level) =
            (scene.editor.stamp(), scene.editor.state(), self.levels.map(|(level, _)| level));
        let request =
            Request { stamp, state, region, is_route, recipe: self.recipe, level, seed: self.seed };
        if !scene.toolbox.is_busy() {
            controls.or_report(self.growth.request(ui.ctx(), request.clone(), false, || {
                let (request, old) = (request.clone(), scene.editor.entry().clone());
                move || request.grow(old)
            }));
        }
        let last = self
            .growth
            .last()
            .filter(|(done, _)| done.is_route == is_route)
            .map(|(_, growth)| Arc::clone(growth));
        if is_route
            && last.as_deref().is_some_and(|last| {
                last.as_ref().is_err_and(|error| *error == message!("make-no-sketch"))
            })
        {
            return;
        }
        let Some(Growth { made, .. }) = ready(ui, last.as_deref(), say!(ui, "generator-working"))
        else {
            return;
        };
        made.show(ui, DrawnFloor::Tinted);
        ui.horizontal(|ui| {
            let apply = ui.add_enabled(
                self.growth.get(&request).is_some(),
                primary(ui, say!(ui, "generator-apply")),
            );
            if apply.on_hover_text(say!(ui, "generator-apply-tip")).clicked() {
                controls.send(Edit::ReplaceWith(made.entry.clone()));
                controls.send(Edit::PutMakingToolAway);
            }
            reroll_button(ui, &mut self.seed, controls);
        });
    }
}
