//! Where S and E go on a tree of floor.

use super::Goal;
use super::anneal::SQUARES_A_STEP;
use super::scorer::Scorer;
use super::starts::{open_doors, with_doors, with_random_doors};
use crate::generate::Random;
use crate::maze::{Maze, Pos};
use crate::solve::RouteKind;

/// The two doors of a tree's top left square.
const ON_TOP: Pos = Pos::new(0, 1);
const ON_LEFT: Pos = Pos::new(1, 0);

/// The search for a tree's doors. For one hand, S and E go round a corner, so that the other hand
/// has nothing to walk. For both, they go where they cut the tree's outline most evenly.
pub struct TreeDoors {
    tree: Maze,
    /// The places for E that are still in question, clockwise.
    exits: Vec<Pos>,
}

impl TreeDoors {
    pub fn new(tree: Maze) -> Self {
        let mut exits = open_doors(&tree);
        exits.retain(|exit| exit.distance(ON_TOP) > 1);
        Self { tree, exits }
    }

    /// Scores one or more placings. Returns whether there are more to try.
    pub fn step(&mut self, scorer: &mut Scorer, random: &mut Random) -> bool {
        match scorer.goal {
            Goal::Most(RouteKind::Left) => {
                _ = scorer.score(&with_doors(&self.tree, ON_TOP, ON_LEFT))
            }
            Goal::Most(_) => _ = scorer.score(&with_doors(&self.tree, ON_LEFT, ON_TOP)),
            _ if !self.exits.is_empty() => {
                self.halve_exits(scorer);
                return true;
            }
            _ => {
                let cornered = with_doors(&self.tree, ON_TOP, ON_LEFT);
                for _ in 0..SQUARES_A_STEP / self.tree.squares().len() {
                    scorer.score(&with_random_doors(&cornered, random));
                }
            }
        }
        false
    }

    /// Going round the border, the left hand's share only grows.
    fn halve_exits(&mut self, scorer: &mut Scorer) {
        let middle = self.exits.len() / 2;
        let maze = with_doors(&self.tree, ON_TOP, self.exits[middle]);
        scorer.score(&maze);
        let counts = scorer.solver.counts(&maze);
        if counts.left < counts.right {
            self.exits.drain(..=middle);
        } else {
            self.exits.truncate(middle);
        }
    }
}
