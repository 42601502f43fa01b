//! A picture's dark pixels.

use image::{Pixel as _, Rgba};

use super::Pixels;
use crate::format::Cause;
use crate::maze::{Area, Pos};

/// What is transparent lies on white paper.
fn darkness(colour: [u8; 4]) -> u8 {
    let [light, opacity] = Rgba(colour).to_luma_alpha().0;
    (u32::from(255 - light) * u32::from(opacity) / 255) as u8
}

/// Which pixels are dark.
pub struct Ink {
    width: usize,
    dark: Vec<bool>,
    /// Pixels that are neither nearly black nor nearly white.
    pub greys: usize,
}

/// For each line between pixels along one axis, how many pixels change across it. The ends count as edges.
pub type Edges = Vec<usize>;

impl Ink {
    pub fn decode(bytes: &[u8]) -> Result<Self, Cause> {
        let pixels = Pixels::decode(bytes)?;
        let mut greys = 0;
        let is_dark = |darkness: u8| {
            greys += usize::from((64..160).contains(&darkness));
            darkness >= 128
        };
        let dark = pixels.colours().map(darkness).map(is_dark).collect();
        Ok(Self { width: pixels.width, dark, greys })
    }

    pub fn is_dark(&self, row: usize, col: usize) -> bool {
        self.dark[row * self.width + col]
    }

    /// The picture without its margin.
    pub fn frame(&self) -> Option<Area> {
        let spans = self.dark.chunks(self.width.max(1)).enumerate().filter_map(|(row, pixels)| {
            let (first, last) =
                (pixels.iter().position(|&dark| dark)?, pixels.iter().rposition(|&dark| dark)?);
            Some(Area::spanning(Pos::new(row, first), Pos::new(row, last)))
        });
        spans.reduce(Area::union)
    }

    pub fn edges(&self, frame: Area) -> [Edges; 2] {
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
