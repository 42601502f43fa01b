//! Taking back the changes that a result does not need.

use super::anneal::SQUARES_A_STEP;
use super::scorer::Scorer;
use crate::maze::{Maze, Pos};

/// Tidying comes after the search's time, so it has a bound of its own: about a fifth of a second.
const MOST_STEPS: usize = 200;

pub struct Tidier {
    maze: Maze,
    score: i64,
    changed: Vec<Pos>,
    /// The number of tries since a change was last taken back.
    failures: usize,
    steps: usize,
}

impl Tidier {
    pub fn new(original: &Maze, maze: Maze, score: i64) -> Self {
        let is_flip = |&pos: &Pos| original.get(pos) == maze.get(pos).inverted();
        let changed = original
            .differences(&maze)
            .filter(|&pos| !maze.is_border(pos))
            .filter(is_flip)
            .collect();
        Self { maze, score, changed, failures: 0, steps: 0 }
    }

    /// Returns whether there is more to try.
    pub fn step(&mut self, scorer: &mut Scorer) -> bool {
        let tries = SQUARES_A_STEP / self.maze.squares().len();
        for _ in 0..=tries {
            if self.failures >= self.changed.len() {
                return false;
            }
            let pos = self.changed.remove(0);
            let square = self.maze.get(pos);
            self.maze.set(pos, square.inverted());
            if scorer.score(&self.maze).is_some_and(|score| score >= self.score) {
                self.failures = 0;
            } else {
                self.maze.set(pos, square);
                self.changed.push(pos);
                self.failures += 1;
            }
        }
        self.steps += self.maze.squares().len().div_ceil(SQUARES_A_STEP);
        self.steps < MOST_STEPS
    }
}
