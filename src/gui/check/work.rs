//! What testing a program and grading a class share.

use std::sync::Arc;
use std::time::Duration;

use egui::{DragValue, ProgressBar, Ui};
use lucide_icons::Icon;

use crate::gui::platform::Job;
use crate::gui::scene::Scene;
use crate::gui::theme::colours;
use crate::gui::widgets::{choice, field, number, primary, problem, remark};
use crate::language::{Message, message, say};
use crate::program::{Options, Tests, USUAL_MOST_MAZES};
use crate::runner::{Task, clear_up_on_signal, confinement_warning};

/// A job that runs other people's programs. Dropping it kills them and waits for the clearing up.
struct Running<T: Send + 'static> {
    task: Arc<Task>,
    job: Option<Job<T>>,
}

impl<T: Send + 'static> Drop for Running<T> {
    fn drop(&mut self) {
        self.task.cancel();
        if let Some(job) = self.job.take() {
            job.wait();
        }
    }
}

pub struct Work<T: Send + 'static> {
    uses_document: bool,
    seconds: u64,
    most_mazes: usize,
    running: Option<Running<T>>,
    error: Option<Message>,
}

impl<T: Send + 'static> Work<T> {
    pub fn new(seconds: u64) -> Self {
        Self {
            uses_document: false,
            seconds,
            most_mazes: USUAL_MOST_MAZES,
            running: None,
            error: None,
        }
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
        label: String,
        built_in: fn(Duration) -> Tests,
        prepare: Option<impl FnOnce() -> Run>,
    ) -> Option<T>
    where
        Run: FnOnce(Options, &Task) -> Result<T, Message> + Send + 'static,
    {
        ui.add_enabled_ui(self.running.is_none(), |ui| self.show_form(ui));
        if let Some(running) = &mut self.running {
            if let Some(result) = Job::finished(&mut running.job) {
                self.running = None;
                return result.map_err(|error| self.error = Some(error)).ok();
            }
            let (share, stage) = running.task.progress();
            ui.ctx().request_repaint_after(Duration::from_millis(100));
            ui.horizontal(|ui| {
                if ui
                    .button(say!(ui, "work-stop"))
                    .on_hover_text(say!(ui, "work-stop-tip"))
                    .clicked()
                {
                    running.task.cancel();
                }
                ui.add(ProgressBar::new(share).text(say!(ui, stage)))
                    .accessible_name(say!(ui, "work-progress"));
            });
        } else if ui
            .add_enabled(prepare.is_some(), primary(ui, label))
            .on_disabled_hover_text(say!(ui, "work-choose-first"))
            .clicked()
        {
            let (task, run) = (Arc::new(Task::default()), prepare?());
            let (watched, time) = (Arc::clone(&task), Duration::from_secs(self.seconds));
            let given = self.uses_document.then(|| scene.editor.document().clone());
            let most_mazes = self.most_mazes;
            clear_up_on_signal();
            let job = Job::start(ui.ctx(), move || {
                let tests = given.as_ref().map_or(Ok(built_in(time)), Tests::given)?;
                run(Options { most_mazes, ..Options::new(tests, 0) }, &watched)
            });
            (self.running, self.error) = (Some(Running { task, job: Some(job) }), None);
        }
        if let Some(error) = &self.error {
            problem(ui, error);
        }
        None
    }

    fn show_form(&mut self, ui: &mut Ui) {
        field(ui, say!(ui, "field-mazes"), |ui| {
            choice(
                ui,
                say!(ui, "work-mazes-name"),
                &mut self.uses_document,
                &[(false, message!("work-built-in")), (true, message!("this-document"))],
            )
        });
        if !self.uses_document {
            field(ui, say!(ui, "field-time"), |ui| {
                let response = number(
                    ui,
                    DragValue::new(&mut self.seconds)
                        .range(0..=600)
                        .speed(0.1)
                        .suffix(say!(ui, "field-seconds-unit")),
                );
                response
                    .accessible_name(say!(ui, "field-seconds"))
                    .on_hover_text(say!(ui, "work-seconds-tip"));
            });
            field(ui, say!(ui, "work-most-mazes"), |ui| {
                number(ui, DragValue::new(&mut self.most_mazes).range(1..=1_000_000))
                    .accessible_name(say!(ui, "work-most-mazes-tip"))
                    .on_hover_text(say!(ui, "work-most-mazes-tip"));
            });
        }
        if let Some(warning) = confinement_warning() {
            remark(ui, Icon::ShieldAlert, colours(ui).bad, say!(ui, Message::sentence(warning)));
        }
    }
}
