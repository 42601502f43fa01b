//! The drawing as SVG, from which the PNG and the PDF are made too.

use std::fmt::{self, Write as _};

use base64::Engine as _;

use super::drawing::{Point, Surface};
use super::{Palette, Rgb};
use crate::maze::Area;

const FONTS: &str = "Inter, 'Segoe UI', 'Helvetica Neue', Arial, 'Microsoft YaHei', sans-serif";
/// On one line, more bytes than this are too small to read at any zoom.
const LONGEST_TEXT: usize = 6000;

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f32,
    pub is_bold: bool,
    pub is_centred: bool,
    pub colour: Rgb,
}

pub const HEADING: TextStyle =
    TextStyle { size: 18.0, is_bold: true, is_centred: false, colour: Palette::LIGHT.letter };

/// Text that stays text inside markup, whatever it holds.
fn escaped(text: &str) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|character| match character {
            '&' | '<' | '>' | '"' | '\'' => write!(f, "&#{};", u32::from(character)),
            '\n' | '\r' | '\t' => f.write_char(character),
            // XML has no way to write these.
            '\0'..='\x1F' | '\u{FFFE}' | '\u{FFFF}' => f.write_char('\u{FFFD}'),
            _ => f.write_char(character),
        })
    })
}

fn short(number: f32) -> f32 {
    (number * 1000.0).round() / 1000.0
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", short(self.x), short(self.y))
    }
}

pub struct Svg {
    body: String,
    /// The attributes of the path being written. Shapes that look alike share one, which leaves no seams.
    open_path: Option<String>,
    pub size: [f32; 2],
    /// The number of pixels to a unit.
    pub zoom: f32,
    /// This is false for a layer over another drawing.
    pub has_paper: bool,
}

impl Svg {
    pub fn new(width: f32, height: f32) -> Self {
        let (body, size) = (String::new(), [width, height]);
        Self { body, open_path: None, size, zoom: 1.0, has_paper: true }
    }

    pub fn pixel_size(&self) -> [f32; 2] {
        self.size.map(|side| (side * self.zoom).round().max(1.0))
    }

    /// Scales the drawing to be `pixels` wide. With `None`, a unit stays one pixel.
    pub fn with_width(self, pixels: Option<u32>) -> Self {
        Self { zoom: pixels.map_or(1.0, |pixels| pixels as f32 / self.size[0]), ..self }
    }

    pub fn finish(mut self) -> String {
        self.close_path();
        let ([width, height], [across, down]) = (self.size, self.pixel_size());
        let paper = if self.has_paper { "#ffffff" } else { "none" };
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{across}\" height=\"{down}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"{FONTS}\" stroke-linejoin=\"round\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{paper}\"/>\n{}</svg>\n",
            self.body
        )
    }

    fn close_path(&mut self) {
        if self.open_path.take().is_some() {
            self.body.push_str("\"/>\n");
        }
    }

    fn element(&mut self, element: fmt::Arguments) {
        self.close_path();
        let _ = writeln!(self.body, "{element}");
    }

    fn path(&mut self, attributes: String, data: fmt::Arguments) {
        if self.open_path.as_ref() != Some(&attributes) {
            self.close_path();
            let _ = write!(self.body, "<path {attributes} d=\"");
            self.open_path = Some(attributes);
        }
        let _ = self.body.write_fmt(data);
    }

    /// Draws with the origin at `corner` and `scale` units to a square.
    pub fn within(&mut self, corner: Point, scale: f32, draw: impl FnOnce(&mut Self)) {
        self.element(format_args!("<g transform=\"translate({corner}) scale({scale})\">"));
        draw(self);
        self.element(format_args!("</g>"));
    }

    /// Draws with the origin at `corner`, turned a quarter to the left.
    pub fn sideways(&mut self, corner: Point, draw: impl FnOnce(&mut Self)) {
        self.element(format_args!("<g transform=\"translate({corner}) rotate(-90)\">"));
        draw(self);
        self.element(format_args!("</g>"));
    }

    /// Draws one line of text, with `at` on its baseline.
    pub fn text(&mut self, at: Point, style: TextStyle, text: &str) {
        let TextStyle { size, colour, .. } = style;
        let weight = if style.is_bold { " font-weight=\"600\"" } else { "" };
        let anchor = if style.is_centred { " text-anchor=\"middle\"" } else { "" };
        let (size, text) = (short(size), escaped(text));
        self.element(format_args!(
            "<text transform=\"translate({at})\" font-size=\"{size}\" fill=\"{colour}\"{weight}{anchor}>{text}</text>"
        ));
    }

    /// Draws text like [`Self::text`], but on one line and smaller if it would be wider than `width`.
    pub fn fitted_text(&mut self, at: Point, width: f32, style: TextStyle, text: &str) {
        let words: Vec<_> =
            text[..text.floor_char_boundary(LONGEST_TEXT)].split_whitespace().collect();
        let line = words.join(" ");
        let size = style.size.min(width / line.chars().map(ems).sum::<f32>().max(1.0));
        self.text(at, TextStyle { size, ..style }, &line);
    }

    /// Draws a straight line with round ends.
    pub fn round_line(&mut self, [from, to]: [Point; 2], width: f32, colour: Rgb) {
        let stroke = format!(
            "fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" stroke-linecap=\"round\""
        );
        self.path(stroke, format_args!("M{from} {to}"));
    }

    pub fn image(&mut self, area: Area, png: &[u8]) {
        let (width, height) = (area.width(), area.height());
        let data = base64::engine::general_purpose::STANDARD.encode(png);
        self.element(format_args!(
            "<image width=\"{width}\" height=\"{height}\" preserveAspectRatio=\"none\" \
             image-rendering=\"optimizeSpeed\" href=\"data:image/png;base64,{data}\"/>"
        ));
    }
}

impl Surface for Svg {
    fn block(&mut self, area: Area, radius: f32, colour: Rgb) {
        let (r, start) =
            (short(radius), Point { x: area.left as f32 + radius, y: area.top as f32 });
        let [w, h] = [area.width(), area.height()].map(|side| short(side as f32 - 2.0 * radius));
        if radius == 0.0 {
            return self.path(format!("fill=\"{colour}\""), format_args!("M{start}h{w}v{h}h-{w}z"));
        }
        let arc = format!("a{r} {r} 0 0 1");
        self.path(
            format!("fill=\"{colour}\""),
            format_args!("M{start}h{w}{arc} {r} {r}v{h}{arc} -{r} {r}h-{w}{arc} -{r} -{r}v-{h}{arc} {r} -{r}z"),
        );
    }

    fn line(&mut self, points: &[Point], width: f32, colour: Rgb) {
        let points = fmt::from_fn(|f| points.iter().try_for_each(|point| write!(f, "{point} ")));
        let stroke = format!("fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\"");
        self.path(stroke, format_args!("M{points}"));
    }

    fn disc(&mut self, centre: Point, radius: f32, colour: Rgb) {
        let (r, d, start) =
            (short(radius), short(2.0 * radius), Point { x: centre.x - radius, ..centre });
        self.path(
            format!("fill=\"{colour}\""),
            format_args!("M{start}a{r} {r} 0 0 1 {d} 0a{r} {r} 0 0 1 -{d} 0z"),
        );
    }

    fn triangle(&mut self, [a, b, c]: [Point; 3], colour: Rgb) {
        self.path(format!("fill=\"{colour}\""), format_args!("M{a} {b} {c}z"));
    }

    fn label(&mut self, centre: Point, size: f32, text: &str, colour: Rgb) {
        // Browsers round up tiny font sizes, so the text is set large and scaled down.
        self.within(centre, size / 20.0, |svg| {
            let style = TextStyle { size: 20.0, is_bold: true, is_centred: true, colour };
            svg.text(Point { x: 0.0, y: 7.2 }, style, text);
        });
    }
}

/// An estimate of a character's width, as a share of the font's size.
fn ems(character: char) -> f32 {
    match character {
        'A'..='Z' => 0.75,
        _ if character.is_ascii() => 0.58,
        _ => 1.0,
    }
}

/// The lines of `text` when each has room for `width` ems.
pub fn wrapped(text: &str, width: f32) -> impl Iterator<Item = &str> {
    text.trim().lines().flat_map(move |paragraph| {
        let mut rest = Some(paragraph.trim());
        std::iter::from_fn(move || {
            let text = rest?;
            let (line, after) = text.split_at(first_line_length(text, width));
            rest = Some(after.trim_start()).filter(|after| !after.is_empty());
            Some(line.trim_end())
        })
    })
}

/// The length in bytes of the first line of `text`. A line ends at a space or before a Chinese
/// character, and within a word only if it must.
fn first_line_length(text: &str, width: f32) -> usize {
    let (mut used, mut last_break) = (0.0, None);
    for (index, character) in text.char_indices() {
        let may_begin_line = matches!(character, ' ' | '\u{3040}'..='\u{9FFF}');
        if may_begin_line && index > 0 {
            last_break = Some(index);
        }
        used += ems(character);
        if used > width && index > 0 {
            return last_break.unwrap_or(index);
        }
    }
    text.len()
}

#[test]
fn lines_break_between_words_and_never_before_a_stop() {
    let lines = |text| wrapped(text, 4.0).collect::<Vec<_>>();
    assert_eq!(
        lines("go to the exit\n\nunbreakable"),
        ["go to", "the", "exit", "", "unbrea", "kable"]
    );
    assert_eq!(lines("左手扶墙。走"), ["左手扶", "墙。走"]);
    assert!(lines(" \n").is_empty());
}
