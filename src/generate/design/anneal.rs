//! Simulated annealing towards any goal, with the solver as judge.

use std::time::{Duration, Instant};

use super::{Goal, Watch};
use crate::generate::Random;
use crate::maze::{Area, Direction, Maze, Pos, Square};
use crate::solve::Solver;

/// A temperature that falls over a stretch of time.
pub struct Cooling {
    started: Instant,
    length: Duration,
    from: f64,
    to: f64,
}

impl Cooling {
    pub fn new(length: Duration, from: f64, to: f64) -> Self {
        Self { started: Instant::now(), length, from, to }
    }

    /// `None` once the time is up or the search is stopped.
    pub fn temperature(&self, watch: &Watch) -> Option<f64> {
        let share = self.started.elapsed().div_duration_f64(self.length);
        (share < 1.0 && !watch.is_stopped()).then(|| self.from * (self.to / self.from).powf(share))
    }
}

pub struct Annealer<'a> {
    pub goal: Goal,
    /// The squares that may change, all inside the border.
    pub area: Area,
    pub moves_doors: bool,
    pub watch: &'a Watch,
    pub random: Random,
    pub solver: Solver,
}

impl Annealer<'_> {
    /// Scores `maze`, and tells the watch.
    pub fn offer(&mut self, maze: &Maze) -> Option<i64> {
        self.goal.score(maze, &mut self.solver).inspect(|&score| self.watch.offer(maze, score))
    }

    pub fn anneal(&mut self, mut maze: Maze, cooling: &Cooling) {
        let Some(mut score) = self.offer(&maze) else { return };
        let (mut best, mut undo) = (score, Vec::new());
        let tries_between_looks = 1 + 100_000 / maze.squares().len();
        while let Some(temperature) = cooling.temperature(self.watch) {
            for _ in 0..tries_between_looks {
                undo.clear();
                if self.moves_doors && self.random.percent(3) {
                    self.move_door(&mut maze, &mut undo);
                } else {
                    self.flip_squares(&mut maze, &mut undo);
                }
                let least = score as f64 + temperature * self.random.fraction().ln();
                match self.goal.score(&maze, &mut self.solver).filter(|&new| new as f64 >= least) {
                    Some(new) => score = new,
                    None => undo.iter().rev().for_each(|&(pos, square)| maze.set(pos, square)),
                }
                if score > best {
                    best = score;
                    self.watch.offer(&maze, score);
                }
            }
        }
    }

    /// Flips up to four squares, each beside or diagonal to the one before.
    fn flip_squares(&mut self, maze: &mut Maze, undo: &mut Vec<(Pos, Square)>) {
        let (area, random) = (self.area, &mut self.random);
        let mut pos = Pos::new(
            random.between(area.top, area.bottom - 1),
            random.between(area.left, area.right - 1),
        );
        for _ in 0..random.one_of([1, 1, 2, 2, 2, 3, 3, 4]) {
            if area.contains(pos) && undo.iter().all(|&(flipped, _)| flipped != pos) {
                undo.push((pos, maze.get(pos)));
                maze.set(pos, maze.get(pos).inverted());
            }
            pos = pos.shifted(random.one_of([-1, 0, 1]), random.one_of([-1, 0, 1]));
        }
    }

    fn move_door(&mut self, maze: &mut Maze, undo: &mut Vec<(Pos, Square)>) {
        let marker = self.random.one_of([Square::Start, Square::Exit]);
        let Some(from) = maze.find(marker).next() else { return };
        let reach = if self.random.percent(50) { 3 } else { usize::MAX };
        let doors: Vec<_> = maze.doors().filter(|door| door.distance(from) <= reach).collect();
        let is_other = |pos: Pos| pos != from && maze.get(pos).is_marker();
        let is_clear =
            |&to: &Pos| !is_other(to) && !Direction::ALL.iter().any(|&way| is_other(to.step(way)));
        if let Some(to) = self.random.pick(&doors).filter(is_clear) {
            undo.extend([(from, marker), (to, Square::Wall)]);
            maze.set(from, Square::Wall);
            maze.set(to, marker);
        }
    }
}
