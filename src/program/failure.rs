//! From a failed run to a small input and the words for what went wrong.

use std::time::Duration;

use super::judge::{Judge, Trial, first_difference, printed_lines};
use super::shrink::shrink;
use super::{Failure, Findings, Options, Remark, Summary, Verdict};
use crate::marking::{Case, Diagnosis, Difference, plain_counts, suite};

use crate::language::{Message, excerpt};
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
    // Waiting out the whole limit for each hang would use the time up.
    let hurried = Judge {
        time: if trial.verdict == Verdict::TimeLimit { judge.time / 6 } else { judge.time },
        ..judge
    };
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
    _submission: &Submission,
    _options: &Options,
    mazes: Vec<Maze>,
    trial: Trial,
) -> Result<Findings, Message> {
    let mut notes = Vec::new();
    let (mazes, trial) = shrunk(judge, mazes.clone(), &trial)?.unwrap_or_else(|| {
        notes.push(Remark::NotRepeatable);
        (mazes, trial)
    });
    let is_wrong_answer = trial.verdict == Verdict::WrongAnswer;
    let wrong_line =
        first_difference(&trial.expected, &trial.run.output).filter(|_| is_wrong_answer);
    let culprit = wrong_line.unwrap_or(usize::MAX).min(mazes.len() - 1);
    if mazes.len() > 1 && judge.trial(&mazes[culprit..=culprit])?.verdict == Verdict::Accepted {
        notes.push(Remark::PassesAlone { maze: culprit + 1 });
    }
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
    let diagnosis = diagnosed(judge, &answered)?;
    let Trial { verdict, expected, run } = trial;
    let output = run.output.chars().take(2000 + 2 * expected.len()).collect();
    let failure = Some(Failure { mazes, expected, output, culprit, diagnosis });
    Ok(Findings { failure, notes, messages: run.errors, ..Findings::new(verdict, summary) })
}

fn diagnosed(judge: Judge, answered: &[(&Case, Counts)]) -> Result<Diagnosis, Message> {
    let mut diagnosis = Diagnosis::of(answered);
    let pool: Vec<_> = suite::grids().filter(|maze| maze.squares().len() <= 100).cloned().collect();
    diagnosis.put_to_test(&pool, |maze| {
        let trial = judge.trial(std::slice::from_ref(maze))?;
        Ok::<_, Message>(printed_lines(&trial.run.output).next().and_then(plain_counts))
    })?;
    Ok(diagnosis)
}

/// For a run that did not give three numbers for each maze.
fn how_it_ended(judge: Judge, Trial { expected, run, .. }: &Trial) -> Summary {
    let (lines, mazes) = (printed_lines(&run.output).count(), expected.lines().count());
    let complaint =
        run.errors.lines().find(|line| line.contains("Error") || line.contains("Exception"));
    match (run.ending, first_difference(expected, &run.output), complaint) {
        (Ending::Exited(0), ..) if lines == 0 => Summary::NothingPrinted,
        (Ending::Exited(0), Some(wrong), _) if lines == mazes => {
            match printed_lines(&run.output).nth(wrong).and_then(plain_counts) {
                Some(_) => Summary::WrongLine { line: wrong + 1 },
                None => Summary::NotThreeNumbers { line: wrong + 1 },
            }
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
