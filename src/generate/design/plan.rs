//! What a search is asked for, and how the mazes that it meets are scored.

use std::time::Duration;

use super::Goal;
use super::corridors::{blemish_cost, blemishes_since};
use super::goal::check_tuning;
use crate::language::{Message, message};
use crate::maze::{Area, Drawing, Maze, Pos};
use crate::solve::{Markers, Solver};

#[derive(Clone, Debug)]
pub enum Start {
    Nothing { width: usize, height: usize },
    From(BaseMaze),
}

/// A maze to start from. Its S and E stay, and so does all that is in its drawing or outside `area`.
#[derive(Clone, Debug)]
pub struct BaseMaze {
    pub maze: Maze,
    pub area: Area,
    pub drawing: Drawing,
    /// Ways to reach exact counts that the user has seen and does not want.
    pub unwanted: Vec<Maze>,
    /// Whether tuning may turn corridors into open floor and loose walls, which reaches more counts.
    pub may_be_rough: bool,
}

impl From<Maze> for BaseMaze {
    fn from(maze: Maze) -> Self {
        Self {
            area: maze.area(),
            maze,
            drawing: Drawing::default(),
            unwanted: Vec::new(),
            may_be_rough: false,
        }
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

    /// Whether blemishes count. They do in tuning, but the longest routes need them.
    pub(super) fn keeps_corridors(&self) -> bool {
        self.base().is_some_and(|base| !base.may_be_rough) && matches!(self.goal, Goal::Exactly(_))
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
        self.area().contains(pos) && self.base().is_none_or(|base| !base.drawing.contains(pos))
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
    /// The number of places where tuning has widened a corridor or left a loose wall.
    pub blemishes: isize,
}

impl Best {
    /// The changes, with more for each blemish.
    pub(super) fn cost(&self) -> usize {
        self.changes + blemish_cost(self.blemishes)
    }

    pub fn beats(&self, other: &Self) -> bool {
        (other.score, self.cost(), self.blemishes.max(0))
            < (self.score, other.cost(), other.blemishes.max(0))
    }

    /// Says so if the maze is no longer all corridors.
    pub fn roughness(&self) -> Option<Message> {
        (self.blemishes > 0)
            .then(|| message!("tuner-rough", places = self.blemishes.unsigned_abs()))
    }
}

/// Scores mazes against a goal, and remembers the best.
pub struct Scorer {
    pub goal: Goal,
    pub solver: Solver,
    pub best: Option<Best>,
    pub keeps_corridors: bool,
    original: Option<Maze>,
}

impl Scorer {
    pub fn new(design: &Design) -> Self {
        let original = design.base().map(|base| base.maze.clone());
        let keeps_corridors = design.keeps_corridors();
        Self { goal: design.goal, solver: Solver::new(), best: None, keeps_corridors, original }
    }

    /// Scores a maze as [`Goal::score`] does, and keeps it if it is the best so far.
    pub fn score(&mut self, maze: &Maze) -> Option<i64> {
        let score = self.goal.score(maze, &mut self.solver)?;
        if self.best.as_ref().is_some_and(|best| score < best.score) {
            return Some(score);
        }
        let original = self.original.as_ref();
        let changes = original.map_or(0, |original| original.differences(maze).count());
        let blemishes = original
            .filter(|_| self.keeps_corridors)
            .map_or(0, |original| blemishes_since(original, maze));
        let found = Best { maze: maze.clone(), score, changes, blemishes };
        if self.best.as_ref().is_none_or(|best| found.beats(best)) {
            self.best = Some(found);
        }
        Some(score)
    }
}
