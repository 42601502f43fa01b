use super::{Counts, Solver};
use crate::maze::{Maze, Pos};

/// The counts that a maze would have if one square were flipped between wall and floor, for each
/// square inside the border.
pub struct Flips {
    width: usize,
    counts: Vec<Option<Counts>>,
}

impl Flips {
    /// Solves the maze once for each square.
    pub fn of(maze: &Maze) -> Self {
        let (mut solver, mut flipped) = (Solver::new(), maze.clone());
        let mut counts = vec![None; maze.squares().len()];
        for pos in maze.inside().positions().filter(|&pos| !maze.get(pos).is_marker()) {
            flipped.set(pos, maze.get(pos).inverted());
            counts[maze.index(pos)] = Some(solver.counts(&flipped));
            flipped.set(pos, maze.get(pos));
        }
        Self { width: maze.width(), counts }
    }

    pub fn at(&self, pos: Pos) -> Option<Counts> {
        self.counts[pos.row * self.width + pos.col]
    }
}
