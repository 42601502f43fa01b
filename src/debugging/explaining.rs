//! What follows a verdict: a small failing input and its cause, or an accepted program's weak spots.

use super::failure::explain_failure;
use super::suspects::add_suspects;
use crate::disk::folder::Names;
use crate::format::judge_text;
use crate::language::{Message, excerpt, message};
use crate::marking::answer_text;
use crate::maze::Maze;
use crate::sandbox::Task;
use crate::testing::{
    Headline, Judge, Judged, OnProgress, Options, Setback, TestNote, TestOutcome, TestReport,
    UncleanInput, Verdict, judge_programs,
};
use crate::toolchain::{BuiltProgram, Submission};

/// A program whose verdict has been explained.
pub struct Explained {
    pub report: TestReport,
    submission: Submission,
    /// The built program. It is `None` if the source does not compile.
    program: Option<Box<BuiltProgram>>,
}

impl Explained {
    /// Adds the suspect lines to the report, and perhaps a note. It is slow, so the verdict can
    /// be shown first. It fails only if `task` is cancelled.
    pub fn find_suspects(&mut self, options: &Options, task: &Task) -> Result<(), Message> {
        add_suspects(&mut self.report, &self.submission, self.program.as_deref(), options, task);
        task.check()
    }
}

/// Judges one student's programs, and explains the one that counts. An error means that they could
/// not be judged. `progress` is told how far the work has got.
pub fn test_programs(
    programs: &[Submission],
    names: Names,
    options: &Options,
    task: &Task,
    progress: OnProgress,
) -> Result<Explained, Message> {
    explain(judge_programs(programs, names, options, task, progress)?, options, task, progress)
}

pub fn explain(
    judged: Judged,
    options: &Options,
    task: &Task,
    progress: OnProgress,
) -> Result<Explained, Message> {
    let Judged { mut report, submission, outcome, .. } = judged;
    let TestOutcome::Ran { program, searched, .. } = outcome else {
        return Ok(Explained { report, submission, program: None });
    };
    let judge = Judge::new(&program, options, task);
    match searched.setback {
        None => {
            progress(1.0, message!("stage-weak-spots"));
            let mazes = options.first_steps();
            if judge.passes(&mazes)? {
                report.notes.extend(fragile_reading(judge, &mazes)?);
            }
        }
        Some(Setback::TooSlow(_)) => {}
        Some(Setback::Failed(mazes, trial)) => {
            progress(1.0, message!("stage-shrinking"));
            let mut explained = explain_failure(judge, &submission, options, mazes, *trial)?;
            // A program that has passed a maze does read standard input, whatever its source says.
            if searched.passed == 0 {
                explained.notes.extend(files_opened(&submission, &explained));
            }
            let TestReport { recipe, notes, mazes_passed, sources, .. } = report;
            explained.notes.extend(notes);
            report = TestReport { recipe, mazes_passed, sources, ..explained };
        }
    }
    Ok(Explained { report, submission, program: Some(program) })
}

/// Notes the files that the source names, if the program printed nothing and probing could not tell
/// why. Under `#ifndef ONLINE_JUDGE` they are harmless.
fn files_opened(submission: &Submission, report: &TestReport) -> Vec<TestNote> {
    if report.headline != Headline::NothingPrinted {
        return Vec::new();
    }
    let note = |name: &str| TestNote::NamesFile { file: excerpt(name, 60) };
    let notes = submission.ask(|code| {
        let opened = if code.has("ONLINE_JUDGE") { Vec::new() } else { code.files_opened() };
        opened.into_iter().take(3).map(note).collect()
    });
    notes.unwrap_or_default()
}

/// Notes whether a program that is right on clean input fails on CRLF or on trailing blanks.
fn fragile_reading(judge: Judge, mazes: &[Maze]) -> Result<Option<TestNote>, Message> {
    let mut failures = Vec::new();
    for (line_end, name) in
        [("\r\n", UncleanInput::WindowsLineEnds), (" \n", UncleanInput::TrailingBlanks)]
    {
        let input = judge_text(mazes).replace('\n', line_end);
        if judge.trial_of(&input, answer_text(mazes))?.verdict != Verdict::Accepted {
            failures.push(name);
        }
    }
    Ok((!failures.is_empty()).then_some(TestNote::FragileReading { forms: failures }))
}
