//! Comparing a grid with the picture that it was read from.

use super::ink::WallInk;
use super::lattice::Lattice;
use super::squares::{is_mark, middle};
use crate::format::foreign::SymbolGrid;
use crate::format::foreign::structure::Structure;
use crate::format::foreign::symbol::{Colour, distance};
use crate::maze::Pos;

/// About this many rows of squares, and as many columns, are enough to show a picture's structure.
const BANDS_FOLLOWED: usize = 32;
/// A smaller change from one pixel to another may be noise or shading.
const PLAIN_CHANGE: u8 = 45;
/// Coloured routes run through the middle of squares, so their edges weigh this many times less.
const MARKS_TO_A_WALL: usize = 16;
/// An edge may be this many pixels from its place, and an eighth of a square besides.
const BLUR: usize = 2;

/// A row or a column of pixels that runs through the middle of some squares.
struct Probe<'a> {
    ink: &'a WallInk<'a>,
    /// This is 0 for a row, and 1 for a column.
    axis: usize,
    /// The row or column of squares, and that of pixels.
    band: usize,
    line: usize,
}

impl<'a> Probe<'a> {
    /// The probes within the border.
    fn all(ink: &'a WallInk, lattice: &Lattice) -> Vec<Self> {
        let mut probes = Vec::new();
        for (axis, others) in lattice.bands.iter().rev().enumerate() {
            // An odd step meets both the cells and the walls between them.
            for band in (1..others.len() - 1).step_by((others.len() / BANDS_FOLLOWED) | 1) {
                probes.extend(middle(&others[band]).map(|line| Self { ink, axis, band, line }));
            }
        }
        probes
    }

    fn colour(&self, at: usize) -> Colour {
        let [x, y] = if self.axis == 0 { [at, self.line] } else { [self.line, at] };
        self.ink.pixels.colour(x, y)
    }

    fn symbol(&self, grid: &SymbolGrid, at: usize) -> usize {
        grid.at(if self.axis == 0 { Pos::new(self.band, at) } else { Pos::new(at, self.band) })
    }

    /// Each place between `from` and `to` where the colour changes, and what that change weighs.
    fn changes(&self, from: usize, to: usize) -> impl Iterator<Item = (usize, usize)> {
        let mut last = self.colour(from);
        (from..to).filter_map(move |at| {
            let now = Some(self.colour(at)).filter(|&now| distance(last, now) >= PLAIN_CHANGE)?;
            let ends = [std::mem::replace(&mut last, now), now];
            let is_mark = ends.into_iter().any(|colour| is_mark(self.ink.tones, colour));
            Some((at, if is_mark { 1 } else { MARKS_TO_A_WALL }))
        })
    }
}

/// A change of colour in the picture is kept if the grid has a wall's side there, and lost if the
/// grid has no change there. Lines between all the squares only show the grid, and do not count.
pub fn structure(ink: &WallInk, lattice: &Lattice, grid: &SymbolGrid) -> Structure {
    let mut structure = Structure::default();
    let (mut floor_sides, mut lined_sides, mut lines) = (0, 0, 0);
    for probe in Probe::all(ink, lattice) {
        // The side with some number comes before the band with that number.
        let bands = &lattice.bands[probe.axis];
        let last = bands.len() - 1;
        let beside = |side: usize| [side - 1, side].map(|band| probe.symbol(grid, band));
        let is_floor = |side| beside(side)[0] == beside(side)[1] && beside(side)[0] != 0;
        floor_sides += (2..last).filter(|&side| is_floor(side)).count();
        let mut last_lined = 0;
        for (at, weight) in probe.changes(bands[0].end.min(bands[last].start), bands[last].start) {
            let band = bands.partition_point(|band| band.end <= at).min(last);
            let widest =
                bands[band.saturating_sub(1)..=last.min(band + 1)].iter().map(|it| it.len());
            let blur = BLUR + widest.max().unwrap_or(0) / 8;
            let gap = |side: usize| bands[side].start.abs_diff(at);
            let near = (band.max(2) - 1..=last.min(band + 2)).filter(|&side| gap(side) <= blur);
            let changing = near.clone().find(|&side| beside(side)[0] != beside(side)[1]);
            match (changing, near.min_by_key(|&side| gap(side))) {
                (Some(side), _) if side == 1 || side == last => {}
                (Some(side), _) => {
                    structure.kept += usize::from(beside(side).contains(&0)) * MARKS_TO_A_WALL
                }
                (None, Some(side)) if side == 1 || side == last || !is_floor(side) => {}
                (None, Some(side)) => {
                    lined_sides += usize::from(std::mem::replace(&mut last_lined, side) != side);
                    lines += weight;
                }
                (None, None) => structure.lost += weight,
            }
        }
    }
    if 5 * lined_sides < 4 * floor_sides {
        structure.lost += lines;
    }
    structure
}

/// Says whether there is hardly anything but paper beside the lattice, so that it is not just a part.
pub fn stands_alone(ink: &WallInk, lattice: &Lattice) -> bool {
    let (mut all, mut drawn) = (0, 0);
    for probe in Probe::all(ink, lattice) {
        let (bands, length) =
            (&lattice.bands[probe.axis], [ink.pixels.width, ink.pixels.height][probe.axis]);
        let before = 0..bands[0].start.saturating_sub(1);
        for at in before.chain(bands[bands.len() - 1].end + 1..length) {
            all += 1;
            drawn += usize::from(distance(probe.colour(at), ink.tones.paper) >= PLAIN_CHANGE);
        }
    }
    20 * drawn <= all
}

/// Says whether many rows and many columns only repeat the one before, in a grid that has much in it.
/// Such a grid is finer than the maze, whose squares are not all the same number of pixels. A whole
/// maze may have rooms, so there the repeats must also be evenly spread.
pub fn is_too_fine(grid: &SymbolGrid, is_whole: bool) -> bool {
    const FEWEST_DIFFERENT: usize = 7;
    let rows = Vec::from_iter(grid.cells.chunks(grid.width));
    let columns = Vec::from_iter(0..grid.width);
    let alike_rows = rows.chunk_by(|a, b| a == b).map(<[_]>::len);
    let alike_columns =
        columns.chunk_by(|&a, &b| rows.iter().all(|row| row[a] == row[b])).map(<[_]>::len);
    [Vec::from_iter(alike_rows), Vec::from_iter(alike_columns)].iter().all(|runs| {
        let (different, all) = (runs.len(), runs.iter().sum::<usize>());
        let is_even = runs.iter().all(|&run| run <= all.div_ceil(different));
        different >= FEWEST_DIFFERENT && 7 * different <= 6 * all && (is_even || !is_whole)
    })
}
