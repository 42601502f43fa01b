//! Running other people's programs from the window: the choice of tests, the progress and stopping.

use std::sync::Arc;
use std::time::Duration;

use egui::{DragValue, ProgressBar, Response, Ui};
use lucide_icons::Icon;

use crate::format::Document;
use crate::gui::jobs::Job;
use crate::gui::widgets::theme::colours;
use crate::gui::widgets::{choice, field, number, primary, problem, remark};
use crate::language::{Message, message, say};
use crate::sandbox::{Task, clear_up_on_signal, confinement_warning};
use crate::testing::{Options, Tests, USUAL_MOST_MAZES};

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

/// The tests as the form had them. Checking a document's mazes is left to the work's own thread.
#[derive(Clone)]
pub struct TestChoice {
    built_in: Tests,
    given: Option<Document>,
    most_mazes: usize,
    hint_time: Duration,
}

impl TestChoice {
    pub fn options(&self, seed: u64) -> Result<Options, Message> {
        let tests = self.given.as_ref().map_or(Ok(self.built_in.clone()), Tests::given)?;
        Ok(self.options_for(tests, seed))
    }

    pub fn options_for(&self, tests: Tests, seed: u64) -> Options {
        let Self { most_mazes, hint_time, .. } = *self;
        Options { most_mazes, hint_time, ..Options::new(tests, seed) }
    }
}

pub struct Work<T: Send + 'static> {
    built_in: fn(Duration) -> Tests,
    uses_document: bool,
    seconds: u64,
    hint_seconds: u64,
    most_mazes: usize,
    running: Option<Running<T>>,
    error: Option<Message>,
}

impl<T: Send + 'static> Work<T> {
    pub fn new(built_in: fn(Duration) -> Tests, seconds: u64, hint_time: Duration) -> Self {
        Self {
            built_in,
            uses_document: false,
            seconds,
            hint_seconds: hint_time.as_secs(),
            most_mazes: USUAL_MOST_MAZES,
            running: None,
            error: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn error(&self) -> Option<&Message> {
        self.error.as_ref()
    }

    pub fn choice(&self, document: &Document) -> TestChoice {
        TestChoice {
            built_in: (self.built_in)(Duration::from_secs(self.seconds)),
            given: self.uses_document.then(|| document.clone()),
            most_mazes: self.most_mazes,
            hint_time: Duration::from_secs(self.hint_seconds),
        }
    }

    pub fn start(
        &mut self,
        ctx: &egui::Context,
        document: &Document,
        run: impl FnOnce(Options, &Task) -> Result<T, Message> + Send + 'static,
    ) {
        let choice = self.choice(document);
        self.run(ctx, move |task| run(choice.options(0)?, task));
    }

    /// Ends whatever was running first.
    pub fn run(
        &mut self,
        ctx: &egui::Context,
        work: impl FnOnce(&Task) -> Result<T, Message> + Send + 'static,
    ) {
        self.abandon();
        let task = Arc::new(Task::default());
        let watched = Arc::clone(&task);
        clear_up_on_signal();
        let job = Job::start(ctx, move || work(&watched));
        self.running = Some(Running { task, job: Some(job) });
    }

    /// It runs on until it has cleared up.
    pub fn stop(&self) {
        self.running.iter().for_each(|running| running.task.cancel());
    }

    /// Stops, and drops whatever came of it.
    pub fn abandon(&mut self) {
        (self.running, self.error) = (None, None);
    }

    /// Stops, and shows `error`.
    pub fn fail(&mut self, error: Message) {
        (self.running, self.error) = (None, Some(error));
    }

    /// The result, once. An error is kept to be shown.
    pub fn finished(&mut self) -> Option<T> {
        let result = Job::finished(&mut self.running.as_mut()?.job)?;
        self.running = None;
        result.map_err(|error| self.error = Some(error)).ok()
    }

    /// Shows the button or the progress. Returns whether the work is to start.
    pub fn show_button(&self, ui: &mut Ui, label: String, is_ready: bool) -> bool {
        if let Some(warning) = confinement_warning() {
            remark(ui, Icon::ShieldAlert, colours(ui).bad, say!(ui, Message::sentence(warning)));
        }
        if self.show_progress(ui) {
            return false;
        }
        let button = ui
            .add_enabled(is_ready, primary(ui, label))
            .on_disabled_hover_text(say!(ui, "work-choose-first"));
        if let Some(error) = &self.error {
            problem(ui, error);
        }
        button.clicked()
    }

    /// Returns whether there is any.
    pub fn show_progress(&self, ui: &mut Ui) -> bool {
        let Some(running) = &self.running else { return false };
        let (share, stage) = running.task.progress();
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        ui.horizontal(|ui| {
            let stop = ui.button(say!(ui, "work-stop")).on_hover_text(say!(ui, "work-stop-tip"));
            // It takes the place of the button that starts, which may be double-clicked.
            if stop.clicked() && !stop.double_clicked() {
                self.stop();
            }
            ui.add(ProgressBar::new(share).text(say!(ui, stage)))
                .accessible_name(say!(ui, "work-progress"));
        });
        true
    }

    /// Shows the choice of tests.
    pub fn show_form(&mut self, ui: &mut Ui) {
        ui.add_enabled_ui(self.running.is_none(), |ui| self.show_fields(ui));
    }

    fn show_fields(&mut self, ui: &mut Ui) {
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
                seconds(ui, &mut self.seconds)
                    .accessible_name(say!(ui, "field-seconds"))
                    .on_hover_text(say!(ui, "work-seconds-tip"));
                ui.weak(say!(ui, "work-seconds-after"));
            });
            field(ui, say!(ui, "work-most-mazes"), |ui| {
                number(ui, DragValue::new(&mut self.most_mazes).range(1..=1_000_000))
                    .accessible_name(say!(ui, "work-most-mazes-tip"))
                    .on_hover_text(say!(ui, "work-most-mazes-tip"));
                ui.weak(say!(ui, "work-most-mazes-after"));
            });
        }
        self.show_hint_time(ui);
    }

    pub fn show_hint_time(&mut self, ui: &mut Ui) {
        field(ui, say!(ui, "work-hint-time"), |ui| {
            seconds(ui, &mut self.hint_seconds)
                .accessible_name(say!(ui, "work-hint-time-tip"))
                .on_hover_text(say!(ui, "work-hint-time-tip"));
            ui.weak(say!(ui, "work-hint-time-after"));
        });
    }
}

fn seconds(ui: &mut Ui, value: &mut u64) -> Response {
    number(
        ui,
        DragValue::new(value).range(0..=600).speed(0.1).suffix(say!(ui, "field-seconds-unit")),
    )
}
