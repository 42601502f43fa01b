//! Running other people's programs: the job with its progress bar and Stop, and the compilers.

use std::path::{Path, PathBuf};

use egui::{Context, ProgressBar, Ui};
use lucide_icons::Icon;

use super::findings::FindingsView;
use crate::debugging::test_programs;
use crate::disk::folder::Names;
use crate::disk::{Watcher, file};
use crate::gui::command::MessageBox;
use crate::gui::jobs::{Job, Reporter, Stoppable};
use crate::gui::widgets::theme::colours;
use crate::gui::widgets::{primary, problem, remark};
use crate::language::{Message, message, say};
use crate::sandbox::{Task, clear_up_on_signal, confinement_warning};
use crate::syntax::SourceFile;
use crate::testing::{Options, TestReport};
use crate::toolchain::{Submission, choose_compiler_folder};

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

pub enum TrialSubject {
    File(PathBuf),
    Command(String),
    Pasted(SourceFile),
}

pub enum TrialNews {
    /// The verdict is known, but the suspects are still to come.
    Verdict(Box<FindingsView>),
    /// One of the program's files has changed since the test began.
    Saved,
}

/// Tells the verdict as soon as it is known, and returns the findings with their suspects.
pub fn run(
    subject: TrialSubject,
    options: Options,
    task: &Task,
    reporter: Reporter<TrialNews>,
) -> Result<TestReport, Message> {
    let test = |name, programs: &[Submission]| test(name, programs, &options, task, &reporter);
    match subject {
        TrialSubject::File(path) => {
            let programs = Submission::chosen(&path);
            let watcher = match &programs {
                Ok(programs) => Watcher::new(programs.iter().flat_map(Submission::files)),
                Err(_) => Watcher::new([&path]),
            };
            report_next_save(watcher, reporter.clone());
            test(file::name(&path), &programs?)
        }
        TrialSubject::Command(line) => test(line.clone(), &[Submission::Command(line)]),
        TrialSubject::Pasted(source) => {
            let folder =
                tempfile::tempdir().map_err(|cause| message!("run-no-scratch-folder", cause))?;
            let path = folder.path().join(&source.name);
            std::fs::write(&path, &source.text)
                .map_err(|cause| file::cannot_write(&path, cause))?;
            test(source.name, &Submission::handed_in(&path))
        }
    }
}

fn test(
    name: String,
    programs: &[Submission],
    options: &Options,
    task: &Task,
    reporter: &Reporter<TrialNews>,
) -> Result<TestReport, Message> {
    let names = Names::of(programs.iter().flat_map(Submission::files), None);
    let report = |share, words| task.report(share, words);
    let mut tested = test_programs(programs, names, options, task, &report)?;
    reporter.tell(TrialNews::Verdict(Box::new(FindingsView::new(name, tested.report.clone()))));
    // If the user stops the search for suspects, what is known so far is kept.
    let _ = tested.find_suspects(options, task);
    Ok(tested.report)
}

/// The watching has a thread of its own, which outlasts the test, so that the window can sleep.
fn report_next_save(watcher: Watcher, reporter: Reporter<TrialNews>) {
    std::thread::spawn(move || {
        watcher.wait(|| reporter.is_unheard());
        reporter.tell(TrialNews::Saved);
    });
}
