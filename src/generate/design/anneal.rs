//! Simulated annealing towards any goal, and taking back the changes that its result does not need.

use super::Design;
use super::corridors::{added_blemishes, blemish_cost, most_blemishes};
use super::plan::Scorer;
use crate::generate::Random;
use crate::generate::connect::{other_gap, passage_ends};
use crate::maze::{Direction, Maze, Pos, Square};
use crate::solve::Solver;

/// The squares that one step may solve, which takes about a millisecond.
pub const SQUARES_A_STEP: usize = 100_000;
/// This share of the changes to a new maze move S or E.
const DOOR_MOVES_PERCENT: usize = 3;
/// Where corridors are kept, this share of the changes move a whole wall.
const WALL_MOVES_PERCENT: usize = 45;
/// There, each square that differs from the original costs this many times the temperature, in one round
/// after another. A high cost keeps needless changes from piling up, and a low one reaches farther.
pub const CHANGE_COSTS: [f64; 3] = [3.0, 1.5, 0.5];
/// About one square in four is a thin wall.
const TRIES_FOR_A_WALL: usize = 12;

pub struct Annealer {
    pub maze: Maze,
    pub score: i64,
    /// The blemishes that have been added, where they count.
    pub blemishes: isize,
    pub change_cost: f64,
}

/// Squares as they were before a change, in the order in which they changed.
type Undo = Vec<(Pos, Square)>;

impl Annealer {
    pub fn step(&mut self, design: &Design, heat: f64, scorer: &mut Scorer, random: &mut Random) {
        let mut undo = Undo::new();
        for _ in 0..=SQUARES_A_STEP / self.maze.squares().len() {
            undo.clear();
            let mut blemishes = self.blemishes;
            if design.base().is_none() && random.percent(DOOR_MOVES_PERCENT) {
                self.move_door(random, &mut undo);
            } else if scorer.keeps_corridors && random.percent(WALL_MOVES_PERCENT) {
                blemishes += self.move_wall(design, &mut scorer.solver, random, &mut undo);
            } else {
                blemishes += self.flip_squares(design, scorer.keeps_corridors, random, &mut undo);
            }
            let mut added_cost =
                blemish_cost(blemishes) as f64 - blemish_cost(self.blemishes) as f64;
            if let Some(base) = design.base().filter(|_| scorer.keeps_corridors) {
                let cost = |&(pos, was): &(Pos, Square)| {
                    if base.maze.get(pos) == was { 1.0 } else { -1.0 }
                };
                added_cost += self.change_cost * heat * undo.iter().map(cost).sum::<f64>();
            }
            let least = self.score as f64 + added_cost + heat * random.fraction().ln();
            match (blemishes <= most_blemishes(&self.maze))
                .then(|| scorer.score(&self.maze))
                .flatten()
            {
                Some(score) if score as f64 >= least => {
                    (self.score, self.blemishes) = (score, blemishes)
                }
                _ => undo.iter().rev().for_each(|&(pos, square)| self.maze.set(pos, square)),
            }
        }
    }

    /// Flips up to four squares, each beside or diagonal to the one before. Returns the blemishes that this adds, if they count.
    fn flip_squares(
        &mut self,
        design: &Design,
        keeps_corridors: bool,
        random: &mut Random,
        undo: &mut Undo,
    ) -> isize {
        let (area, maze, mut blemishes) = (design.area(), &mut self.maze, 0);
        let mut pos = Pos::new(
            random.between(area.top, area.bottom - 1),
            random.between(area.left, area.right - 1),
        );
        for _ in 0..random.one_of([1, 1, 2, 2, 2, 3, 3, 4]) {
            if design.may_change(pos) && undo.iter().all(|&(flipped, _)| flipped != pos) {
                blemishes += if keeps_corridors { added_blemishes(maze, pos) } else { 0 };
                undo.push((pos, maze.get(pos)));
                maze.set(pos, maze.get(pos).inverted());
            }
            pos = pos.shifted(random.one_of([-1, 0, 1]), random.one_of([-1, 0, 1]));
        }
        blemishes
    }

    /// Opens a thin wall and closes the loop that this makes. Returns the blemishes that this adds.
    fn move_wall(
        &mut self,
        design: &Design,
        solver: &mut Solver,
        random: &mut Random,
        undo: &mut Undo,
    ) -> isize {
        let (area, maze) = (design.area(), &mut self.maze);
        let anywhere = |_| {
            Pos::new(
                random.between(area.top, area.bottom - 1),
                random.between(area.left, area.right - 1),
            )
        };
        let is_thin_wall = |&pos: &Pos| !maze.is_open(pos) && passage_ends(maze, pos).is_some();
        let wall = (0..TRIES_FOR_A_WALL).map(anywhere).find(is_thin_wall);
        let Some((wall, start)) = wall.zip(maze.find(Square::Start).next()) else { return 0 };
        let distances = solver.distances(maze, start);
        let Some(gap) = other_gap(maze, wall, &distances, |pos| design.may_change(pos), random)
        else {
            return 0;
        };
        let flip = |pos| {
            let added = added_blemishes(maze, pos);
            undo.push((pos, maze.get(pos)));
            maze.set(pos, maze.get(pos).inverted());
            added
        };
        [wall, gap].into_iter().map(flip).sum()
    }

    fn move_door(&mut self, random: &mut Random, undo: &mut Undo) {
        let maze = &mut self.maze;
        let marker = random.one_of([Square::Start, Square::Exit]);
        let Some(from) = maze.find(marker).next() else { return };
        let reach = if random.percent(50) { 3 } else { usize::MAX };
        let doors: Vec<_> = maze.doors().filter(|door| door.distance(from) <= reach).collect();
        let is_other = |pos: Pos| pos != from && maze.get(pos).is_marker();
        let is_clear =
            |&to: &Pos| !is_other(to) && !Direction::ALL.iter().any(|&way| is_other(to.step(way)));
        if let Some(to) = random.pick(&doors).filter(is_clear) {
            undo.extend([(from, marker), (to, Square::Wall)]);
            maze.set(from, Square::Wall);
            maze.set(to, marker);
        }
    }
}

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
        let is_inner_flip = |pos: &Pos| !maze.is_border(*pos) && is_flip(pos);
        let changed = original.differences(&maze).filter(is_inner_flip).collect();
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
            let is_allowed = !scorer.keeps_corridors || added_blemishes(&self.maze, pos) <= 0;
            self.maze.set(pos, square.inverted());
            if is_allowed && scorer.score(&self.maze).is_some_and(|score| score >= self.score) {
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
