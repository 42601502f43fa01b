//! The floor that a drawing needs around it to be made out.

use super::connect::Pieces;
use crate::maze::{Area, Maze, Pos};

/// A gap of up to this many squares between two strokes is too narrow to hold any maze but stripes.
const NARROW_GAP: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Ink,
    /// The square lies between strokes, as inside a C.
    Hollow,
    /// The square lies beside the ink, on its outside.
    Margin,
    Free,
    Border,
}

pub struct Clearing {
    width: usize,
    zones: Vec<Zone>,
}

impl Clearing {
    /// Finds the clearing round a maze's drawing, which is the walls inside its border.
    pub fn of(maze: &Maze) -> Self {
        let inside = maze.inside();
        let zone = |pos| match (inside.contains(pos), maze.is_open(pos)) {
            (false, _) => Zone::Border,
            (true, false) => Zone::Ink,
            (true, true) => Zone::Free,
        };
        let mut clearing =
            Self { width: maze.width(), zones: maze.area().positions().map(zone).collect() };
        let mut strokes = Pieces::of(maze, |pos| zone(pos) == Zone::Ink);
        let rows = (inside.top..inside.bottom).map(|top| Area { top, bottom: top + 1, ..inside });
        let columns =
            (inside.left..inside.right).map(|left| Area { left, right: left + 1, ..inside });
        for line in rows.chain(columns) {
            let inked: Vec<_> = line.positions().filter(|&pos| zone(pos) == Zone::Ink).collect();
            for &[from, to] in inked.array_windows() {
                if from.distance(to) <= NARROW_GAP + 1 || strokes.are_joined(from, to) {
                    clearing.claim(Area::spanning(from, to), Zone::Hollow);
                }
            }
        }
        for pos in inside.positions().filter(|&pos| zone(pos) == Zone::Ink) {
            clearing.claim(Area::around(pos), Zone::Margin);
        }
        clearing
    }

    fn claim(&mut self, area: Area, zone: Zone) {
        for pos in area.positions() {
            let here = &mut self.zones[pos.row * self.width + pos.col];
            if *here == Zone::Free {
                *here = zone;
            }
        }
    }

    pub fn zone(&self, pos: Pos) -> Zone {
        self.zones[pos.row * self.width + pos.col]
    }

    pub fn is_free(&self, pos: Pos) -> bool {
        self.zone(pos) == Zone::Free
    }
}
