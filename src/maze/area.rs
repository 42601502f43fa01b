use super::{Direction, Pos};
use crate::language::{Fact, Message};

/// A size in squares. It is worded as `21x15`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Fact for Size {
    fn message(&self) -> Message {
        format!("{}x{}", self.width, self.height).into()
    }
}

/// A rectangle of squares. `bottom` and `right` lie just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

impl Area {
    /// A whole grid of this size.
    pub fn of_size(width: usize, height: usize) -> Self {
        Self { top: 0, left: 0, bottom: height, right: width }
    }

    /// The area within the edges, which must have a width and a height.
    pub fn inside(self) -> Self {
        let Self { top, left, bottom, right } = self;
        Self { top: top + 1, left: left + 1, bottom: bottom - 1, right: right - 1 }
    }

    /// A square and its eight neighbours. The square must not be in the first row or column.
    pub fn around(pos: Pos) -> Self {
        Self::spanning(pos.shifted(-1, -1), pos.shifted(1, 1))
    }

    /// The smallest area that holds both squares.
    pub fn spanning(a: Pos, b: Pos) -> Self {
        Self {
            top: a.row.min(b.row),
            left: a.col.min(b.col),
            bottom: a.row.max(b.row) + 1,
            right: a.col.max(b.col) + 1,
        }
    }

    pub fn square(pos: Pos) -> Self {
        Self::spanning(pos, pos)
    }

    pub fn width(self) -> usize {
        self.right.saturating_sub(self.left)
    }

    pub fn height(self) -> usize {
        self.bottom.saturating_sub(self.top)
    }

    pub fn is_empty(self) -> bool {
        self.width() == 0 || self.height() == 0
    }

    pub fn contains(self, pos: Pos) -> bool {
        (self.top..self.bottom).contains(&pos.row) && (self.left..self.right).contains(&pos.col)
    }

    /// The square of the area that is nearest to `pos`. The area must not be empty.
    pub fn nearest(self, pos: Pos) -> Pos {
        Pos::new(pos.row.clamp(self.top, self.bottom - 1), pos.col.clamp(self.left, self.right - 1))
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            top: self.top.max(other.top),
            left: self.left.max(other.left),
            bottom: self.bottom.min(other.bottom),
            right: self.right.min(other.right),
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    /// How many of the four edges `pos` touches: 0 inside, 1 on a side, and more in a corner.
    pub fn edges_touched(self, pos: Pos) -> usize {
        Direction::ALL.into_iter().filter(|&way| !self.contains(pos.step(way))).count()
    }

    /// Each square along the edges once, in reading order.
    pub fn border(self) -> impl Iterator<Item = Pos> {
        (self.top..self.bottom).flat_map(move |row| {
            let is_whole_row = row == self.top || row == self.bottom - 1;
            let stride = if is_whole_row { 1 } else { self.width().max(2) - 1 };
            (self.left..self.right).step_by(stride).map(move |col| Pos::new(row, col))
        })
    }

    /// Every square, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (self.top..self.bottom)
            .flat_map(move |row| (self.left..self.right).map(move |col| Pos::new(row, col)))
    }
}
