//! Mazes too far away to draw square by square, as one pixel for a block of squares.

use super::{Palette, Rgb};
use crate::maze::{Area, Maze, Square};

/// A value for each block of an area, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raster {
    pub size: [usize; 2],
    pub values: Vec<u8>,
}

impl Raster {
    /// How much of each block is wall, from 0 to 255. `block` is at most 255 squares a side.
    pub fn walls(maze: &Maze, area: Area, block: usize) -> Self {
        let add = |sum: u8, square: Square| sum + u8::from(square == Square::Wall);
        Self::gather(maze.squares(), maze.width(), area, block, add, |columns, rows| {
            let walls: usize = columns.iter().map(|&sum| usize::from(sum)).sum();
            (walls * 255 / (rows * columns.len())) as u8
        })
    }

    /// Folds each column of a block with `down`, which vectorises, and then the columns with `across`.
    fn gather<T: Copy>(
        grid: &[T],
        width: usize,
        area: Area,
        block: usize,
        down: impl Fn(u8, T) -> u8,
        across: impl Fn(&[u8], usize) -> u8,
    ) -> Self {
        let size = [area.width().div_ceil(block), area.height().div_ceil(block)];
        let mut values = Vec::with_capacity(size[0] * size[1]);
        let mut columns = vec![0; area.width()];
        for band in grid[area.top * width..area.bottom * width].chunks(block * width) {
            columns.fill(0);
            for row in band.chunks(width) {
                for (folded, &value) in columns.iter_mut().zip(&row[area.left..]) {
                    *folded = down(*folded, value);
                }
            }
            let rows = band.len() / width;
            values.extend(columns.chunks(block).map(|columns| across(columns, rows)));
        }
        Self { size, values }
    }

    /// The colour of each value that [`Self::walls`] gives.
    pub fn shades(palette: &Palette) -> [Rgb; 256] {
        std::array::from_fn(|share| palette.floor.towards(palette.wall, share as u8))
    }
}
