//! What every guess starts from: the failure, and a way to run the program again.

use std::cell::RefCell;
use std::collections::HashMap;

use super::samples::{DISTINCT, counts_of};
use crate::format::judge_text;
use crate::language::Message;
use crate::marking::answer_text;
use crate::maze::Maze;
use crate::testing::{Flaw, Judge, JudgedRun, Verdict};

/// It holds the flaw, if the program has it.
pub type Confirmed = Result<Option<Flaw>, Message>;

pub struct Probe<'a> {
    pub judge: Judge<'a>,
    /// `mazes` is the shrunk input, and `failed` is how the program failed on it.
    pub mazes: &'a [Maze],
    pub failed: &'a JudgedRun,
    /// One run may have this many mazes.
    pub most_mazes: usize,
    /// Runs are remembered by their input, since several guesses ask the same.
    trials: RefCell<HashMap<String, JudgedRun>>,
}

impl<'a> Probe<'a> {
    pub fn new(
        judge: Judge<'a>,
        mazes: &'a [Maze],
        failed: &'a JudgedRun,
        most_mazes: usize,
    ) -> Self {
        let most_mazes = most_mazes.max(mazes.len());
        Self { judge: judge.hurried(failed), mazes, failed, most_mazes, trials: RefCell::default() }
    }

    pub fn run(&self, mazes: &[Maze]) -> Result<JudgedRun, Message> {
        self.run_text(judge_text(mazes), mazes)
    }

    /// `input` is `mazes`, written in some other way.
    pub fn run_text(&self, input: String, mazes: &[Maze]) -> Result<JudgedRun, Message> {
        if let Some(trial) = self.trials.borrow().get(&input) {
            return Ok(trial.clone());
        }
        let trial = self.judge.trial_of(&input, answer_text(mazes))?;
        self.trials.borrow_mut().insert(input, trial.clone());
        Ok(trial)
    }

    pub fn passes(&self, mazes: &[Maze]) -> Result<bool, Message> {
        Ok(self.run(mazes)?.verdict == Verdict::Accepted)
    }

    /// Running out of a probe's short time shows nothing, unless the program is known to hang.
    pub fn fails(&self, mazes: &[Maze]) -> Result<bool, Message> {
        Ok(match self.run(mazes)?.verdict {
            Verdict::Accepted => false,
            Verdict::TimeLimit => self.failed.verdict == Verdict::TimeLimit,
            _ => true,
        })
    }

    /// Returns as many of `mazes` as one run may have.
    pub fn some_of<'m>(&self, mazes: &'m [Maze]) -> &'m [Maze] {
        &mazes[..mazes.len().min(self.most_mazes)]
    }

    /// Returns whether the program shows any sign of having read a maze that is given in the usual way.
    pub fn answers_at_all(&self) -> Result<bool, Message> {
        Ok(counts_shown(&self.run(&DISTINCT[..1])?.run.output, &DISTINCT[0]) > 0)
    }
}

/// Returns the whole numbers in `text`, whatever stands between them.
pub fn numbers_in(text: &str) -> impl Iterator<Item = usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// Returns how many of the three counts of `maze` are somewhere in `text`.
pub fn counts_shown(text: &str, maze: &Maze) -> usize {
    let is_shown = |count: &usize| numbers_in(text).any(|number| number == *count);
    counts_of(maze).into_iter().filter(is_shown).count()
}

/// Returns a maze's size and rows, without a count line.
pub fn maze_text(maze: &Maze) -> String {
    judge_text(std::slice::from_ref(maze)).split_inclusive('\n').skip(1).collect()
}
