//! What testing a program and grading a class share.

use std::sync::Arc;
use std::time::Duration;

use egui::{DragValue, ProgressBar, Ui};
use lucide_icons::Icon;

use crate::gui::job::Job;
use crate::gui::scene::Scene;
use crate::gui::theme::colours;
use crate::gui::widgets::{choice, field, primary, problem, remark};
use crate::program::Tests;
use crate::runner::{Task, confinement_warning};
use crate::words::sentence;

/// A job that runs other people's programs. Dropping it kills them and waits for the clearing up.
struct Running<T: Send + 'static> {
    task: Arc<Task>,
    job: Option<Job<anyhow::Result<T>>>,
}

impl<T: Send + 'static> Drop for Running<T> {
    fn drop(&mut self) {
        self.task.cancel();
        self.job.take().and_then(Job::wait);
    }
}

pub struct Work<T: Send + 'static> {
    uses_document: bool,
    seconds: u64,
    running: Option<Running<T>>,
    error: Option<anyhow::Error>,
}

impl<T: Send + 'static> Work<T> {
    pub fn new(seconds: u64) -> Self {
        Self { uses_document: false, seconds, running: None, error: None }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Shows the choice of tests, and the button or the progress. Returns the result when it comes.
    /// `prepare` is `None` while there is nothing to run.
    pub fn show<Run>(
        &mut self,
        ui: &mut Ui,
        scene: Scene,
        label: &str,
        built_in: fn(Duration) -> Tests,
        prepare: Option<impl FnOnce() -> Run>,
    ) -> Option<T>
    where
        Run: FnOnce(Tests, &Task) -> anyhow::Result<T> + Send + 'static,
    {
        ui.add_enabled_ui(self.running.is_none(), |ui| self.show_form(ui));
        if let Some(running) = &mut self.running {
            let result = Job::finished(&mut running.job);
            if running.job.is_none() {
                self.running = None;
                return result?.map_err(|error| self.error = Some(error)).ok();
            }
            let (share, words) = running.task.progress();
            ui.ctx().request_repaint_after(Duration::from_millis(100));
            ui.horizontal(|ui| {
                if ui.button("Stop").on_hover_text("Kills whatever is running").clicked() {
                    running.task.cancel();
                }
                ui.add(ProgressBar::new(share).text(words)).accessible_name("Progress");
            });
        } else if ui
            .add_enabled(prepare.is_some(), primary(ui, label))
            .on_disabled_hover_text("Choose what to run first")
            .clicked()
        {
            let (task, run) = (Arc::new(Task::default()), prepare?());
            let (watched, time) = (Arc::clone(&task), Duration::from_secs(self.seconds));
            let given = self.uses_document.then(|| scene.editor.document().clone());
            let job = Job::start(ui.ctx(), move || {
                run(given.as_ref().map_or(Ok(built_in(time)), Tests::given)?, &watched)
            });
            (self.running, self.error) = (Some(Running { task, job: Some(job) }), None);
        }
        if let Some(error) = &self.error {
            problem(ui, error);
        }
        None
    }

    fn show_form(&mut self, ui: &mut Ui) {
        field(ui, "Mazes", |ui| {
            choice(
                ui,
                "The mazes to test with",
                &mut self.uses_document,
                &[(false, "Built-in and random"), (true, "This document")],
            )
        });
        if !self.uses_document {
            field(ui, "Time", |ui| {
                let response = ui
                    .add(DragValue::new(&mut self.seconds).range(0..=600).speed(0.1).suffix(" s"));
                response.accessible_name("Seconds").on_hover_text("How long to try random mazes");
            });
        }
        if let Some(warning) = confinement_warning() {
            remark(ui, Icon::ShieldAlert, colours(ui).bad, sentence(warning));
        }
    }
}
