//! A user's picture or a letter as a shape in pixels, and the walls that stand for it at a size in squares.

use std::collections::BTreeMap;

use super::Rgb;
use crate::format::{Pixels, distance};
use crate::language::Message;
use crate::maze::{Area, Maze, Pos, Square};

/// A square is a wall if ink covers this share of it. Under a half keeps thin strokes whole.
const LEAST_COVER: f32 = 0.45;

#[derive(Clone, Debug)]
pub struct Stencil {
    /// Where the shape was in the picture that it came from.
    pub frame: Area,
    ink: Vec<bool>,
}

impl Stencil {
    /// Takes the inked pixels of `area`, without their margin. It returns `None` if there are none.
    pub fn of(area: Area, is_ink: impl Fn(Pos) -> bool) -> Option<Self> {
        let frame =
            area.positions().filter(|&pos| is_ink(pos)).map(Area::square).reduce(Area::union)?;
        Some(Self { frame, ink: frame.positions().map(is_ink).collect() })
    }

    fn is_ink(&self, row: usize, col: usize) -> bool {
        self.ink[row * self.frame.width() + col]
    }

    pub fn walls(&self, width: usize, height: usize) -> Maze {
        let (across, down) = (self.frame.width(), self.frame.height());
        let columns = cuts(across, down, width, |along, other| self.is_ink(other, along));
        let rows = cuts(down, across, height, |along, other| self.is_ink(along, other));
        Maze::from_fn(width, height, |Pos { row, col }| {
            let (top, left) = (rows[row].min(down - 1), columns[col].min(across - 1));
            let (bottom, right) = (rows[row + 1].max(top + 1), columns[col + 1].max(left + 1));
            let cell = Area { top, left, bottom, right };
            let inked = cell.positions().filter(|pos| self.is_ink(pos.row, pos.col)).count();
            let cover = inked as f32 / (cell.width() * cell.height()) as f32;
            if cover >= LEAST_COVER { Square::Wall } else { Square::Floor }
        })
    }
}

/// Where to cut `length` pixels into `parts`. Each cut may move by half a part so as to
/// fall on the edge of a stroke: with even cuts, a small letter's strokes come out ragged or vanish.
fn cuts(
    length: usize,
    lines: usize,
    parts: usize,
    is_ink: impl Fn(usize, usize) -> bool,
) -> Vec<usize> {
    let even = |part: usize| (part * length + parts / 2) / parts;
    let slack = length / parts / 2;
    if slack < 2 {
        return (0..=parts).map(even).collect();
    }
    let ink_before: Vec<Vec<usize>> = (0..lines)
        .map(|line| {
            let mut sums = vec![0];
            (0..length).for_each(|along| sums.push(sums[along] + usize::from(is_ink(along, line))));
            sums
        })
        .collect();
    // The pixels of a part that disagree with the rest of their line.
    let blur = |from: usize, to: usize| -> usize {
        let inked = ink_before.iter().map(|sums| sums[to] - sums[from]);
        inked.map(|inked| inked.min(to - from - inked)).sum()
    };
    // Of cuts that are equally sharp, the most even ones win.
    let strain = |cut: usize, part: usize| cut.abs_diff(even(part)) * lines / 16;
    let mut best_ways = vec![(0, vec![0])];
    for part in 1..=parts {
        let places =
            if part == parts { length..=length } else { even(part) - slack..=even(part) + slack };
        let way_to = |cut: usize| {
            let earlier = best_ways.iter().filter(|(_, cuts)| cuts[part - 1] + slack <= cut);
            let (cost, cuts) = earlier
                .map(|(cost, cuts)| (cost + blur(cuts[part - 1], cut) + strain(cut, part), cuts))
                .min()?;
            Some((cost, [&cuts[..], &[cut]].concat()))
        };
        best_ways = places.filter_map(way_to).collect();
    }
    best_ways.pop().map_or_else(|| (0..=parts).map(even).collect(), |(_, cuts)| cuts)
}

/// A larger picture is thinned out. This is still many pixels to a square of any maze that shows a logo.
const LONGEST_SIDE: usize = 1024;
/// Less than this, out of 255, is the grain of paper or of JPEG.
const FAINTEST_INK: u8 = 24;
const WHITE: Rgb = Rgb([255; 3]);

/// A user's picture, to trace or to turn into walls.
#[derive(Debug)]
pub struct Logo {
    pub width: usize,
    pub height: usize,
    /// Each pixel's red, green, blue and opacity, in reading order.
    pub colours: Vec<[u8; 4]>,
}

impl Logo {
    pub fn decode(bytes: &[u8]) -> Result<Self, Message> {
        Ok(Self::of(&Pixels::decode(bytes)?))
    }

    pub fn of(pixels: &Pixels) -> Self {
        let step = pixels.width.max(pixels.height).div_ceil(LONGEST_SIDE).max(1);
        let row = |y| (0..pixels.width).step_by(step).map(move |x| pixels.with_opacity(x, y));
        Self {
            width: pixels.width.div_ceil(step),
            height: pixels.height.div_ceil(step),
            colours: (0..pixels.height).step_by(step).flat_map(row).collect(),
        }
    }

    /// What stands out from the background. A white logo on nothing shows only on black paper.
    pub fn stencil(&self) -> Option<Stencil> {
        self.stencil_on(WHITE).or_else(|| self.stencil_on(Rgb([0; 3])))
    }

    fn stencil_on(&self, paper: Rgb) -> Option<Stencil> {
        let area = Area::of_size(self.width, self.height);
        let colour = |pos: Pos| {
            let [red, green, blue, opacity] = self.colours[pos.row * self.width + pos.col];
            paper.towards(Rgb([red, green, blue]), opacity)
        };
        // The background is the commonest colour along the edge.
        let mut tally = BTreeMap::new();
        for seen in area.border().map(colour) {
            tally.entry(seen.0.map(|channel| channel / 32)).or_insert((0, seen)).0 += 1;
        }
        let (_, background) = tally.into_values().max_by_key(|&(times, _)| times)?;
        let strength = |pos| distance(colour(pos).0, background.0);
        let least = (area.positions().map(strength).max()? / 3).max(FAINTEST_INK);
        Stencil::of(area, |pos| strength(pos) >= least)
    }
}

#[test]
fn a_logo_is_whatever_stands_out_from_its_background() {
    let (yellow, white, navy, nothing) = ([255, 230, 0, 255], [255; 4], [0, 0, 90, 255], [0; 4]);
    for (ink, background) in [(yellow, white), (white, navy), (white, nothing), (navy, nothing)] {
        let is_ink = |row, col| {
            (50..350).contains(&row) && (50..350).contains(&col) && (row >= 250 || col < 150)
        };
        let colours = (0..400 * 400)
            .map(|at| if is_ink(at / 400, at % 400) { ink } else { background })
            .collect();
        let stencil = Logo { width: 400, height: 400, colours }.stencil().unwrap();
        assert_eq!(stencil.walls(3, 3), crate::fixtures::maze("#.. #.. ###"));
    }
}
