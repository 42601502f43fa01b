//! Reading the colour of each square of a lattice.

use std::ops::Range;

use super::ink::{SAME_COLOUR, Tones, WallInk};
use super::lattice::Lattice;
use crate::format::foreign::grid::{MOST_SYMBOLS, SymbolGrid};
use crate::format::foreign::symbol::{Colour, Symbol, distance};
use crate::format::source::Form;

/// This many pixels are sampled along each side of a square.
const SAMPLES: usize = 5;
/// A narrower band may be all blur, and may be a pixel from where the lattice puts it.
const NARROW: usize = 4;
/// A blend that is this near to the wall or the paper is taken for it.
const NEAR_SHARE: f32 = 0.28;
/// The channels of a dot or a drawn line differ by this much, and those of grey do not.
const VIVID: u8 = 60;

pub struct Squares {
    pub grid: SymbolGrid,
    /// The number of squares that are partly wall. There are hardly any if the lattice is right.
    pub mixed: usize,
}

impl Squares {
    /// Reads every square. The wall is the grid's first symbol.
    pub fn read(ink: &WallInk, lattice: &Lattice) -> Self {
        let size = lattice.size();
        let form = if lattice.has_thin_walls {
            Form::ThinWallPicture { size }
        } else {
            Form::Picture { size }
        };
        let mut grid =
            SymbolGrid { frame: Some(lattice.frame), ..SymbolGrid::new(form, size.width) };
        let (mut colours, mut mixed) = (vec![ink.tones.wall], 0);
        let [line, cell] = lattice.first_widths();
        let has_hairlines = lattice.has_thin_walls && line < NARROW && cell >= NARROW;
        let mut samples = Vec::new();
        for (row, rows) in lattice.bands[1].iter().enumerate() {
            for (column, columns) in lattice.bands[0].iter().enumerate() {
                let is_hairline = [column, row].map(|index| has_hairlines && index % 2 == 0);
                let mut walls = 0;
                samples.clear();
                for (x, y) in middle(rows).flat_map(|y| middle(columns).map(move |x| (x, y))) {
                    samples.push(ink.pixels.colour(x, y));
                    walls += usize::from(is_wall_near(ink, x, y, is_hairline));
                }
                mixed += usize::from((samples.len()..=3 * samples.len()).contains(&(4 * walls)));
                let is_blurred = (2..NARROW).contains(&columns.len().min(rows.len()))
                    || is_hairline.contains(&true);
                let colour = if is_blurred && 2 * walls > samples.len() {
                    ink.tones.wall
                } else {
                    colour_of(ink, &samples, is_blurred)
                };
                grid.cells.push(number_of(colour, &mut colours));
            }
        }
        grid.symbols = colours.into_iter().map(Symbol::Colour).collect();
        Self { grid, mixed }
    }
}

fn chroma(colour: &Colour) -> u8 {
    colour.iter().max().unwrap_or(&0) - colour.iter().min().unwrap_or(&0)
}

/// Says whether a colour is that of a dot or a drawn line, and not of the walls or the paper.
pub fn is_mark(tones: Tones, colour: Colour) -> bool {
    tones.blend(colour).is_none() && chroma(&colour) >= VIVID
}

/// Some pixels in the middle half of a band.
pub fn middle(band: &Range<usize>) -> impl Iterator<Item = usize> + use<> {
    let (start, length) = (band.start + band.len() / 4, band.len() - band.len() / 4 * 2);
    let samples = if band.len() < NARROW { 1 } else { SAMPLES.min(length) };
    (0..samples).map(move |index| start + (2 * index + 1) * length / (2 * samples))
}

/// `is_hairline` says, across and down, whether the pixels on either side count too.
fn is_wall_near(ink: &WallInk, x: usize, y: usize, is_hairline: [bool; 2]) -> bool {
    let near = |at: usize, is_wide: bool, end: usize| {
        at.saturating_sub(usize::from(is_wide))..end.min(at + 1 + usize::from(is_wide))
    };
    near(y, is_hairline[1], ink.pixels.height)
        .any(|y| near(x, is_hairline[0], ink.pixels.width).any(|x| ink.is_wall(x, y)))
}

/// A square's colour. It is what most of the square has, unless that is bare floor with a dot or a line on it.
fn colour_of(ink: &WallInk, samples: &[Colour], is_blurred: bool) -> Colour {
    let tones = ink.tones;
    let plain = |colour: Colour| match tones.blend(colour) {
        Some(share) if (share - 1.0).abs() < NEAR_SHARE => tones.wall,
        Some(share) if share.abs() < NEAR_SHARE || (is_blurred && share < 0.5) => tones.paper,
        _ => colour,
    };
    if samples.iter().all(|&colour| colour == samples[0]) {
        return plain(samples[0]);
    }
    let likes = |&&colour: &&Colour| {
        samples.iter().filter(|&&it| distance(it, colour) <= SAME_COLOUR).count()
    };
    let usual = plain(*samples.iter().max_by_key(likes).unwrap_or(&samples[0]));
    let marks = samples.iter().copied().filter(|&it| is_mark(tones, it));
    match marks.max_by_key(chroma) {
        Some(mark) if usual != tones.wall && (usual == tones.paper || chroma(&usual) < VIVID) => {
            mark
        }
        _ => usual,
    }
}

/// The number of the nearest colour so far. A colour unlike them all is added, if there is room for it.
fn number_of(colour: Colour, colours: &mut Vec<Colour>) -> u8 {
    let gaps = colours.iter().enumerate().map(|(at, &other)| (distance(colour, other), at));
    match gaps.min() {
        Some((gap, at)) if gap <= SAME_COLOUR || colours.len() == MOST_SYMBOLS => at as u8,
        _ => {
            colours.push(colour);
            (colours.len() - 1) as u8
        }
    }
}
