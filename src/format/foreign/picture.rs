//! Black-and-white pictures: a square a pixel, enlarged, or drawn with thin walls.

use super::adopt_doors;
use super::ink::{Edges, Ink};
use crate::format::source::{Note, ReadAs};
use crate::format::{Cause, Entry, Refusal, Source};
use crate::maze::{MAX_SIDE, Maze, Size, Square};

pub fn read_picture(bytes: &[u8], found: &mut dyn FnMut(Entry)) -> Result<Source, Refusal> {
    let ink = Ink::decode(bytes).map_err(Refusal::new)?;
    let frame = ink.frame().ok_or(Refusal::new(Cause::PictureBlank))?;
    // No grid could bring such a sliver within the limit.
    if frame.width().max(frame.height()) > MAX_SIDE * frame.width().min(frame.height()) {
        Maze::check_size(frame.width(), frame.height()).map_err(Refusal::new)?;
    }
    let edges = ink.edges(frame);
    let size_of =
        |[columns, rows]: &[Vec<usize>; 2]| Size { width: columns.len(), height: rows.len() };
    let (read_as, [columns, rows]) = if let Some(grid) = even_grid(&edges) {
        let pixels = (frame.width() as f32 / grid[0].len() as f32).round() as usize;
        (ReadAs::EnlargedPicture { size: size_of(&grid), pixels }, grid)
    } else if let Some(grid) = thin_wall_grid(&edges) {
        (ReadAs::ThinWallPicture { size: size_of(&grid) }, grid)
    } else if ink.greys * 50 > frame.width() * frame.height() {
        return Err(Refusal::new(Cause::PictureWithoutGrid));
    } else {
        let grid = [(0..frame.width()).collect(), (0..frame.height()).collect()];
        (ReadAs::PixelPicture { size: size_of(&grid) }, grid)
    };
    Maze::check_size(columns.len(), rows.len()).map_err(Refusal::new)?;
    let mut maze = Maze::from_fn(columns.len(), rows.len(), |pos| {
        if ink.is_dark(frame.top + rows[pos.row], frame.left + columns[pos.col]) {
            Square::Wall
        } else {
            Square::Floor
        }
    });
    let doors = adopt_doors(&mut maze);

    found(maze.into());
    Ok(Source::foreign(Note::new(read_as, doors)))
}

/// Where the edges are that run for at least `length` pixels.
fn strong(edges: &Edges, length: usize) -> impl Iterator<Item = usize> {
    (0..edges.len()).filter(move |&at| edges[at] >= length)
}

/// The middles of the squares of the coarsest even grid that every edge falls on.
/// Enlarged pictures seldom have a whole number of pixels to a square.
fn even_grid(edges: &[Edges; 2]) -> Option<[Vec<usize>; 2]> {
    let sides = edges.each_ref().map(|edges| edges.len() - 1);
    let middles = |axis: usize, wanted: f32| {
        let squares = (sides[axis] as f32 / wanted).round();
        let size = sides[axis] as f32 / squares;
        let slack = if size >= 6.0 {
            1.0 + size / 16.0
        } else if size >= 3.0 {
            0.8
        } else {
            0.01
        };
        let mut last = -1.0;
        let fits = strong(&edges[axis], (size / 2.0).ceil() as usize).all(|at| {
            let line = (at as f32 / size).round();
            (at as f32 - line * size).abs() <= slack && line > std::mem::replace(&mut last, line)
        });
        let is_square = squares >= 3.0 && (size - wanted).abs() <= wanted * 0.06;
        (fits && is_square).then(|| {
            (0..squares as usize).map(|index| ((index as f32 + 0.5) * size) as usize).collect()
        })
    };
    (3..=(sides[0] / 2).min(MAX_SIDE))
        .find_map(|columns| {
            let size = sides[0] as f32 / columns as f32;
            Some([middles(0, size)?, middles(1, size)?])
        })
        // Walls two pixels thick also fall on a grid of two pixels.
        .filter(|_| thin_wall_grid(edges).is_none())
}

/// The middles of the bands, where thin and thick ones alternate.
fn thin_wall_grid(edges: &[Edges; 2]) -> Option<[Vec<usize>; 2]> {
    let lines = edges.each_ref().map(|edges| strong(edges, 2).collect::<Vec<_>>());
    let &[start, wall, cell, ..] = &lines[0][..] else { return None };
    let widths = [wall - start, cell - wall];
    let alternates = |lines: &Vec<usize>| {
        let mut bands = lines.windows(2).zip(widths.iter().cycle());
        lines.len() >= 6
            && lines.len().is_multiple_of(2)
            && bands.all(|(band, &usual)| (band[1] - band[0]).abs_diff(usual) <= 1)
    };
    let middles =
        |lines: &Vec<usize>| lines.windows(2).map(|band| (band[0] + band[1] - 1) / 2).collect();
    (widths[1] >= 2 * widths[0] + 3 && lines.iter().all(alternates))
        .then(|| lines.each_ref().map(middles))
}
