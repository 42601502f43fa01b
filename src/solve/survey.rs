//! What there is to know about a maze beyond its counts.

use super::{Counts, RouteKind, Routes, Solver};
use crate::maze::{Maze, Pos, Square};

/// How often each route stands on one square, which is at most four times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Visits(pub u8);

impl Visits {
    /// The bits that count one route's visits.
    pub fn mask(kind: RouteKind) -> u8 {
        [0b111, 0b111_000, 0b11_000_000][kind as usize]
    }

    pub fn by(self, kind: RouteKind) -> usize {
        usize::from((self.0 & Self::mask(kind)) >> (3 * kind as u8))
    }
}

/// Figures that are counted over the floor that can be reached from S.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub dead_ends: usize,
    pub reachable: usize,
    pub unreachable: usize,
    /// The number of different squares that each route stands on.
    pub touched: [usize; 3],
}

pub struct Survey {
    /// Each square has the number of moves from S, plus one. A square that cannot be reached has 0.
    pub distances: Vec<u32>,
    pub farthest: u32,
    pub visits: Vec<Visits>,
    pub figures: Figures,
}

impl Survey {
    pub fn of(maze: &Maze, start: Pos, routes: Option<&Routes>, solver: &mut Solver) -> Self {
        let distances = solver.distances(maze, start);
        let mut figures = Figures::default();
        let (width, squares) = (maze.width(), maze.squares());
        let is_reached =
            |index: usize| usize::from(distances.get(index).is_some_and(|&distance| distance > 0));
        for first in (0..squares.len()).step_by(width) {
            for (col, index) in (first..first + width).enumerate() {
                if distances[index] == 0 {
                    figures.unreachable += usize::from(squares[index] != Square::Wall);
                    continue;
                }
                let ways = is_reached(index.wrapping_sub(width))
                    + is_reached(index + width)
                    + if col > 0 { is_reached(index - 1) } else { 0 }
                    + if col + 1 < width { is_reached(index + 1) } else { 0 };
                figures.reachable += 1;
                figures.dead_ends += usize::from(ways == 1 && squares[index] == Square::Floor);
            }
        }

        let mut visits = vec![Visits::default(); squares.len()];
        for (kind, route) in RouteKind::ALL.into_iter().zip(routes.into_iter().flatten()) {
            route.steps().for_each(|step| {
                let visits = &mut visits[maze.index(step.pos)];
                figures.touched[kind as usize] += usize::from(visits.by(kind) == 0);
                visits.0 += 1 << (3 * kind as u8);
            });
        }
        Self { farthest: distances.iter().copied().max().unwrap_or(0), distances, visits, figures }
    }
}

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
