use super::{Design, Goal, Start};
use crate::maze::Maze;
use crate::solve::Solver;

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
        let original = match &design.start {
            Start::From(source) => Some(source.maze.clone()),
            Start::Nothing { .. } => None,
        };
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
