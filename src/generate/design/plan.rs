use std::time::Duration;

use super::Goal;
use super::goal::check_tuning;
use crate::generate::Impossible;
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

    pub fn is_huge(&self) -> bool {
        let (width, height) = self.size();
        width * height > Self::HUGE
    }

    /// The squares that may change.
    pub(super) fn area(&self) -> Area {
        match &self.start {
            Start::Nothing { width, height } => {
                Area { top: 1, left: 1, bottom: height - 1, right: width - 1 }
            }
            Start::From(BaseMaze { maze, area, .. }) => area.intersection(maze.inside()),
        }
    }

    pub(super) fn may_change(&self, pos: Pos) -> bool {
        let is_locked = matches!(&self.start, Start::From(source) if source.locked.contains(pos));
        !is_locked && self.area().contains(pos)
    }

    /// A score that cannot be bettered.
    pub fn perfect_score(&self) -> i64 {
        let (width, height) = self.size();
        self.goal.perfect(width, height)
    }

    pub fn check(&self) -> Result<(), Impossible> {
        let (width, height) = self.size();
        self.goal.check(width, height)?;
        if let (Start::From(BaseMaze { maze, .. }), Goal::Exactly(wanted)) =
            (&self.start, self.goal)
        {
            check_tuning(wanted, maze, &Solver::new().inspect(maze), &Markers::of(maze))?;
        }
        if self.area().is_empty() { Err(Impossible::NothingSelected) } else { Ok(()) }
    }
}
