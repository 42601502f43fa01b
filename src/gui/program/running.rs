//! A job that runs other people's programs, with its button, its progress bar and Stop.

use egui::{Context, ProgressBar, Ui};
use lucide_icons::Icon;

use crate::gui::jobs::{Job, Reporter, Stoppable};
use crate::gui::widgets::theme::colours;
use crate::gui::widgets::{primary, problem, remark};
use crate::language::{Message, say};
use crate::sandbox::{Task, clear_up_on_signal, confinement_warning};

/// Dropping it kills the programs, and waits until their files are gone.
pub type ProgramJob<T, News = ()> = Job<T, Task, News>;

impl Stoppable for Task {
    const CLEARS_UP: bool = true;

    fn stop(&self) {
        self.cancel();
    }
}

impl<T: Send + 'static, News: Send + 'static> ProgramJob<T, News> {
    /// Ends whatever was running first, so that the two do not compete for the processor.
    pub fn restart(
        &mut self,
        ctx: &Context,
        work: impl FnOnce(&Task, Reporter<News>) -> Result<T, Message> + Send + 'static,
    ) {
        *self = Self::default();
        clear_up_on_signal();
        *self = Self::start_sharing(ctx, Task::default(), work);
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
        if let Some(error) = self.error() {
            problem(ui, error);
        }
        button.clicked()
    }

    /// Shows the progress and Stop while the job runs. Returns whether it does.
    pub fn show_progress(&self, ui: &mut Ui) -> bool {
        if !self.is_running() {
            return false;
        }
        let (share, stage) = self.shared.progress();
        self.keep_drawing(ui.ctx());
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
}
