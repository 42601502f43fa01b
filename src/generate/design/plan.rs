//! What a search is asked for, and how the mazes that it meets are scored.

use std::time::Duration;

use super::Goal;
use super::goal::check_tuning;
use crate::language::{Message, message};
use crate::maze::{Area, Locks, Maze, Pos};
use crate::solve::{Markers, Solver};

#[derive(Clone, Debug)]
pub enum Start {
    Nothing { width: usize, height: usize },
    From(BaseMaze),
}

/// A maze to start from. Its S and E stay, and so does all that is locked or outside `area`.
#[derive(Clone, Debug)]
pub struct BaseMaze {
    pub maze: Maze,
    pub area: Area,
    pub locked: Locks,
    /// Ways to reach exact counts that the user has seen and does not want.
    pub unwanted: Vec<Maze>,
}

impl From<Maze> for BaseMaze {
    fn from(maze: Maze) -> Self {
        Self { area: maze.area(), maze, locked: Locks::default(), unwanted: Vec::new() }
    }
}

#[derive(Clone, Debug)]
pub struct Design {
    pub goal: Goal,
    pub start: Start,
    pub time: Duration,
    pub seed: u64,
}

impl Design {
    /// Beyond this many squares, solving a maze once takes a good part of a second.
    const HUGE: usize = 1 << 20;

    pub(super) fn size(&self) -> (usize, usize) {
        match &self.start {
            Start::Nothing { width, height } => (*width, *height),
            Start::From(BaseMaze { maze, .. }) => (maze.width(), maze.height()),
        }
    }

    /// The maze to start from, if there is one.
    pub(super) fn base(&self) -> Option<&BaseMaze> {
        if let Start::From(base) = &self.start { Some(base) } else { None }
    }

    pub fn is_huge(&self) -> bool {
        let (width, height) = self.size();
        width * height > Self::HUGE
    }

    /// The squares that may change.
    pub(super) fn area(&self) -> Area {
        match &self.start {
            Start::Nothing { width, height } => Area::of_size(*width, *height).inside(),
            Start::From(BaseMaze { maze, area, .. }) => area.intersection(maze.inside()),
        }
    }

    pub(super) fn may_change(&self, pos: Pos) -> bool {
        self.area().contains(pos) && self.base().is_none_or(|base| !base.locked.contains(pos))
    }

    /// A score that cannot be bettered.
    pub fn perfect_score(&self) -> i64 {
        let (width, height) = self.size();
        self.goal.perfect(width, height)
    }

    pub fn check(&self) -> Result<(), Message> {
        let (width, height) = self.size();
        self.goal.check(width, height)?;
        if let (Some(BaseMaze { maze, .. }), Goal::Exactly(wanted)) = (self.base(), self.goal) {
            check_tuning(wanted, maze, &Solver::new().inspect(maze), &Markers::of(maze))?;
        }
        if self.area().is_empty() { Err(message!("make-nothing-selected")) } else { Ok(()) }
    }
}

#[derive(Clone, Debug)]
pub struct Best {
    pub maze: Maze,
    pub score: i64,
    /// The number of squares that differ from the maze that the search started from.
    pub changes: usize,
}

impl Best {
    pub fn beats(&self, other: &Self) -> bool {
        self.score > other.score || (self.score == other.score && self.changes < other.changes)
    }
}

/// Scores mazes against a goal, and remembers the best.
pub struct Scorer {
    pub goal: Goal,
    pub solver: Solver,
    pub best: Option<Best>,
    original: Option<Maze>,
}

impl Scorer {
    pub fn new(design: &Design) -> Self {
        let original = design.base().map(|base| base.maze.clone());
        Self { goal: design.goal, solver: Solver::new(), best: None, original }
    }

    /// Scores a maze as [`Goal::score`] does, and keeps it if it is the best so far.
    pub fn score(&mut self, maze: &Maze) -> Option<i64> {
        let score = self.goal.score(maze, &mut self.solver)?;
        if self.best.as_ref().is_some_and(|best| score < best.score) {
            return Some(score);
        }
        let changes =
            self.original.as_ref().map_or(0, |original| original.differences(maze).count());
        if self.best.as_ref().is_none_or(|best| score > best.score || changes < best.changes) {
            self.best = Some(Best { maze: maze.clone(), score, changes });
        }
        Some(score)
    }
}
