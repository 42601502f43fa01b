//! The fewest flipped squares that give a maze the wanted counts, and keep its corridors as corridors.
//!
//! Sets of flips are kept in levels, by their size. A pass takes the most promising set of each level in
//! turn, tries every further flip on it, and files the results a level down. So the first pass is greedy,
//! and later ones try other beginnings. When the levels are empty, nothing smaller exists.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::rc::Rc;

use super::Design;
use super::anneal::SQUARES_A_STEP;
use super::corridors::{added_blemishes, blemish_cost, most_blemishes};
use super::plan::Scorer;
use crate::generate::Random;
use crate::maze::Maze;
use crate::solve::{Counts, RouteKind, Solver};

/// A pass ends after this many levels that came no nearer.
const PATIENCE: usize = 4;
/// When a level has more sets than this, its worse half is dropped.
const MOST_SETS_A_LEVEL: usize = 200_000;
/// In a large maze only a sample of the flips is tried on each set: as many as solve this many squares.
const SQUARES_A_SET: usize = 100_000_000;
/// Up to this many hundredths of a flip are added to each effort. That keeps passes, and threads,
/// from all going the same way.
const NOISE: usize = 40;

/// The indices of the flipped squares, in rising order.
type FlipSet = Rc<[u32]>;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct WaitingSet {
    effort: Reverse<u32>,
    last: u32,
    earlier: FlipSet,
}

pub struct CountTuner {
    design: Design,
    wanted: Counts,
    /// The original, with `flips` applied.
    maze: Maze,
    flips: FlipSet,
    /// The blemishes that the flips have added.
    blemishes: isize,
    keeps_corridors: bool,
    untried: Vec<u32>,
    /// The sets of one flip, of two, and so on.
    levels: Vec<BinaryHeap<WaitingSet>>,
    taken: HashSet<FlipSet>,
    /// Answers that the user has turned down.
    unwanted: Vec<Vec<u32>>,
    /// The cost of the best answer. No set of that many flips can do better.
    fewest: usize,
    /// The least effort that this pass has met.
    least_effort: u32,
    /// The number of levels in a row that have not bettered `least_effort`.
    stalls: usize,
    /// This turns false once any set has been passed over.
    pub is_thorough: bool,
}

/// A guess at the flips that are still needed, in hundredths. One wall can cut off any
/// part of a walk, but adding to one is slow, and the shortest route is the hardest to move.
fn effort(counts: Counts, wanted: Counts) -> Option<u32> {
    let mut flips = 0.0;
    for kind in RouteKind::ALL {
        let count = counts.get(kind)?;
        let Some(goal) = wanted.get(kind).filter(|&goal| goal != count) else { continue };
        let (first, further) = match (kind, count > goal) {
            (RouteKind::Shortest, true) => (2.0, 0.8),
            (RouteKind::Shortest, false) => (3.0, 1.2),
            (_, true) => (1.0, 0.3),
            (_, false) => (1.0, 0.7),
        };
        flips += first + further * (count.abs_diff(goal) as f32 / 2.0).ln();
    }
    Some((flips * 100.0) as u32)
}

impl CountTuner {
    /// `maze` must obey the rules.
    pub fn new(design: &Design, maze: &Maze, wanted: Counts, unwanted: &[Maze]) -> Self {
        let indices =
            |other: &Maze| maze.differences(other).map(|pos| maze.index(pos) as u32).collect();
        let root = WaitingSet { effort: Reverse(0), last: u32::MAX, earlier: FlipSet::default() };
        Self {
            design: design.clone(),
            wanted,
            maze: maze.clone(),
            flips: FlipSet::default(),
            blemishes: 0,
            keeps_corridors: design.keeps_corridors(),
            untried: Vec::new(),
            levels: vec![[root].into()],
            taken: HashSet::new(),
            unwanted: unwanted.iter().map(indices).collect(),
            fewest: usize::MAX,
            least_effort: u32::MAX,
            stalls: PATIENCE,
            is_thorough: true,
        }
    }

    /// Returns whether any set is left to try.
    pub fn step(&mut self, scorer: &mut Scorer, random: &mut Random) -> bool {
        if let Some(best) = scorer.best.as_ref().filter(|best| best.score == 0) {
            self.fewest = self.fewest.min(best.cost());
        }
        if self.untried.is_empty() || self.flips.len() + 1 >= self.fewest {
            let Some(flips) = self.next_set() else { return false };
            self.turn_to(flips);
            // The nearest maze is worth having if the target is never reached.
            scorer.score(&self.maze);
            self.list_flips(&mut scorer.solver, random);
            return true;
        }
        for _ in 0..=SQUARES_A_STEP / self.maze.squares().len() {
            let Some(index) = self.untried.pop() else { break };
            self.flip(index);
            self.judge(index, scorer, random);
            self.flip(index);
        }
        true
    }

    fn flip(&mut self, index: u32) {
        if self.keeps_corridors {
            self.blemishes += added_blemishes(&self.maze, self.maze.pos(index as usize));
        }
        let square = &mut self.maze.squares_mut()[index as usize];
        *square = square.inverted();
    }

    fn turn_to(&mut self, flips: FlipSet) {
        let old = std::mem::replace(&mut self.flips, Rc::clone(&flips));
        old.iter().chain(flips.iter()).for_each(|&index| self.flip(index));
    }

    /// Scores or files the set that ends in `last`, which has just been flipped.
    fn judge(&mut self, last: u32, scorer: &mut Scorer, random: &mut Random) {
        if self.blemishes > most_blemishes(&self.maze) {
            return;
        }
        let Some(effort) = effort(scorer.solver.counts(&self.maze), self.wanted) else { return };
        let has = |index: &u32| *index == last || self.flips.contains(index);
        if self.unwanted.iter().any(|answer| answer.iter().all(has)) {
            return;
        }
        let size = self.flips.len() + 1;
        if effort == 0 {
            scorer.score(&self.maze);
        } else if size + 1 < self.fewest {
            self.levels.resize_with(self.levels.len().max(size + 1), BinaryHeap::new);
            let effort =
                Reverse(effort + (100 * blemish_cost(self.blemishes) + random.below(NOISE)) as u32);
            let level = &mut self.levels[size];
            level.push(WaitingSet { effort, last, earlier: Rc::clone(&self.flips) });
            if level.len() > MOST_SETS_A_LEVEL {
                *level =
                    std::mem::take(level).into_sorted_vec().split_off(MOST_SETS_A_LEVEL / 2).into();
                self.is_thorough = false;
            }
        }
    }

    fn next_set(&mut self) -> Option<FlipSet> {
        self.levels.truncate(self.fewest.saturating_sub(1));
        let deeper = self.flips.len() + 1;
        if self.stalls < PATIENCE
            && let Some(flips) = self.take_from(deeper)
        {
            return Some(flips);
        }
        (self.least_effort, self.stalls) = (u32::MAX, 0);
        (0..self.levels.len()).find_map(|level| self.take_from(level))
    }

    fn take_from(&mut self, level: usize) -> Option<FlipSet> {
        loop {
            let WaitingSet { effort: Reverse(effort), last, earlier } =
                self.levels.get_mut(level)?.pop()?;
            let mut flips = earlier.to_vec();
            if level > 0 {
                flips.push(last);
                flips.sort_unstable();
                self.stalls = if effort < self.least_effort { 0 } else { self.stalls + 1 };
                self.least_effort = self.least_effort.min(effort);
            }
            let flips = FlipSet::from(flips);
            if self.taken.insert(Rc::clone(&flips)) {
                return Some(flips);
            }
        }
    }

    /// Only walls beside floor, and floor on a route, can matter before another flip has been made.
    fn list_flips(&mut self, solver: &mut Solver, random: &mut Random) {
        let maze = &self.maze;
        let mut is_walked = vec![false; maze.squares().len()];
        for route in solver.routes(maze).iter().flatten() {
            route.steps().for_each(|step| is_walked[maze.index(step.pos)] = true);
        }
        self.untried.clear();
        for pos in self.design.area().positions() {
            let index = maze.index(pos);
            let matters =
                if maze.is_open(pos) { is_walked[index] } else { maze.open_neighbours(pos) > 0 };
            if matters && self.design.may_change(pos) && !self.flips.contains(&(index as u32)) {
                self.untried.push(index as u32);
            }
        }
        let most = SQUARES_A_SET / maze.squares().len();
        self.is_thorough &= self.untried.len() <= most;
        let all = std::mem::take(&mut self.untried);
        self.untried = random.sample(all, most);
    }
}
