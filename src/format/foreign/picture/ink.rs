//! The colours that a picture's walls and floor might have, and the pixels that have the walls'.

use std::cmp::Reverse;

use super::pixels::Pixels;
use crate::format::foreign::symbol::{Colour, distance, lightness};
use crate::maze::{Area, Pos};

/// Colours that differ by no more are the same, but for noise.
pub const SAME_COLOUR: u8 = 40;
/// At most this many pixels are sampled. It is a prime, so that no pattern in the picture falls between them.
const MOST_LOOKED_AT: usize = 999_983;
const MOST_TONES: usize = 4;
/// A rarer colour is not that of the walls.
const RAREST_ONE_IN: usize = 500;
/// A blend of two colours may lie this far from the line between them.
const MOST_ASIDE: f32 = 45.0;

/// A guess at the colours of the wall and of what is round it.
#[derive(Clone, Copy)]
pub struct Tones {
    pub wall: Colour,
    pub paper: Colour,
}

impl Tones {
    /// The tones to try. Dark walls come first, and then the commoner colours.
    pub fn guesses(pixels: &Pixels) -> Vec<Self> {
        let colours = main_colours(pixels);
        let walls_on = |&paper: &Colour| colours.iter().map(move |&wall| Self { wall, paper });
        let pairs = colours.iter().take(2).flat_map(walls_on);
        let mut guesses: Vec<_> = pairs.filter(|tones| tones.wall != tones.paper).collect();
        guesses.sort_by_key(|tones| !tones.has_dark_walls());
        guesses
    }

    pub fn has_dark_walls(self) -> bool {
        lightness(self.wall) < lightness(self.paper)
    }

    /// Places a colour between 0 for the paper and 1 for the wall. It returns `None` for one that
    /// is no blend of the two.
    pub fn blend(self, colour: Colour) -> Option<f32> {
        let from_paper =
            |it: Colour| [0, 1, 2].map(|at| f32::from(it[at]) - f32::from(self.paper[at]));
        let dot = |a: [f32; 3], b: [f32; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
        let (axis, offset) = (from_paper(self.wall), from_paper(colour));
        let share = dot(axis, offset) / dot(axis, axis);
        (0..3).all(|at| (offset[at] - share * axis[at]).abs() <= MOST_ASIDE).then_some(share)
    }

    pub fn is_wall(self, colour: Colour) -> bool {
        colour != self.paper
            && (colour == self.wall || self.blend(colour).is_some_and(|share| share >= 0.5))
    }
}

/// The picture's main colours, with the commonest first.
fn main_colours(pixels: &Pixels) -> Vec<Colour> {
    let all = pixels.width * pixels.height;
    let looked_at = all.min(MOST_LOOKED_AT);
    // Each channel is cut into sixteen levels. Each bin has its count, and the sum of its colours.
    let mut bins = vec![(0_usize, [0_usize; 3]); 1 << 12];
    for step in 0..looked_at {
        let at = (step as u64 * all as u64 / looked_at as u64) as usize;
        let colour = pixels.colour(at % pixels.width, at / pixels.width).map(usize::from);
        let (count, sums) =
            &mut bins[(colour[0] / 16) << 8 | (colour[1] / 16) << 4 | (colour[2] / 16)];
        *count += 1;
        (0..3).for_each(|channel| sums[channel] += colour[channel]);
    }
    bins.retain(|&(count, _)| count > 0);
    bins.sort_by_key(|&(count, _)| Reverse(count));

    let mut colours = Vec::<(Colour, usize)>::new();
    for (count, sums) in bins {
        let mean = sums.map(|sum| (sum / count) as u8);
        match colours.iter_mut().find(|(colour, _)| distance(*colour, mean) <= SAME_COLOUR) {
            Some((_, total)) => *total += count,
            None => colours.push((mean, count)),
        }
    }
    colours.retain(|&(_, count)| count * RAREST_ONE_IN >= looked_at);
    colours.sort_by_key(|&(_, count)| Reverse(count));
    colours.into_iter().take(MOST_TONES).map(|(colour, _)| colour).collect()
}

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
        // Most pixels are like the one before, and judging a colour is slow.
        let mut last = (tones.paper, false);
        for y in 0..pixels.height {
            is_wall.extend((0..pixels.width).map(|x| {
                let colour = pixels.colour(x, y);
                if colour != last.0 {
                    last = (colour, tones.is_wall(colour));
                }
                last.1
            }));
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
                let is_enough = |&sum: &usize| sum >= least;
                sums.iter().position(is_enough).zip(sums.iter().rposition(is_enough))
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
