//! Growing the largest tree of floor. Without loops the two hands add up to twice the
//! floor, so this needs no solver, and tries far more moves a second than one could judge.

use super::Goal;
use super::anneal::SQUARES_A_STEP;
use super::plan::Scorer;
use super::starts::{open_doors, with_doors, with_random_doors};
use crate::generate::Random;
use crate::maze::{Maze, Pos, Square};
use crate::solve::RouteKind;

/// A search gives up beyond this many squares, so that a move costs the same at any size.
const LONGEST_SEARCH: usize = 600;
const MOVES_A_STEP: usize = 2000;
const SMALL_SQUARES: usize = 10_000;

pub struct FloorTree {
    width: usize,
    is_open: Vec<bool>,
    /// The border, and the first square inside, which stays open for S and E.
    is_fixed: Vec<bool>,
    size: usize,
    /// The size of the largest tree that was handed out.
    largest: usize,
    /// Each square holds four times the number of the search that last reached it, plus the side
    /// that it came from.
    marks: Vec<u64>,
    searches: u64,
    queue: Vec<usize>,
}

impl FloorTree {
    /// The floor of `maze` must be a tree that includes its top left inside square.
    pub fn new(maze: &Maze) -> Self {
        let is_open: Vec<_> =
            maze.squares().iter().map(|&square| square == Square::Floor).collect();
        let mut is_fixed = vec![false; is_open.len()];
        maze.border().for_each(|pos| is_fixed[maze.index(pos)] = true);
        is_fixed[maze.width() + 1] = true;
        let size = is_open.iter().filter(|&&is_open| is_open).count();
        let (width, marks, queue) = (maze.width(), vec![0; is_open.len()], Vec::new());
        Self { width, is_open, is_fixed, size, largest: size, marks, searches: 0, queue }
    }

    /// Tries some moves, and returns the tree if it became the largest so far.
    /// Copying a large one is slow, so that waits for [`Self::take_if_largest`].
    pub fn step(&mut self, temperature: f64, random: &mut Random) -> Option<Maze> {
        let is_small = self.is_open.len() <= SMALL_SQUARES;
        let (chance_to_shrink, mut grown) = ((-1.0 / temperature).exp(), None);
        for _ in 0..MOVES_A_STEP {
            self.try_move(chance_to_shrink, random);
            if is_small && self.size > self.largest {
                grown = self.take_if_largest();
            }
        }
        grown
    }

    /// The tree, without S or E, if it is larger than any before.
    pub fn take_if_largest(&mut self) -> Option<Maze> {
        if self.size <= self.largest {
            return None;
        }
        self.largest = self.size;

        let squares =
            self.is_open.iter().map(|&is_open| if is_open { Square::Floor } else { Square::Wall });
        Some(Maze::from_squares(self.width, squares.collect()))
    }

    fn around(&self, at: usize) -> [usize; 4] {
        [at - self.width, at + 1, at + self.width, at - 1]
    }

    fn degree(&self, at: usize) -> usize {
        self.around(at).into_iter().map(|next| usize::from(self.is_open[next])).sum()
    }

    /// Adds or removes a leaf, or moves a wall to a square beside or diagonal to it.
    fn try_move(&mut self, chance_to_shrink: f64, random: &mut Random) {
        let at = random.below(self.is_open.len());
        if self.is_fixed[at] {
            return;
        }
        let degree = self.degree(at);
        if degree == 1 && (!self.is_open[at] || random.fraction() < chance_to_shrink) {
            self.is_open[at] ^= true;
            self.size = if self.is_open[at] { self.size + 1 } else { self.size - 1 };
        } else if !self.is_open[at] {
            let other = at + random.below(3) * self.width + random.below(3) - self.width - 1;
            if self.is_fixed[other] || !self.is_open[other] {
                return;
            }
            self.is_open[at] = true;
            // With as many edges as before, the floor is still a tree if it is still in one piece.
            let keeps_edges = self.degree(other) == degree;
            self.is_open[other] = false;
            if !(keeps_edges && self.are_neighbours_joined(other)) {
                (self.is_open[at], self.is_open[other]) = (false, true);
            }
        }
    }

    /// Searches from every side of the wall at `at` at once, until the searches meet or one runs out.
    fn are_neighbours_joined(&mut self, at: usize) -> bool {
        self.searches += 1;
        self.queue.clear();
        let (mut groups, mut waiting) = ([0, 1, 2, 3], [0; 4]);
        for (side, next) in self.around(at).into_iter().enumerate() {
            if self.is_open[next] {
                (self.marks[next], waiting[side]) = (self.searches * 4 + side as u64, 1);
                self.queue.push(next);
            }
        }
        let mut pieces = self.queue.len();
        for head in 0..LONGEST_SEARCH {
            if pieces <= 1 {
                return true;
            }
            let here = self.queue[head];
            let group = groups[(self.marks[here] % 4) as usize];
            for next in self.around(here) {
                if !self.is_open[next] {
                    continue;
                }
                let theirs = groups[(self.marks[next] % 4) as usize];
                if self.marks[next] / 4 != self.searches {
                    self.marks[next] = self.marks[here];
                    self.queue.push(next);
                    waiting[group] += 1;
                } else if theirs != group {
                    groups = groups.map(|each| if each == theirs { group } else { each });
                    waiting[group] += waiting[theirs];
                    pieces -= 1;
                }
            }
            waiting[group] -= 1;
            if waiting[group] == 0 {
                return pieces <= 1;
            }
        }
        false
    }
}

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
