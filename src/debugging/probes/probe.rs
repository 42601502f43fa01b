//! What every guess starts from: the failure, a way to run the program again, and mazes to give it.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

use crate::format::judge_text;
use crate::generate::{Random, Recipe, Style};
use crate::language::Message;
use crate::marking::answer_text;
use crate::marking::suite::drawn;
use crate::maze::{Direction, Maze};
use crate::solve::{RouteKind, Solver};
use crate::testing::{Flaw, InputForm, Judge, JudgedRun, Verdict, numbers_in};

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
    pub fn new(judge: Judge<'a>, mazes: &'a [Maze], failed: &'a JudgedRun, most: usize) -> Self {
        let most_mazes = most.max(mazes.len());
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

/// Returns how many of the three counts of `maze` are somewhere in `text`.
pub fn counts_shown(text: &str, maze: &Maze) -> usize {
    let is_shown = |count: &usize| numbers_in(text).any(|number| number == *count);
    counts_of(maze).into_iter().filter(is_shown).count()
}

/// Returns a maze's size and rows, without a count line.
pub fn maze_text(maze: &Maze) -> String {
    InputForm::NoCountLine.text(std::slice::from_ref(maze))
}

/// These counts are above any side of the mazes, and too short to be two counts run together.
pub const DISTINCT_COUNTS: Range<usize> = 12..100;

/// No two counts of these mazes are the same, so a number tells which maze was answered.
pub static DISTINCT: LazyLock<Vec<Maze>> = LazyLock::new(|| {
    let mut taken = HashSet::new();
    let is_distinct = |maze: &Maze| {
        let counts = HashSet::from(counts_of(maze));
        let is_new = counts.len() == 3
            && counts.is_disjoint(&taken)
            && counts.iter().all(|count| DISTINCT_COUNTS.contains(count));
        if is_new {
            taken.extend(counts);
        }
        is_new
    };
    of_size(11, 9).filter(is_distinct).take(4).collect()
});

/// These mazes are all of one size, so that none leaves a square outside the next.
pub static VARIED: LazyLock<Vec<Maze>> = LazyLock::new(|| of_size(9, 11).take(48).collect());

/// Makes mazes without end, with S and E on every pair of sides in turn.
fn of_size(width: usize, height: usize) -> impl Iterator<Item = Maze> {
    let mut random = Random::new(14);
    (0..).map(move |number: usize| {
        let style = [Style::Kruskal, Style::Scattered, Style::Prim][number % 3];
        let recipe = Recipe {
            loops: 25,
            start_side: Some(Direction::ALL[number % 4]),
            exit_side: Some(Direction::ALL[number / 4 % 4]),
            ..Recipe::new(width, height, style)
        };
        recipe.make(&mut random)
    })
}

pub fn counts_of(maze: &Maze) -> [usize; 3] {
    let counts = Solver::new().counts(maze);
    RouteKind::ALL.map(|kind| counts.get(kind).unwrap_or(0))
}

/// These mazes take one step in and one out, in each direction.
pub fn corridors() -> Vec<Maze> {
    drawn("#S# #.# #E#").turns().collect()
}
