use std::sync::Arc;
use std::time::Duration;

use egui::{DragValue, Ui};

use super::{plot, size_fields};
use crate::edit::Stamp;
use crate::format::Entry;
use crate::generate::design::{Design, Goal, Start};
use crate::generate::fresh_seed;
use crate::gui::analysis::is_quick;
use crate::gui::job::{Job, Latest};
use crate::gui::miniature::Miniature;
use crate::gui::scene::Scene;
use crate::gui::widgets::{choice, field, primary, problem};
use crate::parallel::{Progress, SharedSearch};
use crate::solve::RouteKind;

/// `None` stands for the exact counts.
const GOALS: [(Option<Goal>, &str); 5] = [
    (Some(Goal::Both), "Both hands longest"),
    (Some(Goal::Most(RouteKind::Left)), "Left hand longest"),
    (Some(Goal::Most(RouteKind::Right)), "Right hand longest"),
    (Some(Goal::Most(RouteKind::Shortest)), "Shortest longest"),
    (None, "Exact counts"),
];

/// The end of a search.
#[derive(Clone, Debug)]
pub struct Found {
    pub entry: Entry,
    /// The maze that it started from, as it was then.
    pub replaces: Option<Stamp>,
}

struct Search {
    watch: Arc<SharedSearch>,
    replaces: Option<Stamp>,
    job: Option<Job<()>>,
    /// By its score.
    best: Latest<i64, Miniature>,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.watch.stop();
    }
}

pub struct Designer {
    goal: Option<Goal>,
    counts: [usize; 3],
    starts_from_current: bool,
    size: [usize; 2],
    seconds: u64,
    search: Option<Search>,
    refusal: Option<anyhow::Error>,
}

impl Default for Designer {
    fn default() -> Self {
        Self {
            goal: GOALS[0].0,
            counts: [101, 51, 25],
            starts_from_current: false,
            size: [21, 15],
            seconds: 10,
            search: None,
            refusal: None,
        }
    }
}

impl Designer {
    /// The result of a search that has just ended, whichever panel is showing.
    pub fn poll(&mut self) -> Option<Found> {
        let search = self.search.as_mut()?;
        Job::finished(&mut search.job)?;
        let entry =
            Entry::named(search.watch.design.goal.to_string(), search.watch.progress().best?.maze);
        Some(Found { entry, replaces: search.replaces })
    }

    pub fn show(&mut self, ui: &mut Ui, scene: Scene) {
        let running = self
            .search
            .as_ref()
            .filter(|search| search.job.is_some())
            .map(|search| Arc::clone(&search.watch));
        ui.add_enabled_ui(running.is_none(), |ui| self.show_form(ui, scene));
        if let Some(watch) = running {
            ui.ctx().request_repaint_after(Duration::from_millis(100));
            if ui.add(primary(ui, "Stop")).on_hover_text("Keep the best so far").clicked() {
                watch.stop();
            }
        } else if ui
            .add(primary(ui, "Search"))
            .on_hover_text("The best maze lands as one undo step")
            .clicked()
        {
            self.search = None;
            self.refusal = self.start(ui.ctx(), scene).err();
        }
        if let Some(error) = &self.refusal {
            problem(ui, error);
        }
        if let Some(search) = &mut self.search {
            search.show(ui);
        }
    }

    fn show_form(&mut self, ui: &mut Ui, scene: Scene) {
        field(ui, "Goal", |ui| choice(ui, "Goal", &mut self.goal, &GOALS));
        if self.goal.is_none() {
            field(ui, "Counts", |ui| {
                for (kind, count) in RouteKind::ALL.into_iter().zip(&mut self.counts) {
                    let response = ui.add(DragValue::new(count).range(3..=40_000_000));
                    response.accessible_name(kind.label()).on_hover_text(kind.label());
                }
            });
        }
        let current =
            if scene.toolbox.selection.is_some() { "The selection only" } else { "This maze" };
        field(ui, "From", |ui| {
            choice(
                ui,
                "Start from",
                &mut self.starts_from_current,
                &[(false, "Nothing"), (true, current)],
            )
        });
        if !self.starts_from_current {
            let [width, height] = &mut self.size;
            field(ui, "Size", |ui| size_fields(ui, width, height));
        }
        field(ui, "Time", |ui| {
            let response =
                ui.add(DragValue::new(&mut self.seconds).range(1..=3600).speed(0.2).suffix(" s"));
            response.accessible_name("Seconds").on_hover_text("How long to search at most");
        });
    }

    fn start(&mut self, ctx: &egui::Context, scene: Scene) -> anyhow::Result<()> {
        let maze = scene.editor.maze();
        let start = match self.starts_from_current {
            true => Start::From {
                maze: maze.clone(),
                area: scene.toolbox.selected_area().unwrap_or(maze.area()),
            },
            false => Start::Nothing { width: self.size[0], height: self.size[1] },
        };
        let goal = self.goal.unwrap_or(Goal::Exactly(self.counts));
        let design =
            Design { goal, start, time: Duration::from_secs(self.seconds), seed: fresh_seed() };
        let watch = Arc::new(SharedSearch::new(design)?);
        let running = Arc::clone(&watch);
        let job = Some(Job::start(ctx, move || running.run()));
        let replaces = self.starts_from_current.then(|| scene.editor.stamp());
        self.search = Some(Search { watch, replaces, job, best: Latest::default() });
        Ok(())
    }
}

impl Search {
    fn show(&mut self, ui: &mut Ui) {
        let Progress { best: Some(best), history } = self.watch.progress() else { return };
        let (goal, is_running) = (self.watch.design.goal, self.job.is_some());
        let state = match goal {
            _ if is_running => "Searching",
            Goal::Exactly(_) if best.score < 0 => "Not reached",
            _ => "Done",
        };
        ui.label(format!(
            "{state}: {}, seed {}",
            goal.describe(best.score),
            self.watch.design.seed
        ));
        let now = if is_running { self.watch.started.elapsed() } else { self.watch.design.time };
        plot::show(ui, &history, now, self.watch.design.time);
        self.best.request(ui.ctx(), best.score, is_quick(&best.maze), || {
            move || Miniature::of(best.maze)
        });
        if let Some((_, miniature)) = self.best.last() {
            miniature.show(ui, "The best maze", 230.0);
        }
    }
}
