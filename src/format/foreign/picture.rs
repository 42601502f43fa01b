//! Black-and-white pictures: a square a pixel, enlarged, or drawn with thin walls.

use std::io::Cursor;

use image::{GenericImageView as _, ImageFormat, ImageReader, Limits, Pixel as _};

use super::{adopt_doors, source};
use crate::format::{Entry, ReadError, Source};
use crate::maze::{Area, MAX_SIDE, Maze, Pos, Square};

const MOST_PIXELS: u64 = 100_000_000;

pub fn is_picture(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        // Two letters are too few to tell it from text.
        Ok(ImageFormat::Bmp) => bytes.iter().take(16).any(|&byte| byte == 0),
        Ok(format) => [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif].contains(&format),
        Err(_) => false,
    }
}

pub fn read_picture(bytes: &[u8], found: &mut dyn FnMut(Entry)) -> Result<Source, ReadError> {
    let ink = Ink::decode(bytes)?;
    let frame =
        ink.frame().ok_or_else(|| ReadError::new("the picture is blank; walls must be dark"))?;
    let edges = ink.edges(frame);
    let (columns, rows, how) = if let Some([columns, rows]) = even_grid(&edges) {
        let how = format!("{:.0} pixels to a square", frame.width() as f32 / columns.len() as f32);
        (columns, rows, how)
    } else if let Some([columns, rows]) = thin_wall_grid(&edges) {
        (columns, rows, "thin walls, each of which became a square".into())
    } else if ink.greys * 50 > frame.width() * frame.height() {
        return Err(ReadError::new("no grid of black and white squares was found in the picture"));
    } else {
        ((0..frame.width()).collect(), (0..frame.height()).collect(), "a pixel to a square".into())
    };
    Maze::check_size(columns.len(), rows.len()).map_err(ReadError::new)?;
    let mut maze = Maze::from_fn(columns.len(), rows.len(), |pos| {
        if ink.is_dark(frame.top + rows[pos.row], frame.left + columns[pos.col]) {
            Square::Wall
        } else {
            Square::Floor
        }
    });
    let doors = adopt_doors(&mut maze);
    let note = format!(
        "read as a picture of {}x{} squares, with dark for wall and {how}{doors}",
        maze.width(),
        maze.height()
    );
    found(maze.into());
    Ok(source(note))
}

/// Which pixels are dark.
struct Ink {
    width: usize,
    dark: Vec<bool>,
    /// Pixels that are neither nearly black nor nearly white.
    greys: usize,
}

/// For each line between pixels along one axis, how many pixels change across it. The ends count as edges.
type Edges = Vec<usize>;

impl Ink {
    fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        let damaged = |error: &dyn std::fmt::Display| {
            ReadError::new(format!("the picture cannot be read: {error}"))
        };
        let reader =
            || ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|e| damaged(&e));
        let (width, height) = reader()?.into_dimensions().map_err(|e| damaged(&e))?;
        if u64::from(width) * u64::from(height) > MOST_PIXELS {
            return Err(ReadError::new(format!(
                "{width}x{height} pixels is beyond the limit of 100 megapixels"
            )));
        }
        let (mut reader, mut limits) = (reader()?, Limits::default());
        limits.max_alloc = Some(MOST_PIXELS * 8 + (1 << 20));
        reader.limits(limits);
        let picture = reader.decode().map_err(|e| damaged(&e))?;
        let mut ink = Self {
            width: width as usize,
            dark: Vec::with_capacity(width as usize * height as usize),
            greys: 0,
        };
        for (.., pixel) in picture.pixels() {
            let [light, opacity] = pixel.to_luma_alpha().0.map(u32::from);
            // What is transparent lies on white paper.
            let darkness = (255 - light) * opacity / 255;
            ink.greys += usize::from((64..160).contains(&darkness));
            ink.dark.push(darkness >= 128);
        }
        Ok(ink)
    }

    fn is_dark(&self, row: usize, col: usize) -> bool {
        self.dark[row * self.width + col]
    }

    /// The picture without its margin.
    fn frame(&self) -> Option<Area> {
        let spans = self.dark.chunks(self.width.max(1)).enumerate().filter_map(|(row, pixels)| {
            let (first, last) =
                (pixels.iter().position(|&dark| dark)?, pixels.iter().rposition(|&dark| dark)?);
            Some(Area::spanning(Pos::new(row, first), Pos::new(row, last)))
        });
        spans.reduce(Area::union)
    }

    fn edges(&self, frame: Area) -> [Edges; 2] {
        let (mut across, mut down) = (vec![0; frame.width() + 1], vec![0; frame.height() + 1]);
        for Pos { row, col } in frame.positions() {
            let here = self.is_dark(row, col);
            across[col - frame.left] +=
                usize::from(col > frame.left && here != self.is_dark(row, col - 1));
            down[row - frame.top] +=
                usize::from(row > frame.top && here != self.is_dark(row - 1, col));
        }
        [across, down].map(|mut edges| {
            let last = edges.len() - 1;
            (edges[0], edges[last]) = (usize::MAX, usize::MAX);
            edges
        })
    }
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
