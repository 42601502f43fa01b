//! From a failed run to a small input and the words for what went wrong.

use std::time::Duration;

use super::flaw::{Flaw, NamedMistake};
use super::judge::{Judge, Trial, first_difference, printed_lines};
use super::probes::{Probe, confirmed_diagnosis, confirmed_flaw, files_used};
use super::shrink::shrink;
use super::{Failure, Findings, Options, Remark, Summary, Verdict};
use crate::language::{Message, excerpt};
use crate::marking::{Case, Diagnosis, Difference, Mistake, plain_counts};
use crate::maze::Maze;
use crate::runner::{Ending, Submission};
use crate::solve::Counts;

const SHRINKING_TIME: Duration = Duration::from_secs(8);

/// Shrinks a failure, and confirms the result by a fresh run under the full limits.
fn shrunk(
    judge: Judge,
    mazes: Vec<Maze>,
    trial: &Trial,
) -> Result<Option<(Vec<Maze>, Trial)>, Message> {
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

pub fn explain(
    judge: Judge,
    submission: &Submission,
    options: &Options,
    mazes: Vec<Maze>,
    trial: Trial,
) -> Result<Findings, Message> {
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
    let summary = match answered.get(culprit) {
        Some((case, given)) => Summary::WrongCounts {
            maze: culprit + 1,
            detail: Difference { expected: case.right, given: *given },
        },
        None => how_it_ended(judge, &trial),
    };
    let Cause { diagnosis, flaw, notes } = if is_repeatable {
        let probe = Probe::new(judge, &mazes, &trial, options.most_mazes);
        cause(&probe, submission, &answered, culprit)?
    } else {
        Cause { notes: vec![Remark::NotRepeatable], ..Cause::default() }
    };
    let Trial { verdict, expected, run } = trial;
    let output = run.output.chars().take(2000 + 2 * expected.len()).collect();
    let failure = Some(Failure { mazes, expected, output, culprit, diagnosis });
    let findings = Findings::new(verdict, summary);
    Ok(with_cause_in_headline(Findings { failure, flaw, notes, messages: run.errors, ..findings }))
}

/// What probing has confirmed.
#[derive(Default)]
struct Cause {
    diagnosis: Diagnosis,
    flaw: Option<Flaw>,
    notes: Vec<Remark>,
}

fn cause(
    probe: &Probe,
    submission: &Submission,
    answered: &[(&Case, Counts)],
    culprit: usize,
) -> Result<Cause, Message> {
    let diagnosis = confirmed_diagnosis(probe, answered)?;
    // No maze alone can confirm that one, so it has a probe of its own.
    if diagnosis.explains() && !diagnosis.mistakes().contains(&Mistake::PreviousMaze) {
        return Ok(Cause { diagnosis, ..Cause::default() });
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
            Remark::LeftOver { maze }
        } else {
            Remark::PassesAlone { maze }
        });
    }
    // It is kept for the route that it draws.
    let diagnosis = if flaw == Some(Flaw::PreviousMaze) { diagnosis } else { Diagnosis::default() };
    Ok(Cause { diagnosis, flaw, notes })
}

fn with_cause_in_headline(mut findings: Findings) -> Findings {
    let causes: Vec<_> = findings.mistakes().into_iter().map(NamedMistake::cause).collect();
    if !causes.is_empty() {
        let symptom = Message::from(&findings.summary);
        findings.summary = Summary::Explained { cause: Message::list(causes.iter()), symptom };
    }
    findings
}

/// For a line that differs from `expected`. `number` counts from 1.
fn wrong_line(number: usize, line: &str, expected: &str) -> Summary {
    let words: Vec<_> = line.split_whitespace().collect();
    let are_numbers = words.iter().all(|word| word.parse::<f64>().is_ok_and(f64::is_finite));
    match words.len() {
        numbers @ ..3 if are_numbers => Summary::TooFewNumbers { line: number, numbers },
        3 if are_numbers => Summary::WrongNumbers {
            maze: number,
            given: excerpt(&words.join(" "), 60),
            expected: expected.into(),
        },
        _ => Summary::NotThreeNumbers { line: number },
    }
}

/// For a run that did not give three numbers for each maze.
pub fn how_it_ended(judge: Judge, Trial { expected, run, .. }: &Trial) -> Summary {
    let (lines, mazes) = (printed_lines(&run.output).count(), expected.lines().count());
    let complaint =
        run.errors.lines().find(|line| line.contains("Error") || line.contains("Exception"));
    match (run.ending, first_difference(expected, &run.output), complaint) {
        (Ending::Exited(0), ..) if lines == 0 => Summary::NothingPrinted,
        (Ending::Exited(0), Some(wrong), _) if lines == mazes => {
            let line = printed_lines(&run.output).nth(wrong).unwrap_or("");
            wrong_line(wrong + 1, line, expected.lines().nth(wrong).unwrap_or(""))
        }
        (Ending::Exited(0), ..) => Summary::WrongLineCount { lines, mazes },
        (Ending::Exited(code), _, Some(line)) => {
            Summary::ExitWithError { code, error: excerpt(line, 160) }
        }
        (Ending::Exited(code), None, _) => Summary::RightButExitCode { code },
        (Ending::Exited(code), ..) => Summary::ExitCode { code },
        (Ending::Crashed(crash), ..) => Summary::Crashed { crash },
        (Ending::OutOfTime, ..) => {
            Summary::OutOfTime { seconds: judge.time.as_secs_f32().to_string() }
        }
        (Ending::OutOfMemory, ..) => Summary::OutOfMemory { megabytes: judge.memory >> 20 },
        (Ending::TooMuchOutput, ..) => Summary::TooMuchOutput,
    }
}
