//! The pixels that have the walls' colour.

use super::pixels::Pixels;
use super::tones::Tones;
use crate::maze::{Area, Pos};

pub struct WallInk<'a> {
    pub pixels: &'a Pixels,
    pub tones: Tones,
    is_wall: Vec<bool>,
}

/// Each entry stands for a line between pixels along one axis, and counts the pixels that change across it.
pub type Edges = Vec<usize>;

impl<'a> WallInk<'a> {
    pub fn new(pixels: &'a Pixels, tones: Tones) -> Self {
        let mut is_wall = Vec::with_capacity(pixels.width * pixels.height);
        for y in 0..pixels.height {
            is_wall.extend((0..pixels.width).map(|x| tones.is_wall(pixels.colour(x, y))));
        }
        Self { pixels, tones, is_wall }
    }

    pub fn is_wall(&self, x: usize, y: usize) -> bool {
        self.is_wall[y * self.pixels.width + x]
    }

    /// The frames that the maze may fill. One goes round all the wall pixels. Another goes only
    /// round the long strokes, which leaves out a title and the numbers along axes.
    pub fn frames(&self) -> Vec<Area> {
        let (mut columns, mut rows) = (vec![0; self.pixels.width], Vec::new());
        for row in self.is_wall.chunks(self.pixels.width) {
            columns.iter_mut().zip(row).for_each(|(sum, &is_wall)| *sum += usize::from(is_wall));
            rows.push(row.iter().filter(|&&is_wall| is_wall).count());
        }
        let frame = |least: fn(usize) -> usize| {
            let span = |sums: &[usize]| {
                let least = least(*sums.iter().max()?).max(1);
                sums.iter()
                    .position(|&sum| sum >= least)
                    .zip(sums.iter().rposition(|&sum| sum >= least))
            };
            let ((left, right), (top, bottom)) = (span(&columns)?, span(&rows)?);
            Some(Area::spanning(Pos::new(top, left), Pos::new(bottom, right)))
        };
        let mut frames: Vec<_> =
            [frame(|_| 1), frame(|most| most / 2)].into_iter().flatten().collect();
        frames.dedup();
        frames
    }

    /// The edges within `frame`, first from left to right and then from top to bottom.
    pub fn edges(&self, frame: Area) -> [Edges; 2] {
        let (mut across, mut down) = (vec![0; frame.width()], vec![0; frame.height()]);
        let row = |y: usize| &self.is_wall[y * self.pixels.width..][frame.left..frame.right];
        for y in frame.top..frame.bottom {
            for (sum, pair) in across[1..].iter_mut().zip(row(y).windows(2)) {
                *sum += usize::from(pair[0] != pair[1]);
            }
            if y > frame.top {
                down[y - frame.top] = row(y).iter().zip(row(y - 1)).filter(|(a, b)| a != b).count();
            }
        }
        [across, down]
    }
}
