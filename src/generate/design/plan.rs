use std::time::Duration;

use super::Goal;
use crate::generate::Impossible;
use crate::maze::{Area, Maze};

#[derive(Clone, Debug)]
pub enum Start {
    Nothing {
        width: usize,
        height: usize,
    },
    /// Its S and E stay, and so does all that is outside `area`.
    From {
        maze: Maze,
        area: Area,
    },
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
            Start::From { maze, .. } => (maze.width(), maze.height()),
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
            Start::From { maze, area } => area.intersection(maze.inside()),
        }
    }

    /// A score that cannot be bettered.
    pub fn perfect_score(&self) -> i64 {
        let (width, height) = self.size();
        self.goal.perfect(width, height)
    }

    pub fn check(&self) -> Result<(), Impossible> {
        let (width, height) = self.size();
        self.goal.check(width, height)?;
        if self.area().is_empty() { Err(Impossible::NothingSelected) } else { Ok(()) }
    }
}
