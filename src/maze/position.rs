use std::fmt;

use crate::language::{Fact, Message, facts, message};

/// A square's place, counted from 0 at the top left. It displays counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// The number of rows above the square.
    pub row: usize,
    /// The number of columns to the left of the square.
    pub col: usize,
}

impl Pos {
    /// The square in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The next square in `direction`. Stepping off the top or left wraps to a place that no maze contains.
    pub(crate) fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        self.shifted(down, right)
    }

    pub(crate) fn shifted(self, down: isize, right: isize) -> Self {
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    /// The Manhattan distance.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl Fact for Pos {
    fn message(&self) -> Message {
        message!("position", row = self.row.wrapping_add(1), column = self.col.wrapping_add(1))
    }
}

facts! {
    /// A way to move. North is up.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Direction {
        /// Up.
        North => "way-up",
        /// Right.
        East => "way-right",
        /// Down.
        South => "way-down",
        /// Left.
        West => "way-left",
    }
}

impl Direction {
    /// The four directions, clockwise from north.
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction after `quarters` quarter turns clockwise.
    pub(crate) const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub(crate) const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The side of a maze that lies this way.
    pub(crate) fn side_name(self) -> Message {
        match self {
            Self::North => message!("side-top"),
            Self::East => message!("side-right"),
            Self::South => message!("side-bottom"),
            Self::West => message!("side-left"),
        }
    }

    /// The rows down and the columns to the right that one step moves.
    pub(crate) const fn offset(self) -> (isize, isize) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }
}
