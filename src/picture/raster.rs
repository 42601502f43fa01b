//! Mazes too far away to draw square by square, as one pixel for a block of squares.

use super::{Palette, Rgb};
use crate::maze::{Area, Maze, Square};
use crate::solve::{RouteKind, Survey, Visits};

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

    /// Which routes pass through each block, in the bits of [`Visits`].
    pub fn visits(survey: &Survey, maze: &Maze, area: Area, block: usize) -> Self {
        let any = |columns: &[u8], _| columns.iter().fold(0, |all, bits| all | bits);
        Self::gather(&survey.visits, maze.width(), area, block, |all, visits| all | visits.0, any)
    }

    /// The pixels of a raster of walls.
    pub fn shaded(&self, palette: &Palette) -> Vec<Rgb> {
        let shades: [Rgb; 256] =
            std::array::from_fn(|share| palette.floor.towards(palette.wall, share as u8));
        self.values.iter().map(|&share| shades[usize::from(share)]).collect()
    }

    /// Lays a raster of visits over `pixels`. The shortest route goes on top of paler hands, as it covers least.
    pub fn overlay(&self, pixels: &mut [Rgb], shown: [bool; 3], palette: &Palette) {
        let inks: [Option<Rgb>; 256] = std::array::from_fn(|bits| {
            let is_here =
                |&kind: &RouteKind| shown[kind as usize] && Visits(bits as u8).by(kind) > 0;
            let kind = RouteKind::ALL.into_iter().rfind(is_here)?;
            let is_behind = kind != RouteKind::Shortest && shown[RouteKind::Shortest as usize];
            Some(
                palette.routes[kind as usize]
                    .towards(palette.floor, if is_behind { 130 } else { 0 }),
            )
        });
        for (pixel, &bits) in pixels.iter_mut().zip(&self.values) {
            *pixel = inks[usize::from(bits)].unwrap_or(*pixel);
        }
    }
}
