//! Running a program: the form that says on what, the job with its progress and Stop, and the compilers.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, ProgressBar, Ui};
use lucide_icons::Icon;

use super::findings::FindingsView;
use super::limit_fields::{built_in_fields, hint_time_field};
use crate::debugging::{Explained, Specimen, maze_to_follow, test_programs};
use crate::disk::folder::Names;
use crate::disk::{Watcher, file};
use crate::format::Document;
use crate::gui::command::MessageBox;
use crate::gui::jobs::{Job, Reporter, Stoppable};
use crate::gui::mazes::analysis::is_quick;
use crate::gui::widgets::{choice_field, colours, primary, problem, remark};
use crate::language::{Message, message, say};
use crate::maze::Maze;
use crate::sandbox::{Task, clear_up_on_signal};
use crate::syntax::SourceFile;
use crate::testing::{Options, TestReport, Tests, USUAL_HINT_TIME, USUAL_MOST_MAZES};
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
        if let Some(gap) = self.shared.tolerated_gap() {
            remark(
                ui,
                Icon::ShieldAlert,
                colours(ui).bad,
                say!(ui, Message::sentence(&gap.reason)),
            );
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

pub struct Tested {
    pub view: FindingsView,
    /// It is `None` if the source does not compile.
    pub specimen: Option<Arc<Specimen>>,
    /// The walks are shown on this maze if the program fails on none.
    pub usual_maze: Maze,
}

pub enum TrialNews {
    /// The verdict is known, but the suspects are still to come.
    Verdict(Box<Tested>),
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
    let tell_verdict = |tested: &mut Explained| {
        // The logging copy is built now, while the program's files are as they were tested.
        let usual_maze = maze_to_follow(&options.tests);
        if is_quick(&usual_maze) {
            tested.follow(&usual_maze, task)?;
        }
        reporter.tell(TrialNews::Verdict(Box::new(Tested {
            view: FindingsView::new(name.clone(), tested.report.clone()),
            specimen: tested.specimen.clone(),
            usual_maze,
        })));
        Ok::<_, Message>(())
    };
    tell_verdict(&mut tested)?;
    if !tested.confirm(task, &report)? {
        tell_verdict(&mut tested)?;
    }
    // If the user stops the search for suspects, what is known so far is kept.
    let _ = tested.find_suspects(task);
    Ok(tested.report)
}

/// The watching has a thread of its own, which outlasts the test, so that the window can sleep.
fn report_next_save(watcher: Watcher, reporter: Reporter<TrialNews>) {
    std::thread::spawn(move || {
        watcher.wait(|| reporter.is_unheard());
        reporter.tell(TrialNews::Saved);
    });
}

/// The form as it was, with the document's mazes if they are to be used.
/// Checking those is left to the work's own thread.
#[derive(Clone)]
pub struct TestChoice(TestForm, Option<Document>);

impl TestChoice {
    pub fn options(&self, seed: u64) -> Result<Options, Message> {
        let TestForm { random_time, hint_time, most_mazes, .. } = self.0;
        let tests = self.1.as_ref().map_or(Ok(Tests::Timed(random_time)), Tests::given)?;
        Ok(Options { most_mazes, hint_time, ..Options::new(tests, seed) })
    }
}

#[derive(Clone, Copy)]
pub struct TestForm {
    uses_document: bool,
    random_time: Duration,
    hint_time: Duration,
    most_mazes: usize,
}

impl Default for TestForm {
    fn default() -> Self {
        Self {
            uses_document: false,
            random_time: Duration::from_secs(3),
            hint_time: USUAL_HINT_TIME,
            most_mazes: USUAL_MOST_MAZES,
        }
    }
}

impl TestForm {
    pub fn choice(&self, document: &Document) -> TestChoice {
        TestChoice(*self, self.uses_document.then(|| document.clone()))
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let options = [(false, message!("work-built-in")), (true, message!("this-document"))];
        let names = [say!(ui, "field-mazes"), say!(ui, "work-mazes-name")];
        choice_field(ui, names, &mut self.uses_document, &options);
        if !self.uses_document {
            built_in_fields(ui, &mut self.random_time, &mut self.most_mazes);
        }
        hint_time_field(ui, &mut self.hint_time);
    }
}
