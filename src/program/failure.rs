//! From a failed run to a small input and the words for what went wrong.

use std::time::Duration;

use super::judge::{Judge, Trial, first_difference, printed_lines};
use super::shrink::shrink;
use super::{Failure, Findings, Verdict};
use crate::marking::{Case, Diagnosis, differences, plain_counts, suite};

use crate::maze::Maze;
use crate::runner::Ending;
use crate::solve::Counts;
use crate::words::{counted, excerpt};

const SHRINKING_TIME: Duration = Duration::from_secs(8);

/// Shrinks a failure, and confirms the result by a fresh run under the full limits.
fn shrunk(
    judge: Judge,
    mazes: Vec<Maze>,
    trial: &Trial,
) -> anyhow::Result<Option<(Vec<Maze>, Trial)>> {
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

pub fn explain(judge: Judge, mazes: Vec<Maze>, trial: Trial) -> anyhow::Result<Findings> {
    let mut notes = Vec::new();
    let (mazes, trial) = shrunk(judge, mazes.clone(), &trial)?.unwrap_or_else(|| {
        notes.push(
            "it did not fail the same way again: look for a variable that is never set".into(),
        );
        (mazes, trial)
    });
    let is_wrong_answer = trial.verdict == Verdict::WrongAnswer;
    let wrong_line =
        first_difference(&trial.expected, &trial.run.output).filter(|_| is_wrong_answer);
    let culprit = wrong_line.unwrap_or(usize::MAX).min(mazes.len() - 1);
    if mazes.len() > 1 && judge.trial(&mazes[culprit..=culprit])?.verdict == Verdict::Accepted {
        notes.push(format!(
            "maze {} passes on its own, so something is left over from an earlier maze",
            culprit + 1
        ));
    }
    let answers: Option<Vec<_>> = printed_lines(&trial.run.output).map(plain_counts).collect();
    let answers = answers.filter(|answers| answers.len() == mazes.len() && is_wrong_answer);
    let cases: Vec<_> = Case::all(&mazes).collect();
    let answered: Vec<_> = cases.iter().zip(answers.into_iter().flatten()).collect();
    let summary = match answered.get(culprit) {
        Some((case, given)) => format!("maze {}: {}", culprit + 1, differences(case.right, *given)),
        None => how_it_ended(judge, &trial),
    };
    let diagnosis = diagnosed(judge, &answered)?;
    let Trial { verdict, expected, run } = trial;
    let output = run.output.chars().take(2000 + 2 * expected.len()).collect();
    let failure = Some(Failure { mazes, expected, output, culprit, diagnosis });
    Ok(Findings { failure, notes, messages: run.errors, ..Findings::new(verdict, summary) })
}

fn diagnosed(judge: Judge, answered: &[(&Case, Counts)]) -> anyhow::Result<Diagnosis> {
    let mut diagnosis = Diagnosis::of(answered);
    let pool: Vec<_> = suite::grids().filter(|maze| maze.squares().len() <= 100).cloned().collect();
    diagnosis.put_to_test(&pool, |maze| {
        let trial = judge.trial(std::slice::from_ref(maze))?;
        anyhow::Ok(printed_lines(&trial.run.output).next().and_then(plain_counts))
    })?;
    Ok(diagnosis)
}

/// For a run that did not give three numbers for each maze.
fn how_it_ended(judge: Judge, Trial { expected, run, .. }: &Trial) -> String {
    let (lines, mazes) = (printed_lines(&run.output).count(), expected.lines().count());
    let complaint =
        run.errors.lines().find(|line| line.contains("Error") || line.contains("Exception"));
    match (&run.ending, first_difference(expected, &run.output), complaint) {
        (Ending::Exited(0), ..) if lines == 0 => "it printed nothing".into(),
        (Ending::Exited(0), Some(wrong), _) if lines == mazes => {
            let is_answer = printed_lines(&run.output).nth(wrong).and_then(plain_counts).is_some();
            format!(
                "line {} is {}",
                wrong + 1,
                if is_answer { "wrong" } else { "not just three numbers" }
            )
        }
        (Ending::Exited(0), ..) => {
            format!("it printed {} for {}", counted(lines, "line"), counted(mazes, "maze"))
        }
        (Ending::Exited(code), _, Some(line)) => {
            format!("it ended with exit code {code}: {}", excerpt(line, 160))
        }
        (Ending::Exited(code), None, _) => {
            format!("its answers are right, but it ended with exit code {code}; a judge wants 0")
        }
        (Ending::Exited(code), ..) => format!("it ended with exit code {code}"),
        (Ending::Crashed(cause), ..) => format!("it crashed: {cause}"),
        (Ending::OutOfTime, ..) => {
            format!("it did not finish within the limit of {} s", judge.time.as_secs_f32())
        }
        (Ending::OutOfMemory, ..) => format!("it needed more than {} MB", judge.memory >> 20),
        (Ending::TooMuchOutput, ..) => "it wrote far too much".into(),
    }
}
