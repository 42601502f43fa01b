//! Telling a drawn route from symbols that mean something else.

use super::grid::SymbolGrid;
use crate::maze::{Pos, Square};

/// The squares of some symbols, taken together.
pub struct DrawnRoute<'a> {
    pub grid: &'a SymbolGrid,
    pub roles: &'a [Option<Square>],
    pub symbols: &'a [usize],
}

impl DrawnRoute<'_> {
    /// Says whether the squares lead from one end of the maze to the other, in one piece.
    pub fn is_route(&self, may_turn_back: bool) -> bool {
        let grid = self.grid;
        let Some(ends) = self.ends() else { return false };
        let squares: Vec<_> = self.symbols.iter().flat_map(|&it| grid.positions_of(it)).collect();
        // A symbol that occurs only on one end is a marker, and says which end is the start.
        let marks_an_end =
            |&end: &Pos| self.is_on(end) && grid.positions_of(grid.at(end)).count() == 1;
        if squares.len() < 2 || ends.iter().any(marks_an_end) {
            return false;
        }
        let is_passable = |pos| self.is_on(pos) || ends.contains(&pos) || self.is_stepped_over(pos);
        let is_dead_end = |&pos: &Pos| {
            grid.area().edges_touched(pos) == 0
                && grid.neighbours(pos).filter(|&it| is_passable(it)).count() < 2
        };
        let is_reached = grid.reach(ends[0], is_passable);
        is_reached(ends[1])
            && squares.iter().all(|&pos| is_reached(pos))
            && (may_turn_back || !squares.iter().any(is_dead_end))
    }

    fn is_on(&self, pos: Pos) -> bool {
        self.symbols.contains(&self.grid.at(pos))
    }

    fn is_wall(&self, pos: Pos) -> bool {
        self.roles[self.grid.at(pos)] == Some(Square::Wall)
    }

    /// Where walls are thin, a route may be marked only in the cells, and not between them.
    fn is_stepped_over(&self, pos: Pos) -> bool {
        self.grid.form.has_thin_walls()
            && (pos.row + pos.col) % 2 == 1
            && !self.is_wall(pos)
            && self.grid.neighbours(pos).any(|next| self.is_on(next))
    }

    /// The start and the exit, or else the two gaps in the border.
    fn ends(&self) -> Option<[Pos; 2]> {
        let marker = |role| {
            let symbol = self.roles.iter().position(|&it| it == Some(role))?;
            self.grid.positions_of(symbol).next()
        };
        if let (Some(start), Some(exit)) = (marker(Square::Start), marker(Square::Exit)) {
            return Some([start, exit]);
        }
        self.grid
            .area()
            .border()
            .filter(|&pos| !self.is_wall(pos))
            .collect::<Vec<_>>()
            .try_into()
            .ok()
    }
}
