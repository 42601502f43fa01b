//! The ways in which a program may lay its grid out, and the square that an index then means.

use super::log::Index;
use crate::maze::{Maze, Spot};

/// A program pads its grid with this many rows or columns at most.
const MOST_PADDING: i64 = 2;

/// A stride is the length of a row in a flat array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    SidePlus(i64),
    Fixed(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// These are the two indices of the first square.
    origin: (i64, i64),
    is_transposed: bool,
    is_upside_down: bool,
    /// Some programs mirror the maze, so that the left hand's code serves for the right.
    is_mirrored: bool,
    /// It is `None` if there are two indices.
    stride: Option<Stride>,
    /// The indices are addresses, and all that is known of them is that the first is the start's.
    is_relative: bool,
}

impl Layout {
    /// Returns every layout that could give these indices, the most usual first.
    pub fn candidates(indices: &[Index]) -> Vec<Self> {
        let flat: Vec<_> = indices.iter().filter_map(|index| index.flat()).collect();
        let strides = if flat.is_empty() { vec![None] } else { strides(&flat).map(Some).collect() };
        let is_relative = flat.first().is_some_and(|index| index.abs() > 1 << 16);
        let padding = 0..=if is_relative { 0 } else { MOST_PADDING };
        let mut origins: Vec<_> =
            padding.clone().flat_map(|a| padding.clone().map(move |b| (a, b))).collect();
        origins.sort_by_key(|&(first, second)| first != second);
        let mut layouts = Vec::new();
        for turns in 0..8 {
            let [is_transposed, is_upside_down, is_mirrored] =
                [1, 2, 4].map(|bit| turns & bit != 0);
            for &stride in &strides {
                layouts.extend(origins.iter().map(|&origin| Self {
                    origin,
                    is_transposed,
                    is_upside_down,
                    is_mirrored,
                    stride,
                    is_relative,
                }));
            }
        }
        layouts
    }

    /// Returns whether it keeps the rows and columns as the input has them, counted from 0, 1 or 2.
    pub fn is_plain(self) -> bool {
        !(self.is_transposed || self.is_upside_down || self.is_mirrored || self.is_relative)
            && self.origin.0 == self.origin.1
            && self.stride.is_none()
    }

    /// Returns the square of each index, for a walk from `start`.
    pub fn squares(
        self,
        indices: impl Iterator<Item = Index>,
        maze: &Maze,
        start: Spot,
    ) -> impl Iterator<Item = Spot> {
        let (width, height) = (maze.width() as i64, maze.height() as i64);
        // Each of these changes undoes itself.
        let flipped = move |row: i64, col: i64| {
            let row = if self.is_upside_down { height - 1 - row } else { row };
            (row, if self.is_mirrored { width - 1 - col } else { col })
        };
        let swapped = move |(a, b): (i64, i64)| if self.is_transposed { (b, a) } else { (a, b) };
        let stride = match self.stride {
            Some(Stride::Fixed(stride)) => stride,
            Some(Stride::SidePlus(extra)) => swapped((height, width)).1 + extra,
            None => 1,
        };
        let (start_row, start_col) = swapped(flipped(start.row as i64, start.col as i64));
        let mut base = (!self.is_relative).then_some(self.origin.0 * stride + self.origin.1);
        let mut last_col = start_col;
        indices.map(move |index| {
            let (row, col) = swapped(match index {
                Index::Pair(first, second) => (first - self.origin.0, second - self.origin.1),
                Index::Flat(index) => {
                    let index = index - *base.get_or_insert(index - start_row * stride - start_col);
                    // The end of a row is next to the start of another, so the nearer one is meant.
                    let row = (index - last_col + stride / 2).div_euclid(stride);
                    last_col = index - row * stride;
                    (row, last_col)
                }
            });
            let (row, col) = flipped(row, col);
            Spot { row: row as isize, col: col as isize }
        })
    }

    /// As [`Self::squares`], but a flat index means the square that it falls on, however far that
    /// is from the one before.
    pub fn square(self, index: Index, maze: &Maze, near: Spot) -> Option<Spot> {
        if self.is_relative {
            return None;
        }
        let middle = Spot { row: maze.height() as isize / 2, col: maze.width() as isize / 2 };
        let [from_middle, from_near] =
            [middle, near].map(|it| self.squares([index].into_iter(), maze, it).next());
        from_middle.filter(|spot| spot.inside(maze).is_some()).or(from_near)
    }
}

impl Index {
    fn flat(self) -> Option<i64> {
        match self {
            Self::Flat(index) => Some(index),
            Self::Pair(..) => None,
        }
    }
}

/// A fixed stride shows in the step from one look to the next.
fn strides(indices: &[i64]) -> impl Iterator<Item = Stride> {
    const SHORTEST_FIXED: i64 = 20;
    let steps = indices.windows(2).map(|pair| (pair[1] - pair[0]).abs());
    let mut fixed: Vec<_> = steps.flat_map(|step| [step, step - 1, step + 1]).collect();
    fixed.retain(|stride| (SHORTEST_FIXED..1 << 20).contains(stride));
    fixed.sort_unstable();
    fixed.dedup();
    fixed.truncate(6);
    (0..=2 * MOST_PADDING).map(Stride::SidePlus).chain(fixed.into_iter().map(Stride::Fixed))
}
