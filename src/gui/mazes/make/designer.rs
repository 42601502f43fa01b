//! The form that searches for the longest routes, or for exact counts.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{Align2, FontId, Ui, pos2, remap_clamp, vec2};

use super::fields::{TargetCounts, seconds_field, size_field};
use super::tuner::source;
use crate::disk::fresh_seed;
use crate::edit::Stamp;
use crate::format::Entry;
use crate::generate::design::{Design, Goal, Start};
use crate::gui::command::{Command, Edit};
use crate::gui::jobs::{Job, Latest};
use crate::gui::mazes::analysis::is_quick;
use crate::gui::mazes::miniature::Miniature;
use crate::gui::platform::start_search;
use crate::gui::scene::Scene;
use crate::gui::widgets::{
    Controls, Sketch as _, choice_field, colours, primary_button, problem, reserve,
};
use crate::language::{Fact, Language, Message, message, say};
use crate::parallel::{Progress, SharedSearch};
use crate::solve::RouteKind;

/// `None` stands for the exact counts.
fn goals() -> Vec<(Option<Goal>, Message)> {
    let longest = [Goal::Both].into_iter().chain(RouteKind::ALL.map(Goal::Most));
    let longest = longest.map(|goal| (Some(goal), goal.message()));
    longest.chain([(None, message!("designer-exact"))]).collect()
}

struct DesignAttempt {
    job: Job<(), SharedSearch>,
    replaces: Option<Stamp>,
    /// The nearest maze to a target that was missed. It is added only if the user asks.
    nearest: Option<Entry>,
    /// The best maze so far. Its key is its score.
    best: Latest<i64, Miniature>,
}

pub struct DesignerTab {
    goal: Option<Goal>,
    target: TargetCounts,
    starts_from_current: bool,
    size: [usize; 2],
    seconds: u64,
    search: Option<DesignAttempt>,
    refusal: Option<Message>,
}

impl Default for DesignerTab {
    fn default() -> Self {
        Self {
            goal: Some(Goal::Both),
            target: TargetCounts { counts: [101, 51, 25], is_any: [false; 3] },
            starts_from_current: false,
            size: [21, 15],
            seconds: 10,
            search: None,
            refusal: None,
        }
    }
}

impl DesignerTab {
    /// The result of a search that has just ended, whichever panel is showing.
    pub fn poll(&mut self, language: Language) -> Option<Command> {
        let search = self.search.as_mut()?;
        if let Err(error) = search.job.finished()? {
            self.refusal = Some(error);
            return None;
        }
        let best = search.job.shared.progress().best?;
        let entry = Entry::named(say!(language, search.job.shared.design.goal), best.maze);
        if matches!(search.job.shared.design.goal, Goal::Exactly(_)) && best.score < 0 {
            search.nearest = Some(entry);
            return None;
        }
        Some(Edit::Land { entry, replaces: search.replaces }.into())
    }

    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let is_running = self.search.as_ref().is_some_and(|search| search.job.is_running());
        ui.add_enabled_ui(!is_running, |ui| self.show_form(ui, scene));
        if is_running && let Some(DesignAttempt { job, .. }) = &self.search {
            job.keep_drawing(ui.ctx());
            if primary_button(ui, say!(ui, "work-stop"), say!(ui, "designer-stop-tip")) {
                job.stop();
            }
        } else if primary_button(ui, say!(ui, "designer-search"), say!(ui, "designer-search-tip")) {
            self.search = None;
            self.refusal = self.start(ui.ctx(), scene).err();
        }
        if let Some(error) = &self.refusal {
            problem(ui, error);
        }
        if let Some(search) = &mut self.search {
            search.show(ui, controls);
        }
    }

    fn show_form(&mut self, ui: &mut Ui, scene: Scene) {
        choice_field(
            ui,
            [say!(ui, "designer-goal"), say!(ui, "designer-goal")],
            &mut self.goal,
            &goals(),
        );
        if self.goal.is_none() {
            self.target.show(ui);
        }
        let is_part = scene.toolbox.selection.is_some();
        let current =
            if is_part { message!("designer-from-selection") } else { message!("this-maze") };
        let options = [(false, message!("designer-from-nothing")), (true, current)];
        let names = [say!(ui, "designer-from"), say!(ui, "designer-from-name")];
        choice_field(ui, names, &mut self.starts_from_current, &options);
        let [width, height] = &mut self.size;
        if !self.starts_from_current {
            size_field(ui, width, height);
        }
        seconds_field(ui, &mut self.seconds);
    }

    fn start(&mut self, ctx: &egui::Context, scene: Scene) -> Result<(), Message> {
        let start = match self.starts_from_current {
            true => Start::From(source(scene)),
            false => Start::Nothing { width: self.size[0], height: self.size[1] },
        };
        let goal = self.goal.unwrap_or(Goal::Exactly(self.target.wanted()));
        let design =
            Design { goal, start, time: Duration::from_secs(self.seconds), seed: fresh_seed() };
        let job = start_search(ctx, SharedSearch::new(design)?);
        let replaces = self.starts_from_current.then(|| scene.editor.stamp());
        self.search = Some(DesignAttempt { job, replaces, nearest: None, best: Latest::default() });
        Ok(())
    }
}

impl DesignAttempt {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let shared = &self.job.shared;
        let Progress { best: Some(best), history, .. } = shared.progress() else { return };
        let (goal, is_running) = (shared.design.goal, self.job.is_running());
        let score = goal.describe(best.score);
        ui.label(match goal {
            _ if is_running => say!(ui, "designer-searching", score),
            Goal::Exactly(_) if best.score < 0 => say!(ui, "designer-missed", score),
            _ => say!(ui, score),
        });
        ui.weak(say!(ui, "designer-seed", seed = shared.design.seed));
        if self.nearest.is_some() && ui.button(say!(ui, "designer-add-nearest")).clicked() {
            controls.send(Edit::Add(self.nearest.take().into_iter().collect()));
        }
        let now = if is_running { shared.started.elapsed() } else { shared.design.time };
        show_plot(ui, &history, now, shared.design.time);
        controls.or_report(self.best.request(ui.ctx(), best.score, is_quick(&best.maze), || {
            move || Miniature::of(best.maze)
        }));
        if let Some((_, miniature)) = self.best.last() {
            miniature.show(ui, say!(ui, "designer-best"), 230.0);
        }
    }
}

/// Plots the best score as a staircase, up to `now` of `total`.
fn show_plot(ui: &mut Ui, history: &[(Duration, i64)], now: Duration, total: Duration) {
    let (Some(&(_, first)), Some(&(_, last))) = (history.first(), history.last()) else { return };
    let name = say!(ui, "designer-plot", first = first.unsigned_abs(), last = last.unsigned_abs());
    let rect = reserve(ui, vec2(ui.available_width(), 64.0), Role::Image, name);
    let (painter, colours) = (ui.painter(), colours(ui));
    painter.outlined(rect, 7, colours.card, colours.outline);
    let mut area = rect.shrink(10.0);
    for (score, y) in [(last, area.top()), (first, area.bottom())] {
        let (at, font) = (pos2(rect.left() + 8.0, y), FontId::proportional(11.0));
        let label = painter.text(at, Align2::LEFT_CENTER, score.abs(), font, colours.weak);
        area.min.x = area.min.x.max(label.right() + 6.0);
    }
    let x =
        |time: Duration| remap_clamp(time.as_secs_f32(), 0.0..=total.as_secs_f32(), area.x_range());
    let y = |score: i64| {
        area.top() + area.height() * (last - score) as f32 / (last - first).max(1) as f32
    };
    let mut height = y(first);
    let mut from = area.left();
    for &(time, score) in history.iter().chain([&(now, last)]) {
        painter.hline(from..=x(time), height, (2.0, colours.accent));
        painter.vline(x(time), y(score) - 1.0..=height + 1.0, (2.0, colours.accent));
        (from, height) = (x(time), y(score));
    }
}
