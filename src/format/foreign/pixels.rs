//! From a picture file to its pixels.

use std::error::Error;
use std::io::Cursor;

use image::{ImageFormat, ImageReader, Limits};

use crate::format::Cause;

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

pub struct Pixels {
    pub width: usize,
    pub height: usize,
    samples: Vec<u8>,
}

impl Pixels {
    pub fn decode(bytes: &[u8]) -> Result<Self, Cause> {
        let (width, height) = opened(bytes)?.into_dimensions().map_err(damaged)?;
        let (width, height) = (width as usize, height as usize);
        if width.saturating_mul(height) > MOST_PIXELS {
            return Err(Cause::PictureTooLarge { width, height });
        }
        let decode = || match image::guess_format(bytes) {
            Ok(ImageFormat::Png) => png_samples(bytes),
            _ => other_samples(bytes),
        };
        // A decoder's fault on some other damage must not take the user's work with it.
        let samples = std::panic::catch_unwind(decode).unwrap_or(Err(Cause::DecoderFailed))?;
        Ok(Self { width, height, samples })
    }

    /// Red, green, blue and opacity, in reading order.
    pub fn colours(&self) -> impl Iterator<Item = [u8; 4]> {
        let channels = (self.samples.len() / (self.width * self.height).max(1)).max(1);
        self.samples.chunks_exact(channels).map(|pixel| match *pixel {
            [light, opacity] => [light, light, light, opacity],
            [red, green, blue] => [red, green, blue, 255],
            [red, green, blue, opacity] => [red, green, blue, opacity],
            _ => [pixel[0], pixel[0], pixel[0], 255],
        })
    }
}
