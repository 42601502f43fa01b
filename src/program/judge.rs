//! One input, one run, one verdict.

use std::time::Duration;

use super::{Options, Verdict};
use crate::format::judge_text;
use crate::language::Message;
use crate::marking::answer_text;
use crate::maze::Maze;
use crate::runner::{Ending, Limits, Program, Run, SourceLanguage, Task};

/// The lines that count. Windows answers `system("pause")` with a line that ends in dots.
pub(super) fn printed_lines(output: &str) -> impl Iterator<Item = &str> {
    output.lines().filter(|line| !line.trim().is_empty() && !line.trim_end().ends_with(". . ."))
}

/// The first maze whose line differs in more than spacing; one past the last if there are extra lines.
pub(super) fn first_difference(expected: &str, output: &str) -> Option<usize> {
    let (mut expected, mut printed) = (expected.lines(), printed_lines(output));
    (0..).find_map(|index| match (expected.next(), printed.next()) {
        (None, None) => Some(None),
        (Some(ours), Some(theirs))
            if ours == theirs || ours.split(' ').eq(theirs.split_whitespace()) =>
        {
            None
        }
        _ => Some(Some(index)),
    })?
}

/// For a run that should print `expected`.
pub fn limits(time: Duration, memory: u64, expected: &str) -> Limits {
    let roomy = (64 * expected.lines().count()).min(expected.len() + (64 << 20));
    Limits { time, memory, output: (1 << 20) + roomy as u64, reserves_freely: false }
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub verdict: Verdict,
    pub expected: String,
    pub run: Run,
}

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub program: &'a Program,
    pub time: Duration,
    pub memory: u64,
    pub task: &'a Task,
}

impl<'a> Judge<'a> {
    pub fn new(program: &'a Program, options: &Options, task: &'a Task) -> Self {
        Self {
            program,
            time: options.time_for(program.language),
            memory: options.memory_limit,
            task,
        }
    }

    /// For inputs no larger than the one that `failed`. Many programs hang on some of them, and
    /// waiting out the whole limit each time would take too long.
    pub fn hurried(self, failed: &Trial) -> Self {
        let mut time = self.time / 6;
        if failed.verdict != Verdict::TimeLimit {
            time = (failed.run.time * 3).clamp(time, self.time);
        }
        Self { time, ..self }
    }

    /// For a program that has already run out of time, and may well hang again.
    pub fn impatient(self) -> Self {
        // A Java machine or an interpreter needs a good part of its time only to start.
        let starts_at_once = self.program.language.is_some_and(SourceLanguage::is_compiled);
        Self { time: self.time / if starts_at_once { 16 } else { 3 }, ..self }
    }

    pub fn trial(self, mazes: &[Maze]) -> Result<Trial, Message> {
        self.trial_of(&judge_text(mazes), answer_text(mazes))
    }

    pub fn trial_of(self, input: &str, expected: String) -> Result<Trial, Message> {
        let run = self.program.run(input, limits(self.time, self.memory, &expected), self.task)?;
        let verdict = match run.ending {
            Ending::Exited(0) if first_difference(&expected, &run.output).is_none() => {
                Verdict::Accepted
            }
            Ending::Exited(0) => Verdict::WrongAnswer,
            Ending::Exited(_) | Ending::Crashed(_) => Verdict::RuntimeError,
            Ending::OutOfTime => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
        };
        Ok(Trial { verdict, expected, run })
    }
}
