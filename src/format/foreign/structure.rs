//! The test that every reading must pass: drawn back, it must give the structure of its source.

use super::grid::SymbolGrid;
use crate::maze::{Area, Direction, Pos, Square};

/// The places where a source's neighbouring parts look different, and what a reading makes of them.
///
/// Those of the frame are not counted, since any reading keeps them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Structure {
    /// The differences that the maze has too.
    pub kept: usize,
    /// The differences that vanish in the maze.
    pub lost: usize,
}

impl Structure {
    /// A drawn route or a few labels may vanish, but not a third of all that the source shows.
    pub fn is_explained(self) -> bool {
        2 * self.lost <= self.kept
    }

    /// What becomes of the differences between neighbouring symbols, if they have these roles.
    pub(super) fn of_roles(grid: &SymbolGrid, roles: &[Option<Square>]) -> Self {
        let role = |pos| roles[grid.at(pos)];
        let area = within_frame(grid.area(), |pos| role(pos) == Some(Square::Wall));
        let mut structure = Self::default();
        for pos in area.positions() {
            for next in [Direction::East, Direction::South].map(|way| pos.step(way)) {
                if !area.contains(next) || grid.at(pos) == grid.at(next) {
                    continue;
                }
                match (role(pos), role(next)) {
                    (Some(Square::Floor), Some(Square::Floor)) => structure.lost += 1,
                    _ => structure.kept += 1,
                }
            }
        }
        structure
    }
}

/// What is left of `area` without the rings round it that are wall but for two doors.
fn within_frame(mut area: Area, is_wall: impl Fn(Pos) -> bool) -> Area {
    while area.width().min(area.height()) > 2
        && area.border().filter(|&pos| !is_wall(pos)).nth(2).is_none()
    {
        area = area.inside();
    }
    area
}
