use crate::edit::Stamp;
use crate::maze::{Maze, Pos};
use crate::solve::{Counts, Routes, Solver};

/// A changed maze that the canvas shows in place of the current one, until it is accepted or discarded.
pub struct Proposal {
    /// Of the maze that it would replace.
    pub stamp: Stamp,
    pub maze: Maze,
    pub changes: Vec<Pos>,
    pub counts: Counts,
    pub routes: Option<Routes>,
}

impl Proposal {
    pub fn of(original: &Maze, stamp: Stamp, maze: Maze) -> Self {
        let (mut solver, changes) = (Solver::new(), original.differences(&maze).collect());
        Self { stamp, changes, counts: solver.counts(&maze), routes: solver.routes(&maze), maze }
    }
}
