//! From a failed run to a small input and the words for what went wrong.

use std::time::Duration;

use super::probes::{Probe, confirmed_diagnosis, confirmed_flaw, files_used};
use crate::language::Message;
use crate::marking::{Case, Diagnosis, Difference, Mistake, plain_counts};
use crate::maze::Maze;
use crate::solve::Counts;
use crate::testing::{
    Failure, Flaw, Headline, Judge, JudgedRun, NamedMistake, Options, TestNote, TestReport,
    Verdict, first_difference, how_it_ended, printed_lines, shrink,
};
use crate::toolchain::Submission;

const SHRINKING_TIME: Duration = Duration::from_secs(8);

/// Shrinks a failure, and confirms the result by a fresh run under the full limits.
fn shrunk(
    judge: Judge,
    mazes: Vec<Maze>,
    trial: &JudgedRun,
) -> Result<Option<(Vec<Maze>, JudgedRun)>, Message> {
    let hurried = judge.hurried(trial);
    let hint = first_difference(&trial.expected, &trial.run.output);
    let steps = shrink(mazes, hint, SHRINKING_TIME, |input| {
        hurried.trial(input).map(|new| new.verdict == trial.verdict)
    })?;
    let mut index = steps.len() - 1;
    loop {
        let fresh = judge.trial(&steps[index])?;
        if fresh.verdict == trial.verdict {
            return Ok(Some((steps[index].clone(), fresh)));
        } else if index == 0 {
            return Ok(None);
        }
        index /= 2;
    }
}

pub fn explain_failure(
    judge: Judge,
    submission: &Submission,
    options: &Options,
    mazes: Vec<Maze>,
    trial: JudgedRun,
) -> Result<TestReport, Message> {
    let shrunk = shrunk(judge, mazes.clone(), &trial)?;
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
        Some((case, given)) => Headline::WrongCounts {
            maze: culprit + 1,
            detail: Difference { expected: case.right, given: *given },
        },
        None => how_it_ended(judge, &trial),
    };
    let ConfirmedCause { diagnosis, flaw, notes } = if is_repeatable {
        let probe = Probe::new(judge, &mazes, &trial, options.most_mazes);
        cause(&probe, submission, &answered, culprit)?
    } else {
        ConfirmedCause { notes: vec![TestNote::NotRepeatable], ..ConfirmedCause::default() }
    };
    let JudgedRun { verdict, expected, run } = trial;
    let output = run.output.chars().take(2000 + 2 * expected.len()).collect();
    let failure = Some(Failure { mazes, expected, output, culprit, diagnosis });
    let report = TestReport::new(verdict, headline);
    Ok(with_cause_in_headline(TestReport { failure, flaw, notes, messages: run.errors, ..report }))
}

/// This is what probing has confirmed about a failure.
#[derive(Default)]
struct ConfirmedCause {
    diagnosis: Diagnosis,
    flaw: Option<Flaw>,
    notes: Vec<TestNote>,
}

fn cause(
    probe: &Probe,
    submission: &Submission,
    answered: &[(&Case, Counts)],
    culprit: usize,
) -> Result<ConfirmedCause, Message> {
    let diagnosis = confirmed_diagnosis(probe, answered)?;
    // No maze alone can confirm that one, so it has a probe of its own.
    if diagnosis.explains() && !diagnosis.mistakes().contains(&Mistake::PreviousMaze) {
        return Ok(ConfirmedCause { diagnosis, ..ConfirmedCause::default() });
    }
    let mut notes = files_used(probe, submission)?;
    let flaw = if notes.is_empty() { confirmed_flaw(probe)? } else { Some(Flaw::OpensAFile) };
    let may_depend_on_others = matches!(flaw, None | Some(Flaw::PreviousMaze | Flaw::NotReset));
    if may_depend_on_others
        && probe.mazes.len() > 1
        && probe.passes(&probe.mazes[culprit..=culprit])?
    {
        let maze = culprit + 1;
        notes.push(if flaw.is_some() {
            TestNote::LeftOver { maze }
        } else {
            TestNote::PassesAlone { maze }
        });
    }
    // The diagnosis is kept for the route that it draws.
    let diagnosis = if flaw == Some(Flaw::PreviousMaze) { diagnosis } else { Diagnosis::default() };
    Ok(ConfirmedCause { diagnosis, flaw, notes })
}

fn with_cause_in_headline(mut report: TestReport) -> TestReport {
    let causes: Vec<_> = report.mistakes().into_iter().map(NamedMistake::cause).collect();
    if !causes.is_empty() {
        let symptom = Message::from(&report.headline);
        report.headline = Headline::Explained { cause: Message::list(causes.iter()), symptom };
    }
    report
}
