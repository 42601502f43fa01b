//! A user's picture, to trace or to turn into walls.

use std::collections::BTreeMap;

use super::Rgb;
use super::stencil::Stencil;
use crate::format::Pixels;
use crate::language::Message;
use crate::maze::{Area, Pos};

/// A larger picture is thinned out. This is still many pixels to a square of any maze that shows a logo.
const LONGEST_SIDE: usize = 1024;
/// Less than this, out of 255, is the grain of paper or of JPEG.
const FAINTEST_INK: u8 = 24;
const WHITE: Rgb = Rgb([255; 3]);

#[derive(Debug)]
pub struct Logo {
    pub width: usize,
    pub height: usize,
    /// Each pixel's red, green, blue and opacity, in reading order.
    pub colours: Vec<[u8; 4]>,
}

fn difference(a: Rgb, b: Rgb) -> u8 {
    a.0.into_iter().zip(b.0).map(|(a, b)| a.abs_diff(b)).max().unwrap_or(0)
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
        let strength = |pos| difference(colour(pos), background);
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
