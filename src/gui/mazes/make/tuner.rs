//! The form that tunes: the fewest changes that give the current maze other counts.

use std::sync::Arc;
use std::time::Duration;

use egui::{Button, Context, Ui};

use super::fields::{TargetCounts, drawing_buttons, seconds_field};
use crate::disk::fresh_seed;
use crate::edit::Stamp;
use crate::generate::design::{BaseMaze, Design, Goal, Start, check_tuning};
use crate::gui::command::Edit;
use crate::gui::jobs::{Job, Latest};
use crate::gui::mazes::analysis::{MazeSummary, Proposal, is_quick};
use crate::gui::mazes::panels::flip_counts;
use crate::gui::platform::start_search;
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, bold_text, card, inform, primary, problem, section};
use crate::language::{Message, say};
use crate::maze::Maze;
use crate::parallel::SharedSearch;
use crate::solve::{Counts, RouteKind};

/// The current maze, as far as a search may change it.
pub fn source(scene: Scene) -> BaseMaze {
    let maze = scene.editor.maze().clone();
    let area = scene.toolbox.selected_area().unwrap_or(maze.area());
    let drawing = scene.editor.entry().drawing.clone();
    BaseMaze { maze, area, drawing, unwanted: Vec::new(), may_be_rough: false }
}

struct TuningAttempt {
    job: Job<(), SharedSearch>,
    stamp: Stamp,
    wanted: Counts,
    unwanted: Vec<Maze>,
    /// The best proposal so far. Its key is its score, and its numbers of changes and of blemishes.
    best: Latest<(i64, usize, isize), Proposal>,
}

pub struct TunerTab {
    /// The target, with the id of its maze. Until the user changes a field, the fields follow the maze.
    target: Option<(u64, TargetCounts)>,
    seconds: u64,
    keeps_corridors: bool,
    attempt: Option<TuningAttempt>,
}

impl Default for TunerTab {
    fn default() -> Self {
        Self { target: None, seconds: 10, keeps_corridors: true, attempt: None }
    }
}

/// Refuses at once what no search could reach.
fn check(wanted: Counts, maze: &Maze, summary: &MazeSummary) -> Result<(), Message> {
    check_tuning(wanted, maze, &summary.report, &summary.markers)?;
    Goal::Exactly(wanted).check(maze.width(), maze.height())
}

impl TunerTab {
    pub fn proposal(&self, stamp: Stamp) -> Option<Arc<Proposal>> {
        let (_, proposal) = self.attempt.as_ref()?.best.last()?;
        (proposal.stamp == stamp && !proposal.changes.is_empty()).then(|| Arc::clone(proposal))
    }

    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let Some(analysis) = scene.analysis.filter(|_| !scene.is_hidden()) else {
            let is_hidden = scene.is_hidden();
            ui.weak(if is_hidden { say!(ui, "tuner-hidden") } else { say!(ui, "solve-working") });
            return;
        };
        let (stamp, now) = (scene.editor.stamp(), analysis.summary.report.counts);
        ui.weak(say!(ui, "tuner-intro", counts = now));
        let wanted = self.show_target(ui, stamp.maze, now);
        self.attempt.take_if(|attempt| attempt.stamp != stamp || attempt.wanted != wanted);
        seconds_field(ui, &mut self.seconds);
        let keep = ui.checkbox(&mut self.keeps_corridors, say!(ui, "tuner-keep-corridors"));
        if keep.on_hover_text(say!(ui, "tuner-keep-corridors-tip")).changed() {
            self.attempt = None;
        }
        drawing_buttons(ui, scene, controls);
        if scene.toolbox.selection.is_some() {
            ui.weak(say!(ui, "tuner-selection"));
        }
        let is_met = RouteKind::ALL
            .iter()
            .all(|&kind| wanted.get(kind).is_none_or(|count| now.get(kind) == Some(count)));
        if let Err(reason) = check(wanted, scene.editor.maze(), &analysis.summary) {
            problem(ui, &reason);
        } else if self.attempt.is_some() {
            card(ui, |ui| self.show_attempt(ui, scene, controls));
        } else {
            let find = ui.add_enabled(!is_met, primary(ui, say!(ui, "tuner-find")));
            if find.on_disabled_hover_text(say!(ui, "tuner-met")).clicked() {
                self.attempt = controls.or_report(self.start(ui.ctx(), scene, wanted, Vec::new()));
            }
        }
        section(ui, say!(ui, "tuner-flips"));
        flip_counts(ui, scene, controls);
    }

    fn show_target(&mut self, ui: &mut Ui, maze: u64, now: Counts) -> Counts {
        self.target.take_if(|(of, _)| *of != maze);
        let current = TargetCounts {
            counts: RouteKind::ALL.map(|kind| now.get(kind).unwrap_or(3).max(3)),
            is_any: [false; 3],
        };
        let mut target = self.target.map_or(current, |(_, target)| target);
        target.show(ui);
        self.target = (target != current).then_some((maze, target));
        target.wanted()
    }

    fn start(
        &self,
        ctx: &Context,
        scene: Scene,
        wanted: Counts,
        unwanted: Vec<Maze>,
    ) -> Result<TuningAttempt, Message> {
        let start = Start::From(BaseMaze {
            unwanted: unwanted.clone(),
            may_be_rough: !self.keeps_corridors,
            ..source(scene)
        });
        let time = Duration::from_secs(self.seconds);
        let design = Design { goal: Goal::Exactly(wanted), start, time, seed: fresh_seed() };
        let (job, stamp) = (start_search(ctx, SharedSearch::new(design)?), scene.editor.stamp());
        Ok(TuningAttempt { job, stamp, wanted, unwanted, best: Latest::default() })
    }

    fn show_attempt(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let Some(attempt) = &mut self.attempt else { return };
        let followed = attempt.follow(ui.ctx(), scene.editor.maze());
        let is_proved = controls.or_report(followed).unwrap_or(false);
        let (wanted, mut unwanted, is_running) =
            (attempt.wanted, attempt.unwanted.clone(), attempt.job.is_running());
        let is_reached = attempt.best.last().is_some_and(|(&(score, ..), _)| score == 0);
        let roughness = attempt.job.shared.progress().best.and_then(|best| best.roughness());
        let proposal = self.proposal(scene.editor.stamp());
        if let Some(proposal) = &proposal {
            let (squares, counts) = (proposal.changes.len(), proposal.counts);
            ui.label(bold_text(say!(ui, "tuner-result", squares, counts), 14.0));
        }
        ui.weak(match (is_running, is_reached, is_proved) {
            (true, true, _) => say!(ui, "tuner-seeking-fewer"),
            (true, false, _) => say!(ui, "tuner-seeking"),
            (false, true, true) if unwanted.is_empty() => say!(ui, "tuner-fewest"),
            (false, true, _) => say!(ui, "tuner-reached"),
            (false, false, true) => say!(ui, "tuner-impossible"),
            (false, false, false) => say!(ui, "tuner-missed"),
        });
        if let Some(roughness) = roughness {
            inform(ui, Message::sentence(roughness));
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            let accept = ui.add_enabled(proposal.is_some(), primary(ui, say!(ui, "tuner-accept")));
            let another = Button::new(say!(ui, "tuner-another"));
            let another = ui.add_enabled(is_reached || !is_running, another);
            let discard = ui.button(say!(ui, "tuner-discard"));
            if let Some(proposal) = proposal.as_ref().filter(|_| accept.clicked()) {
                controls.send(Edit::Replace(proposal.maze.clone()));
                self.attempt = None;
            } else if another.clicked() {
                unwanted
                    .extend(proposal.filter(|_| is_reached).map(|proposal| proposal.maze.clone()));
                self.attempt = controls.or_report(self.start(ui.ctx(), scene, wanted, unwanted));
            } else if discard.clicked() {
                self.attempt = None;
            }
        });
    }
}

impl TuningAttempt {
    /// Takes up the search's best so far. Returns whether it has been proved the best.
    fn follow(&mut self, ctx: &egui::Context, original: &Maze) -> Result<bool, Message> {
        self.job.finished().transpose()?;
        self.job.keep_drawing(ctx);
        let (progress, stamp) = (self.job.shared.progress(), self.stamp);
        if let Some(best) = progress.best {
            let key = (best.score, best.changes, best.blemishes);
            if self.best.get(&key).is_none() {
                ctx.request_repaint();
            }
            self.best.request(ctx, key, is_quick(original), || {
                let original = original.clone();
                move || Proposal::of(&original, stamp, best.maze)
            })?;
        }
        Ok(progress.is_proved)
    }
}
