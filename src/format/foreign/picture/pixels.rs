//! This module decodes a picture file into its pixels.

use std::error::Error;
use std::io::Cursor;
use std::panic::UnwindSafe;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder as _, ImageError, ImageFormat, ImageReader, Limits};
use resvg::{tiny_skia, usvg};

use super::svg_cost::{self, Painting};
use crate::format::foreign::symbol::Colour;
use crate::language::{Message, message};
use crate::maze::Size;

const MOST_PIXELS: usize = 100_000_000;
/// A WebP or a progressive JPEG takes two or three times its size while it is decoded.
const MOST_BUFFERED_PIXELS: usize = 64_000_000;
/// A decoder may hold this much beside the picture, such as a frame of a GIF.
const MOST_SPARE_BYTES: u64 = 256 << 20;
/// A small SVG is enlarged to about this many pixels a side, so that its thinnest lines show.
const SVG_SIDE: f32 = 2000.0;
/// A large one is reduced to this many.
const LONGEST_SVG_SIDE: f32 = 6000.0;
const FORMATS: [ImageFormat; 4] =
    [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::WebP];

pub fn is_picture(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        // Two letters are too few to tell it from text.
        Ok(ImageFormat::Bmp) => bytes.iter().take(16).any(|&byte| byte == 0),
        Ok(format) => FORMATS.contains(&format),
        Err(_) => false,
    }
}

pub fn is_svg(text: &str) -> bool {
    let start = text.trim_start();
    ["<svg", "<?xml", "<!--", "<!DOCTYPE svg"].iter().any(|it| start.starts_with(it))
        && text.contains("<svg")
}

/// The name of a kind of file that may well hold a maze, but that we do not read.
pub fn unread_form(bytes: &[u8]) -> Option<&'static str> {
    let has = |at: usize, magic: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(magic));
    let forms: [(usize, &[u8], &str); 8] = [
        (0, b"II*\0", "TIFF"),
        (0, b"MM\0*", "TIFF"),
        (4, b"ftypavif", "AVIF"),
        (4, b"ftyphei", "HEIC"),
        (0, b"8BPS\0", "Photoshop"),
        (0, b"P4\n", "Netpbm"),
        (0, b"P6\n", "Netpbm"),
        (0, b"\x93NUMPY", "NumPy .npy"),
    ];
    forms.into_iter().find(|&(at, magic, _)| has(at, magic)).map(|(.., name)| name)
}

/// A picture's samples have one to four bytes a pixel: grey or colour, and then opacity if there is any.
type Samples = (Vec<u8>, Orientation);

fn damaged(_: impl Error) -> Message {
    message!("read-picture-damaged")
}

fn opened(bytes: &[u8]) -> Result<ImageReader<Cursor<&[u8]>>, Message> {
    ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(damaged)
}

/// `image` would keep 16 bits a sample, which is 800 MB at the limit.
fn png_samples(bytes: &[u8]) -> Result<Samples, Message> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let is_indexed = reader.info().color_type == png::ColorType::Indexed;
    // The decoder would panic on part of a colour.
    if is_indexed && reader.info().palette.as_ref().is_some_and(|bytes| bytes.len() % 3 != 0) {
        return Err(message!("read-picture-damaged"));
    }
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    reader.next_frame(&mut samples).map_err(damaged)?;
    let orientation = reader.info().exif_metadata.as_deref().and_then(Orientation::from_exif_chunk);
    Ok((samples, orientation.unwrap_or(Orientation::NoTransforms)))
}

fn other_samples(bytes: &[u8]) -> Result<Samples, Message> {
    let mut reader = opened(bytes)?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_SPARE_BYTES);
    reader.limits(limits);
    let unread = |error| match error {
        ImageError::Limits(_) => message!("read-picture-too-costly"),
        error => damaged(error),
    };
    let mut decoder = reader.into_decoder().map_err(unread)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(unread)?.into_bytes(), orientation))
}

fn is_buffered(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        // This marker starts a progressive frame of 8 bits a sample.
        Ok(ImageFormat::Jpeg) => bytes.windows(5).any(|it| matches!(it, [0xFF, 0xC2, 0, _, 8])),
        format => matches!(format, Ok(ImageFormat::WebP)),
    }
}

fn check_size(width: usize, height: usize) -> Result<(), Message> {
    match width.saturating_mul(height) {
        0 => Err(message!("read-picture-blank")),
        1..=MOST_PIXELS => Ok(()),
        _ => Err(message!("read-picture-too-large", width, height)),
    }
}

/// A decoder's fault on some damage must not take the user's work with it.
fn guarded<T>(decode: impl FnOnce() -> Result<T, Message> + UnwindSafe) -> Result<T, Message> {
    std::panic::catch_unwind(decode).unwrap_or(Err(message!("read-decoder-failed")))
}

/// A picture's pixels, turned the right way up as a camera's note says.
#[derive(Debug)]
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    samples: Vec<u8>,
    channels: usize,
    /// The place in `samples` of the top left pixel, and the steps to the right and down.
    origin: usize,
    steps: [isize; 2],
}

impl Pixels {
    pub fn decode(bytes: &[u8]) -> Result<Self, Message> {
        let (width, height) = guarded(|| opened(bytes)?.into_dimensions().map_err(damaged))?;
        let (width, height) = (width as usize, height as usize);
        check_size(width, height)?;
        if width * height > MOST_BUFFERED_PIXELS && is_buffered(bytes) {
            return Err(message!(
                "read-buffered-too-large",
                most = MOST_BUFFERED_PIXELS / 1_000_000
            ));
        }
        let samples = guarded(|| match image::guess_format(bytes) {
            Ok(ImageFormat::Png) => png_samples(bytes),
            _ => other_samples(bytes),
        })?;
        Self::new(Size { width, height }, samples)
    }

    /// Renders an SVG. Its text is left out, and no other file is opened for it.
    pub fn of_svg(text: &str) -> Result<Self, Message> {
        guarded(|| {
            let tree = svg_cost::parse(text)?;
            let size = tree.size();
            let longest = size.width().max(size.height());
            let scale = (SVG_SIDE / longest).floor().max(1.0).min(LONGEST_SVG_SIDE / longest);
            Painting::check(&tree, scale)?;
            let [width, height] =
                [size.width(), size.height()].map(|side| (side * scale).ceil() as usize);
            check_size(width, height)?;
            let mut paper = tiny_skia::Pixmap::new(width as u32, height as u32)
                .ok_or(message!("read-decoder-failed"))?;
            paper.fill(tiny_skia::Color::WHITE);
            resvg::render(&tree, usvg::Transform::from_scale(scale, scale), &mut paper.as_mut());
            Self::new(Size { width, height }, (paper.take(), Orientation::NoTransforms))
        })
    }

    fn new(Size { width, height }: Size, (samples, orientation): Samples) -> Result<Self, Message> {
        let channels = samples.len() / (width * height);
        if !(1..=4).contains(&channels) {
            return Err(message!("read-decoder-failed"));
        }
        let (right, down) = (channels as isize, (width * channels) as isize);
        let steps = match orientation {
            Orientation::NoTransforms => [right, down],
            Orientation::FlipHorizontal => [-right, down],
            Orientation::FlipVertical => [right, -down],
            Orientation::Rotate180 => [-right, -down],
            Orientation::Rotate90 => [-down, right],
            Orientation::Rotate270 => [down, -right],
            Orientation::Rotate90FlipH => [down, right],
            Orientation::Rotate270FlipH => [-down, -right],
        };
        let is_turned = steps[0].abs() != right;
        let (width, height) = if is_turned { (height, width) } else { (width, height) };
        let back = |step: isize, side: usize| step.min(0).unsigned_abs() * (side - 1);
        let origin = back(steps[0], width) + back(steps[1], height);
        Ok(Self { width, height, samples, channels, origin, steps })
    }

    pub fn samples(&self) -> &[u8] {
        &self.samples
    }

    /// A pixel's red, green, blue and opacity.
    pub fn with_opacity(&self, x: usize, y: usize) -> [u8; 4] {
        let at = self
            .origin
            .wrapping_add_signed(x as isize * self.steps[0] + y as isize * self.steps[1]);
        match self.samples[at..at + self.channels] {
            [light, opacity] => [light, light, light, opacity],
            [red, green, blue] => [red, green, blue, 255],
            [red, green, blue, opacity] => [red, green, blue, opacity],
            _ => [self.samples[at], self.samples[at], self.samples[at], 255],
        }
    }

    /// A pixel's colour, as it looks on white paper.
    pub fn colour(&self, x: usize, y: usize) -> Colour {
        let [red, green, blue, opacity] = self.with_opacity(x, y);
        if opacity == 255 {
            return [red, green, blue];
        }
        [red, green, blue].map(|it| 255 - (u32::from(255 - it) * u32::from(opacity) / 255) as u8)
    }
}
