use super::Goal;
use crate::maze::Maze;
use crate::solve::Solver;

#[derive(Clone, Debug)]
pub struct Best {
    pub maze: Maze,
    pub score: i64,
}

/// Scores mazes against a goal, and remembers the best.
pub struct Scorer {
    pub goal: Goal,
    pub solver: Solver,
    pub best: Option<Best>,
}

impl Scorer {
    /// Higher is better. `None` if E is cut off.
    pub fn score(&mut self, maze: &Maze) -> Option<i64> {
        let score = self.goal.score(maze, &mut self.solver)?;
        if self.best.as_ref().is_none_or(|best| score > best.score) {
            self.best = Some(Best { maze: maze.clone(), score });
        }
        Some(score)
    }
}
