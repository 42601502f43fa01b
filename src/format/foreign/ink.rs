//! From a picture file to its dark pixels.

use std::error::Error;
use std::io::Cursor;

use image::{ImageFormat, ImageReader, Limits, Pixel as _, Rgba};

use crate::format::Cause;
use crate::maze::{Area, Pos};

const MOST_PIXELS: usize = 100_000_000;

pub fn is_picture(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        // Two letters are too few to tell it from text.
        Ok(ImageFormat::Bmp) => bytes.iter().take(16).any(|&byte| byte == 0),
        Ok(format) => [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif].contains(&format),
        Err(_) => false,
    }
}

/// One to four bytes a pixel: grey or colour, and then opacity if there is any.
type Samples = Result<Vec<u8>, Cause>;

fn damaged(error: impl Error) -> Cause {
    Cause::PictureDamaged { detail: error.to_string() }
}

fn opened(bytes: &[u8]) -> Result<ImageReader<Cursor<&[u8]>>, Cause> {
    ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(damaged)
}

/// `image` would keep 16 bits a sample, which is 800 MB at the limit.
fn png_samples(bytes: &[u8]) -> Samples {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let is_indexed = reader.info().color_type == png::ColorType::Indexed;
    // The decoder would panic on part of a colour.
    if is_indexed && reader.info().palette.as_ref().is_some_and(|bytes| bytes.len() % 3 != 0) {
        return Err(Cause::PaletteDamaged);
    }
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    reader.next_frame(&mut samples).map_err(damaged)?;
    Ok(samples)
}

fn other_samples(bytes: &[u8]) -> Samples {
    let mut reader = opened(bytes)?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(8 * MOST_PIXELS as u64 + (1 << 20));
    reader.limits(limits);
    Ok(reader.decode().map_err(damaged)?.into_bytes())
}

/// What is transparent lies on white paper.
fn darkness(pixel: &[u8]) -> u8 {
    let [light, opacity] = match *pixel {
        [light, opacity] => [light, opacity],
        [red, green, blue] => Rgba([red, green, blue, 255]).to_luma_alpha().0,
        [red, green, blue, opacity] => Rgba([red, green, blue, opacity]).to_luma_alpha().0,
        _ => [pixel[0], 255],
    };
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
        let (width, height) = opened(bytes)?.into_dimensions().map_err(damaged)?;
        let (width, height) = (width as usize, height as usize);
        let pixels = width.saturating_mul(height);
        if pixels > MOST_PIXELS {
            return Err(Cause::PictureTooLarge { width, height });
        }
        let decode = || match image::guess_format(bytes) {
            Ok(ImageFormat::Png) => png_samples(bytes),
            _ => other_samples(bytes),
        };
        // A decoder's fault on some other damage must not take the user's work with it.
        let samples = std::panic::catch_unwind(decode).unwrap_or(Err(Cause::DecoderFailed))?;

        let mut greys = 0;
        let is_dark = |darkness: u8| {
            greys += usize::from((64..160).contains(&darkness));
            darkness >= 128
        };
        let channels = (samples.len() / pixels.max(1)).max(1);
        let dark = samples.chunks_exact(channels).map(darkness).map(is_dark).collect();
        Ok(Self { width, dark, greys })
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
