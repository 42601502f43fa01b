//! One input, one run, one verdict.

use std::time::Duration;

use super::options::Options;
use super::report::{Headline, Verdict};
use crate::format::judge_text;
use crate::language::{Message, excerpt};
use crate::marking::answer_text;
use crate::maze::Maze;
use crate::sandbox::{Ending, Run, RunLimits, Task};
use crate::syntax::SourceLanguage;
use crate::toolchain::BuiltProgram;

/// Returns the lines that count. Windows answers `system("pause")` with a line that ends in dots.
pub fn printed_lines(output: &str) -> impl Iterator<Item = &str> {
    output.lines().filter(|line| !line.trim().is_empty() && !line.trim_end().ends_with(". . ."))
}

/// Returns the whole numbers in `text`, whatever stands between them.
pub fn numbers_in(text: &str) -> impl Iterator<Item = usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// The judge's way of writing an input, and the ways that a program may expect by mistake.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputForm {
    Usual,
    NoCountLine,
    HeightFirst,
    /// A digit follows, which suits every way of waiting for a key.
    SpareLine,
}

impl InputForm {
    pub fn text(self, mazes: &[Maze]) -> String {
        let usual = judge_text(mazes);
        let exchanged = |line: &str| match line.split_once(' ') {
            Some((width, height)) => format!("{height} {width}\n"),
            None => format!("{line}\n"),
        };
        match self {
            Self::Usual => usual,
            Self::NoCountLine => usual.split_inclusive('\n').skip(1).collect(),
            Self::HeightFirst => usual.lines().map(exchanged).collect(),
            Self::SpareLine => usual + "1\n",
        }
    }
}

/// Returns the first maze whose line differs in more than spacing, or one past the last if there
/// are extra lines.
pub fn first_difference(expected: &str, output: &str) -> Option<usize> {
    let mut printed = printed_lines(output);
    let agree = |ours: &str, its: &str| ours == its || ours.split(' ').eq(its.split_whitespace());
    let wrong = expected.lines().position(|ours| !printed.next().is_some_and(|it| agree(ours, it)));
    wrong.or_else(|| printed.next().map(|_| expected.lines().count()))
}

/// Returns the limits for a run that should print `expected`.
pub fn run_limits(time: Duration, memory: u64, expected: &str) -> RunLimits {
    let roomy = (64 * expected.lines().count()).min(expected.len() + (64 << 20));
    RunLimits { time, memory, output: (1 << 20) + roomy as u64, reserves_freely: false }
}

#[derive(Clone, Debug)]
pub struct JudgedRun {
    pub verdict: Verdict,
    pub expected: String,
    pub run: Run,
}

impl JudgedRun {
    /// Returns whether it ran out of time or memory, as it might not on fewer mazes.
    pub fn is_over_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub program: &'a BuiltProgram,
    pub time: Duration,
    pub memory: u64,
    pub task: &'a Task,
}

impl<'a> Judge<'a> {
    pub fn new(program: &'a BuiltProgram, options: &Options, task: &'a Task) -> Self {
        let (time, memory) = (options.time_for(program.language), options.memory_limit);
        Self { program, time, memory, task }
    }

    /// Returns a quicker judge for inputs no larger than the one that `failed`. Many programs hang
    /// on some of them, and waiting out the whole limit each time would take too long.
    pub fn hurried(self, failed: &JudgedRun) -> Self {
        let least = self.impatient();
        match failed.verdict {
            Verdict::TimeLimit => least,
            // What grows without end passes a lower limit sooner.
            Verdict::MemoryLimit => Self { memory: self.memory / 8, ..self },
            _ => Self { time: (failed.run.time * 3).clamp(least.time, self.time), ..self },
        }
    }

    /// Returns a much quicker judge, for a program that has already run out of time and may well
    /// hang again.
    pub fn impatient(self) -> Self {
        // A Java machine or an interpreter needs a good part of its time only to start.
        let starts_at_once = self.program.language.is_some_and(SourceLanguage::is_compiled);
        Self { time: self.time / if starts_at_once { 16 } else { 6 }, ..self }
    }

    pub fn trial(self, mazes: &[Maze]) -> Result<JudgedRun, Message> {
        self.trial_of(&judge_text(mazes), answer_text(mazes))
    }

    pub fn passes(self, mazes: &[Maze]) -> Result<bool, Message> {
        Ok(self.trial(mazes)?.verdict == Verdict::Accepted)
    }

    pub fn trial_of(self, input: &str, expected: String) -> Result<JudgedRun, Message> {
        let run =
            self.program.run(input, run_limits(self.time, self.memory, &expected), self.task)?;
        let is_right = first_difference(&expected, &run.output).is_none();
        let verdict = match run.ending {
            Ending::Exited(0) if is_right => Verdict::Accepted,
            Ending::Exited(0) => Verdict::WrongAnswer,
            Ending::Exited(_) | Ending::Crashed(_) => Verdict::RuntimeError,
            Ending::OutOfTime => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
        };
        Ok(JudgedRun { verdict, expected, run })
    }
}

/// Describes a line that differs from `expected`. `number` counts from 1.
fn wrong_line(number: usize, line: &str, expected: &str) -> Headline {
    let words: Vec<_> = line.split_whitespace().collect();
    let are_numbers = words.iter().all(|word| word.parse::<f64>().is_ok_and(f64::is_finite));
    match words.len() {
        numbers @ ..3 if are_numbers => Headline::TooFewNumbers { line: number, numbers },
        3 if are_numbers => Headline::WrongNumbers {
            maze: number,
            given: excerpt(&words.join(" "), 60),
            expected: expected.into(),
        },
        _ => Headline::NotThreeNumbers { line: number },
    }
}

/// Describes a run that did not give three numbers for each maze.
pub fn how_it_ended(judge: Judge, JudgedRun { expected, run, .. }: &JudgedRun) -> Headline {
    let (lines, mazes) = (printed_lines(&run.output).count(), expected.lines().count());
    let complaint =
        run.errors.lines().find(|line| line.contains("Error") || line.contains("Exception"));
    match (run.ending, first_difference(expected, &run.output), complaint) {
        (Ending::Exited(0), ..) if lines == 0 => Headline::NothingPrinted,
        (Ending::Exited(0), Some(wrong), _) if lines == mazes => {
            let line = printed_lines(&run.output).nth(wrong).unwrap_or("");
            wrong_line(wrong + 1, line, expected.lines().nth(wrong).unwrap_or(""))
        }
        (Ending::Exited(0), ..) => Headline::WrongLineCount { lines, mazes },
        (Ending::Exited(code), _, Some(line)) => {
            Headline::ExitWithError { code, error: excerpt(line, 160) }
        }
        (Ending::Exited(code), None, _) => Headline::RightButExitCode { code },
        (Ending::Exited(code), ..) => Headline::ExitCode { code },
        (Ending::Crashed(crash), ..) => Headline::Crashed { crash },
        (Ending::OutOfTime, ..) => {
            Headline::OutOfTime { seconds: judge.time.as_secs_f32().to_string() }
        }
        (Ending::OutOfMemory, ..) => Headline::OutOfMemory { megabytes: judge.memory >> 20 },
        (Ending::TooMuchOutput, ..) => Headline::TooMuchOutput,
    }
}
