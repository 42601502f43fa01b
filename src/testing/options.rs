//! What programs are tested on, and under which limits.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::format::Document;
use crate::language::{Message, message};
use crate::marking::suite::SUITE;
use crate::maze::Maze;
use crate::solve::Solver;
use crate::syntax::SourceLanguage;

/// The exported statement promises no more mazes in one input.
pub const USUAL_MOST_MAZES: usize = 200;
/// The user may choose any of these instead.
pub const MOST_MAZES_CHOICES: RangeInclusive<usize> = 1..=1_000_000;

/// Edits to one program are tried for this long. A class gets no time for them unless the teacher asks.
pub const USUAL_HINT_TIME: Duration = Duration::from_secs(20);

/// A fault that needs an earlier maze takes two to show.
const MOST_MAZES_SHOWN: usize = 2;

/// These are the inputs that a program is given.
#[derive(Clone, Debug)]
pub enum Tests {
    /// It gets the suite, then random mazes on all cores for this long.
    Timed(Duration),
    /// It gets the suite, then this many batches of random mazes, which are the same for every program.
    Counted(usize),
    /// It gets the teacher's own file, in one run.
    Given(Vec<Maze>),
}

impl Tests {
    /// Chooses as many random mazes as slow Python gets through in about `time`.
    pub fn worth(time: Duration) -> Self {
        Self::Counted((time.as_secs_f64() * 6.0).ceil() as usize)
    }

    /// Returns whether a run on `mazes`, which are these tests or were cut from them, has more of
    /// the teacher's mazes than a student may see.
    pub fn would_be_given_away_by(&self, mazes: &[Maze]) -> bool {
        matches!(self, Self::Given(_))
            && HashSet::<&Maze>::from_iter(mazes).len() > MOST_MAZES_SHOWN
    }

    /// Refuses mazes that no judge would be given.
    pub fn given(document: &Document) -> Result<Self, Message> {
        let mut solver = Solver::new();
        for (number, maze) in (1_usize..).zip(document.grids()) {
            if let Some(breach) = solver.inspect(maze).first_flaw() {
                let (rule, fault) = (breach.rule.id(), breach.fault);
                return Err(message!("run-maze-breaks-rule", maze = number, rule, fault));
            }
        }
        Ok(Self::Given(document.grids().cloned().collect()))
    }
}

#[derive(Clone, Debug)]
pub struct Options {
    pub tests: Tests,
    pub seed: u64,
    /// One run may take this long. The default is 1 second for a compiled language, and 3 for the others.
    pub time_limit: Option<Duration>,
    pub memory_limit: u64,
    /// No random maze has a longer side.
    pub longest_side: usize,
    /// One run of ours has at most this many mazes. The teacher's own file is run as it is.
    pub most_mazes: usize,
    /// Small edits are tried for this long. Other evidence is looked for in any case.
    pub hint_time: Duration,
}

impl Options {
    pub fn new(tests: Tests, seed: u64) -> Self {
        Self {
            tests,
            seed,
            time_limit: None,
            memory_limit: 256 << 20,
            longest_side: 40,
            most_mazes: USUAL_MOST_MAZES,
            hint_time: Duration::ZERO,
        }
    }

    /// Returns the suite's easiest mazes, as many as one run may have.
    pub fn first_steps(&self) -> Vec<Maze> {
        SUITE[0].grids().into_iter().take(self.most_mazes).collect()
    }

    pub(super) fn time_for(&self, language: Option<SourceLanguage>) -> Duration {
        let is_compiled = language.is_some_and(SourceLanguage::is_compiled);
        self.time_limit.unwrap_or(Duration::from_secs(if is_compiled { 1 } else { 3 }))
    }
}
