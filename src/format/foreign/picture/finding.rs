//! Choosing among the grids that a picture could have.

use super::comparing::{is_too_fine, stands_alone, structure};
use super::ink::{Tones, WallInk};
use super::lattice::{Fit, Lattice};
use super::pixels::Pixels;
use super::squares::Squares;
use crate::format::Cause;
use crate::format::foreign::{Hints, SymbolGrid};
use crate::language::message;
use crate::maze::{Area, Direction, Maze, Pos, Size};

/// This many squares may be partly wall, since the start and the exit may have letters on them.
const MOST_MIXED: usize = 2;
/// Any picture has a grid of squares that are fewer pixels wide than this, so one needs more evidence.
const TRUSTED_SQUARE: usize = 4;
/// Nobody draws anything but a maze in a picture of up to this many squares a side.
const ICON_SIDE: usize = 64;
/// A part of a picture that is this small may look like a whole maze by chance.
const CHANCE_SIDE: usize = 7;

/// How much a grid looks like a maze.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// The user has asked for this grid.
    Forced,
    Draft,
    /// Its border is wall but for two gaps, and a route joins them.
    Whole,
}

struct GridCandidate {
    squares: Squares,
    lattice: Lattice,
    likeness: Likeness,
}

pub fn find_grid(pixels: &Pixels, hints: &Hints) -> Result<SymbolGrid, Cause> {
    if let Some(Size { width, height }) = hints.grid {
        Maze::check_size(width, height)?;
    }
    let whole = Area::of_size(pixels.width, pixels.height);
    let given_frame =
        hints.frame.map(|frame| frame.intersection(whole)).filter(|it| !it.is_empty());
    let guesses = Tones::guesses(pixels);
    if guesses.is_empty() {
        return Err(message!("read-picture-blank").into());
    }
    let mut best: Option<GridCandidate> = None;
    for tones in guesses {
        let ink = WallInk::new(pixels, tones);
        let frames = given_frame.map_or_else(|| ink.frames(), |frame| vec![frame]);
        for (index, frame) in frames.into_iter().enumerate() {
            let edges = ink.edges(frame);
            let lattices = match hints.grid {
                Some(size) => Lattice::of_size(frame, &edges, size),
                None => Lattice::fitting(frame, &edges),
            };
            for lattice in lattices {
                let candidate = GridCandidate::of(&ink, lattice, index > 0, hints.grid.is_some());
                if let Some(candidate) = candidate
                    && best.as_ref().is_none_or(|best| candidate.is_better_than(best))
                {
                    best = Some(candidate);
                }
            }
        }
    }
    let size = Size { width: pixels.width, height: pixels.height };
    let error = message!("read-picture-without-grid", size);
    best.map(|best| best.squares.grid).ok_or(Cause::Question { error })
}

/// The frame to start from, for a user who must place the grid.
pub fn likely_frame(pixels: &Pixels) -> Option<Area> {
    WallInk::new(pixels, *Tones::guesses(pixels).first()?).frames().pop()
}

impl GridCandidate {
    /// `is_cropped` says that some of the walls' colour lies outside the lattice.
    fn of(ink: &WallInk, lattice: Lattice, is_cropped: bool, is_forced: bool) -> Option<Self> {
        let [line, cell] = lattice.first_widths();
        let Size { width, height } = lattice.size();
        let is_fine = cell < TRUSTED_SQUARE;
        let is_large = width.max(height) > ICON_SIDE;
        if is_fine && is_large && !is_forced && !is_bordered(ink, lattice.frame) {
            return None;
        }
        let squares = Squares::read(ink, &lattice);
        let grid = &squares.grid;
        let is_filled_cell = |pos: Pos| pos.row % 2 == 1 && pos.col % 2 == 1 && grid.at(pos) == 0;
        let has_filled_cells =
            lattice.has_thin_walls && grid.area().positions().any(is_filled_cell);
        let (rim, openings) = grid.rim();
        let is_whole = rim == 0
            && grid.are_doors(&openings)
            && openings[0].distance(openings[1]) > 1
            && grid.reach(openings[0], |pos| grid.at(pos) != 0)(openings[1])
            && (is_forced || width.max(height) > CHANCE_SIDE || stands_alone(ink, &lattice));
        // A closed box with a margin inside it is a frame round the maze.
        let is_boxed = || {
            rim == 0
                && openings.is_empty()
                && grid.area().inside().border().all(|pos| grid.at(pos) != 0)
        };
        let is_draft = || {
            ink.tones.has_dark_walls()
                && grid.cells.contains(&0)
                && grid.symbols.len() > 1
                && width.min(height) > 2
                && (!is_cropped || (rim == 0 && openings.len() <= 2))
                && lattice.fit != Fit::Stretched
                && (!lattice.has_thin_walls || cell >= 2 * line + 3)
                && ((lattice.fit == Fit::Exact && !is_fine) || has_narrow_corridors(&squares))
                && (is_forced || (!is_boxed() && stands_alone(ink, &lattice)))
        };
        let is_clean = squares.mixed <= MOST_MIXED && !has_filled_cells;
        let likeness = if is_whole && (is_clean || (is_forced && !has_filled_cells)) {
            Likeness::Whole
        } else if is_clean && is_draft() {
            Likeness::Draft
        } else if is_forced && !has_filled_cells && grid.cells.contains(&0) {
            Likeness::Forced
        } else {
            return None;
        };
        let is_explained = || {
            structure(ink, &lattice, grid).is_explained()
                && !(is_fine && is_too_fine(grid, is_whole))
        };
        (is_forced || is_explained()).then_some(Self { squares, lattice, likeness })
    }

    fn is_better_than(&self, earlier: &Self) -> bool {
        if self.likeness != earlier.likeness {
            return self.likeness > earlier.likeness;
        }
        let pixels = |it: &Self| it.lattice.frame.width() * it.lattice.frame.height();
        let (size, other_size) = (self.lattice.size(), earlier.lattice.size());
        if self.lattice.frame == earlier.lattice.frame && size != other_size {
            // Walls two pixels thick also fall on a grid of two pixels.
            let is_surer = self.likeness != Likeness::Whole
                || self.lattice.fit == Fit::Exact
                || earlier.lattice.fit != Fit::Exact;
            is_surer
                && self.lattice.has_thin_walls
                && size.width < other_size.width
                && size.width.min(size.height) > 3
        } else {
            // A corridor that runs round inside the border may look like a border too.
            let [_, square] = earlier.lattice.first_widths();
            let margin = square * earlier.lattice.frame.width().max(earlier.lattice.frame.height());
            self.likeness == Likeness::Whole && pixels(self) >= pixels(earlier) + margin
        }
    }
}

/// Says whether nearly all of the frame's edge is wall.
fn is_bordered(ink: &WallInk, frame: Area) -> bool {
    let across = (frame.left..frame.right).flat_map(|x| [(x, frame.top), (x, frame.bottom - 1)]);
    let down = (frame.top..frame.bottom).flat_map(|y| [(frame.left, y), (frame.right - 1, y)]);
    let gaps = across.chain(down).filter(|&(x, y)| !ink.is_wall(x, y)).count();
    gaps * 10 <= 2 * (frame.width() + frame.height())
}

/// Says whether the grid is in a few flat colours, and a fair share of its floor is one square wide.
fn has_narrow_corridors(squares: &Squares) -> bool {
    const MOST_COLOURS: usize = 5;
    let is_wall = |pos: Pos| squares.grid.at(pos) == 0;
    let (mut floor, mut narrow) = (0, 0);
    for pos in squares.grid.area().inside().positions().filter(|&pos| !is_wall(pos)) {
        let [north, east, south, west] = Direction::ALL.map(|way| is_wall(pos.step(way)));
        floor += 1;
        narrow += usize::from((east && west) || (north && south));
    }
    squares.grid.symbols.len() <= MOST_COLOURS && narrow > 0 && narrow * 10 >= floor
}
