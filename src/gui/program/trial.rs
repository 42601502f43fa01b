//! One test of one program: what runs on its thread, and what the window hears of it.

use std::path::PathBuf;

use super::findings::FindingsView;
use crate::debugging::test_programs;
use crate::disk::folder::Names;
use crate::disk::{Watcher, file};
use crate::gui::jobs::Reporter;
use crate::language::{Message, message};
use crate::sandbox::Task;
use crate::syntax::SourceFile;
use crate::testing::{Options, TestReport};
use crate::toolchain::Submission;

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
