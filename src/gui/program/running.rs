//! Running other people's programs: the job with its progress bar and Stop, and the compilers.

use std::path::Path;

use egui::{Context, ProgressBar, Ui};
use lucide_icons::Icon;

use crate::disk::file;
use crate::gui::command::MessageBox;
use crate::gui::jobs::{Job, Reporter, Stoppable};
use crate::gui::widgets::theme::colours;
use crate::gui::widgets::{primary, problem, remark};
use crate::language::{Message, message, say};
use crate::sandbox::{Task, clear_up_on_signal, confinement_warning};
use crate::toolchain::choose_compiler_folder;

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

/// Takes up the compilers in `folder`, and says how that went.
pub fn use_compilers(folder: &Path) -> MessageBox {
    let text = match choose_compiler_folder(folder) {
        Ok(compilers) => {
            let names = Message::series(compilers.iter().map(|path| file::name(path)));
            message!("compiler-chosen", names, folder)
        }
        Err(error) => Message::sentence(error),
    };
    MessageBox::new(message!("pick-compiler"), text)
}
