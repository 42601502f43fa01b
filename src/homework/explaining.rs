//! From a failed run to a small input and the words for what went wrong.

use std::time::Duration;

use super::answers::plain_counts;
use super::judge::{Failed, Judge, Trial, first_difference, printed_lines};
use super::marking::differences;
use super::mistakes::Case;
use super::shrink::shrink;
use super::{Diagnosis, Failure, Findings, Verdict, suite};
use crate::maze::Maze;
use crate::runner::Ending;
use crate::words::{counted, excerpt};

const SHRINKING_TIME: Duration = Duration::from_secs(8);

/// Shrinks a failure, and confirms the result by a fresh run under the full limits.
fn shrunk(judge: Judge, mazes: Vec<Maze>, trial: &Trial) -> anyhow::Result<Failed> {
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
    let (mazes, Trial { verdict, expected, run }) = shrunk(judge, mazes.clone(), &trial)?
        .unwrap_or_else(|| {
            notes.push(
                "it did not fail the same way again: look for a variable that is never set".into(),
            );
            (mazes, trial)
        });
    let culprit = first_difference(&expected, &run.output)
        .filter(|_| verdict == Verdict::WrongAnswer)
        .unwrap_or(usize::MAX)
        .min(mazes.len() - 1);
    if mazes.len() > 1 && judge.trial(&mazes[culprit..=culprit])?.verdict == Verdict::Accepted {
        notes.push(format!(
            "maze {} passes on its own, so something is left over from an earlier maze",
            culprit + 1
        ));
    }
    let (cases, lines) = (Case::all(&mazes), printed_lines(&run.output).collect::<Vec<_>>());
    let answers: Option<Vec<_>> = lines.iter().map(|line| plain_counts(line)).collect();
    let answers =
        answers.filter(|answers| answers.len() == mazes.len() && verdict == Verdict::WrongAnswer);
    let mut diagnosis = Diagnosis::of(
        &cases.iter().copied().zip(answers.iter().flatten().copied()).collect::<Vec<_>>(),
    );
    let pool: Vec<_> = suite::entries()
        .map(|entry| entry.maze.clone())
        .filter(|maze| maze.squares().len() <= 100)
        .collect();
    diagnosis.put_to_test(&pool, |maze| {
        judge
            .trial(std::slice::from_ref(maze))
            .map(|trial| printed_lines(&trial.run.output).next().and_then(plain_counts))
    })?;

    let summary = match (&run.ending, answers) {
        (_, Some(answers)) => {
            format!("maze {}: {}", culprit + 1, differences(cases[culprit].right, answers[culprit]))
        }
        (Ending::Exited(0), _) if lines.is_empty() => "it printed nothing".into(),
        (Ending::Exited(0), _) if lines.len() != mazes.len() => format!(
            "it printed {} for {}",
            counted(lines.len(), "line"),
            counted(mazes.len(), "maze")
        ),
        (Ending::Exited(0), _) => format!("line {} is not just three numbers", culprit + 1),
        (Ending::Exited(code), _) => match run
            .errors
            .lines()
            .find(|line| line.contains("Error") || line.contains("Exception"))
        {
            Some(line) => format!("it ended with exit code {code}: {}", excerpt(line, 160)),
            None if first_difference(&expected, &run.output).is_none() => format!(
                "its answers are right, but it ended with exit code {code}; a judge wants 0"
            ),
            None => format!("it ended with exit code {code}"),
        },
        (Ending::Crashed(cause), _) => format!("it crashed: {cause}"),
        (Ending::OutOfTime, _) => {
            format!("it did not finish within the limit of {} s", judge.time.as_secs_f32())
        }
        (Ending::OutOfMemory, _) => format!("it needed more than {} MB", judge.memory >> 20),
        (Ending::TooMuchOutput, _) => "it wrote far too much".into(),
    };
    let output = run.output.chars().take(2000 + 2 * expected.len()).collect();
    let failure = Some(Failure { mazes, expected, output, culprit, diagnosis });
    Ok(Findings { failure, notes, messages: run.errors, ..Findings::new(verdict, summary) })
}
