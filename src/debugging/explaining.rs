//! What follows a verdict: a small failing input and its cause, or an accepted program's weak spots.

use std::time::Duration;

use super::probes::{ConfirmedCause, Probe, confirmed_cause};
use super::suspects::add_suspects;
use crate::disk::folder::Names;
use crate::format::judge_text;
use crate::language::{Message, excerpt, message};
use crate::marking::{Case, answer_text, difference, plain_counts};
use crate::maze::Maze;
use crate::sandbox::Task;
use crate::testing::{
    Failure, Headline, Judge, Judged, JudgedRun, NamedMistake, OnProgress, Options, Setback,
    TestNote, TestReport, UncleanInput, Verdict, first_difference, how_it_ended, judge_programs,
    printed_lines, shrink,
};
use crate::toolchain::{BuiltProgram, Submission};

const SHRINKING_TIME: Duration = Duration::from_secs(8);

/// A program whose verdict has been explained.
pub struct Explained {
    pub report: TestReport,
    submission: Submission,
    /// The built program. It is `None` if the source does not compile.
    program: Option<BuiltProgram>,
}

impl Explained {
    /// Adds the suspect lines to the report, and perhaps a note. It is slow, so the verdict can
    /// be shown first. It fails only if `task` is cancelled.
    pub fn find_suspects(&mut self, options: &Options, task: &Task) -> Result<(), Message> {
        add_suspects(&mut self.report, &self.submission, self.program.as_ref(), options, task);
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
    let Judged { mut report, submission, ran, .. } = judged;
    let Some((program, searched)) = ran else {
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

/// Shrinks a failure, and confirms the result by a fresh run under the full limits.
fn shrunk(
    judge: Judge,
    mazes: Vec<Maze>,
    trial: &JudgedRun,
    most_mazes: usize,
) -> Result<Option<(Vec<Maze>, JudgedRun)>, Message> {
    let hurried = judge.hurried(trial);
    let hint = first_difference(&trial.expected, &trial.run.output);
    let steps = shrink(mazes, hint, most_mazes, SHRINKING_TIME, |input| {
        hurried.trial(input).map(|new| new.verdict == trial.verdict)
    })?;
    let mut index = steps.len() - 1;
    loop {
        // The whole limit has been waited out once for the first input.
        let has_hung = index == 0 && trial.verdict == Verdict::TimeLimit;
        let fresh = if has_hung { trial.clone() } else { judge.trial(&steps[index])? };
        if fresh.verdict == trial.verdict {
            return Ok(Some((steps[index].clone(), fresh)));
        } else if index == 0 {
            return Ok(None);
        }
        index /= 2;
    }
}

fn explain_failure(
    judge: Judge,
    submission: &Submission,
    options: &Options,
    mazes: Vec<Maze>,
    trial: JudgedRun,
) -> Result<TestReport, Message> {
    let shrunk = shrunk(judge, mazes.clone(), &trial, options.most_mazes)?;
    let is_repeatable = shrunk.is_some();
    let (mazes, trial) = shrunk.unwrap_or((mazes, trial));
    let is_wrong_answer = trial.verdict == Verdict::WrongAnswer;
    let wrong_line =
        first_difference(&trial.expected, &trial.run.output).filter(|_| is_wrong_answer);
    let culprit = wrong_line.unwrap_or(usize::MAX).min(mazes.len() - 1);
    let answers: Option<Vec<_>> = printed_lines(&trial.run.output).map(plain_counts).collect();
    let answers = answers.filter(|answers| answers.len() == mazes.len() && is_wrong_answer);
    let cases: Vec<_> = Case::all(&mazes).collect();
    let answered: Vec<_> = cases.iter().zip(answers.into_iter().flatten()).collect();
    let headline = match answered.get(culprit) {
        Some((case, given)) => {
            Headline::WrongCounts { maze: culprit + 1, detail: difference(case.right, *given) }
        }
        None => how_it_ended(judge, &trial),
    };
    let ConfirmedCause { diagnosis, flaw, notes } = if is_repeatable {
        let probe = Probe::new(judge, &mazes, &trial, options.most_mazes);
        confirmed_cause(&probe, submission, &answered, culprit)?
    } else {
        ConfirmedCause { notes: vec![TestNote::NotRepeatable], ..ConfirmedCause::default() }
    };
    let JudgedRun { verdict, expected, run } = trial;
    let output = run.output.chars().take(2000 + 2 * expected.len()).collect();
    let is_confidential = options.tests.would_be_given_away_by(&mazes);
    let report = TestReport { is_confidential, ..TestReport::new(verdict, headline) };
    let failure = Some(Failure { mazes, expected, output, culprit, diagnosis });
    let mut report = TestReport { failure, flaw, notes, messages: run.errors, ..report };
    let causes: Vec<_> = report.mistakes().into_iter().map(NamedMistake::cause).collect();
    if !causes.is_empty() {
        let symptom = Message::from(&report.headline);
        report.headline = Headline::Explained { cause: Message::list(causes), symptom };
    }
    Ok(report)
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
    let forms = [("\r\n", UncleanInput::WindowsLineEnds), (" \n", UncleanInput::TrailingBlanks)];
    for (line_end, name) in forms {
        let input = judge_text(mazes).replace('\n', line_end);
        if judge.trial_of(&input, answer_text(mazes))?.verdict != Verdict::Accepted {
            failures.push(name);
        }
    }
    Ok((!failures.is_empty()).then_some(TestNote::FragileReading { forms: failures }))
}
