//! A user's picture, and what in it is ink, outline and detail.

use std::collections::BTreeMap;

use super::Rgb;
use super::encode::png_in_layout;
use super::stencil::Stencil;
use crate::format::{Pixels, distance};
use crate::language::Message;
use crate::maze::{Area, Mask, Pos};

/// A larger picture is thinned out. This is still many pixels to a square of any maze that shows a logo.
const LONGEST_SIDE: usize = 1024;
/// Less than this, out of 255, is the grain of paper or of JPEG.
const FAINTEST_INK: u8 = 24;
const WHITE: Rgb = Rgb([255; 3]);
/// A detail differs from the body's colour by at least this much, out of 255. Shading differs by less.
const FAINTEST_DETAIL: u8 = 80;
/// Details cover at most this percentage of a figure. More than that is a second colour of its body.
const MOST_DETAIL: usize = 35;
/// A picture is a line drawing if its ink covers less than this percentage of what it encloses.
const MOST_LINE_INK: usize = 42;
/// An inverted figure that would keep less than this percentage of itself is inverted with its background.
const LEAST_INVERTED: usize = 4;

/// What of a picture is taken for ink.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Inking {
    /// Ink is what has at least this percentage of the picture's strongest contrast in brightness with the
    /// background. With `None`, it is all that stands out, less any details inside, such as a face.
    pub threshold: Option<usize>,
    /// Whether ink and gaps are exchanged within the figure's outline.
    pub is_inverted: bool,
}

/// A picture's figure.
#[derive(Clone, Debug)]
pub struct Cutout {
    pub ink: Stencil,
    /// All that the ink encloses. It has the frame of `ink`, and so has `features`.
    pub shape: Stencil,
    /// What corridors in the shape go round: its holes and details, or the lines of a line drawing.
    pub features: Stencil,
    pub is_line_drawing: bool,
}

/// A picture as it looks on paper of some colour.
struct Print<'a> {
    logo: &'a Logo,
    paper: Rgb,
    background: Rgb,
    /// The pixels that stand out from the background.
    ink: Mask,
}

/// A user's picture, to trace or to turn into walls.
#[derive(Debug)]
pub struct Logo {
    pub width: usize,
    pub height: usize,
    /// Each pixel's red, green, blue and opacity, in reading order.
    pub colours: Vec<[u8; 4]>,
}

impl Logo {
    pub fn decode(bytes: &[u8]) -> Result<Self, Message> {
        Ok(Self::of(&Pixels::decode(bytes)?))
    }

    pub fn of(pixels: &Pixels) -> Self {
        let step = pixels.width.max(pixels.height).div_ceil(LONGEST_SIDE).max(1);
        let row = |y| (0..pixels.width).step_by(step).map(move |x| pixels.with_opacity(x, y));
        Self {
            width: pixels.width.div_ceil(step),
            height: pixels.height.div_ceil(step),
            colours: (0..pixels.height).step_by(step).flat_map(row).collect(),
        }
    }

    /// The picture as a PNG file, at the size that it was thinned to.
    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        png_in_layout(
            [self.width, self.height],
            png::ColorType::Rgba,
            self.colours.as_flattened(),
            &[],
        )
    }

    /// All that stands out from the background, details included.
    pub fn stencil(&self) -> Option<Stencil> {
        let ink = self.print()?.ink;
        Stencil::of(ink.area(), |pos| ink.has(pos))
    }

    /// It is `None` if nothing is ink.
    pub fn cutout(&self, inking: Inking) -> Option<Cutout> {
        let print = self.print()?;
        let (area, whole) = (print.ink.area(), filled(&print.ink));
        let mut ink = match inking.threshold {
            Some(threshold) => print.ink_above(threshold),
            None => print.without_details(&whole),
        };
        if inking.is_inverted {
            let gaps = Mask::of(area, |pos| whole.has(pos) && !ink.has(pos));
            let has_gaps = 100 * gaps.count() >= LEAST_INVERTED * whole.count();
            ink = if has_gaps { gaps } else { Mask::of(area, |pos| !ink.has(pos)) };
        }
        let (stencil, shape) = (Stencil::of(area, |pos| ink.has(pos))?, filled(&ink));
        let is_line_drawing = 100 * ink.count() < MOST_LINE_INK * shape.count();
        Some(Cutout {
            features: Stencil::within(stencil.frame, |pos| {
                shape.has(pos) && ink.has(pos) == is_line_drawing
            }),
            shape: Stencil::within(stencil.frame, |pos| shape.has(pos)),
            ink: stencil,
            is_line_drawing,
        })
    }

    /// A white logo on nothing shows only on black paper.
    fn print(&self) -> Option<Print<'_>> {
        self.print_on(WHITE).or_else(|| self.print_on(Rgb([0; 3])))
    }

    fn print_on(&self, paper: Rgb) -> Option<Print<'_>> {
        let area = Area::of_size(self.width, self.height);
        let background = commonest(area.border().map(|pos| self.colour(pos, paper)))?;
        let strengths: Vec<_> =
            area.positions().map(|pos| distance(self.colour(pos, paper).0, background.0)).collect();
        let least = (strengths.iter().max()? / 3).max(FAINTEST_INK);
        let ink = Mask::of(area, |pos| strengths[pos.row * self.width + pos.col] >= least);
        (ink.count() > 0).then_some(Print { logo: self, paper, background, ink })
    }

    fn colour(&self, pos: Pos, paper: Rgb) -> Rgb {
        match self.colours[pos.row * self.width + pos.col] {
            [red, green, blue, 255] => Rgb([red, green, blue]),
            [red, green, blue, opacity] => paper.towards(Rgb([red, green, blue]), opacity),
        }
    }
}

impl Print<'_> {
    fn colour(&self, pos: Pos) -> Rgb {
        self.logo.colour(pos, self.paper)
    }

    fn ink_above(&self, threshold: usize) -> Mask {
        let brightness = |Rgb([red, green, blue]): Rgb| {
            3 * usize::from(red) + 6 * usize::from(green) + usize::from(blue)
        };
        let contrast = |pos| brightness(self.colour(pos)).abs_diff(brightness(self.background));
        let strongest = self.ink.positions().map(contrast).max().unwrap_or(0);
        Mask::of(self.ink.area(), |pos| 100 * contrast(pos) >= threshold * strongest)
    }

    /// The ink, less the patches of another colour that its main colour surrounds.
    fn without_details(&self, whole: &Mask) -> Mask {
        let area = self.ink.area();
        // A sample is enough to find the main colour.
        let body = commonest(self.ink.positions().step_by(7).map(|pos| self.colour(pos)))
            .unwrap_or(self.background);
        let is_other =
            |pos| !self.ink.has(pos) || distance(self.colour(pos).0, body.0) >= FAINTEST_DETAIL;
        let details = Mask::of(area, is_other).enclosed();
        let are_few = 100 * details.count() <= MOST_DETAIL * whole.count();
        Mask::of(area, |pos| self.ink.has(pos) && !(are_few && details.has(pos)))
    }
}

/// `ink` with its holes filled.
fn filled(ink: &Mask) -> Mask {
    let holes = Mask::of(ink.area(), |pos| !ink.has(pos)).enclosed();
    Mask::of(ink.area(), |pos| ink.has(pos) || holes.has(pos))
}

/// The first colour of the largest group of like colours.
fn commonest(colours: impl Iterator<Item = Rgb>) -> Option<Rgb> {
    let mut tally = BTreeMap::new();
    for seen in colours {
        tally.entry(seen.0.map(|channel| channel / 32)).or_insert((0, seen)).0 += 1;
    }
    Some(tally.into_values().max_by_key(|&(times, _)| times)?.1)
}

#[test]
fn a_face_is_kept_apart_from_the_body_by_itself_or_by_a_threshold() {
    use crate::fixtures::maze;

    let cutout = |rows: [&str; 7], inking| {
        let colour = |at: usize| match rows[at / 70 / 10].as_bytes()[at % 70 / 10] {
            b'o' => [245, 130, 32, 255],
            b'#' => [0, 0, 0, 255],
            _ => [255; 4],
        };
        Logo { width: 70, height: 70, colours: (0..70 * 70).map(colour).collect() }
            .cutout(inking)
            .unwrap()
    };
    let face = ["       ", " ooooo ", " o#o#o ", " ooooo ", " o###o ", " ooooo ", "       "];
    let body = maze("##### #.#.# ##### #...# #####");
    let plain = cutout(face, Inking::default());
    assert_eq!(plain.ink.walls(5, 5), body);
    assert_eq!(plain.features.walls(5, 5), maze("..... .#.#. ..... .###. ....."));
    let dark = Inking { threshold: Some(70), is_inverted: false };
    assert_eq!(cutout(face, dark).ink.walls(3, 3), maze("#.# ... ###"));
    assert_eq!(cutout(face, Inking { is_inverted: true, ..dark }).ink.walls(5, 5), body);
    assert!(!plain.is_line_drawing);
}

#[test]
fn a_logo_is_whatever_stands_out_from_its_background() {
    let (yellow, white, navy, nothing) = ([255, 230, 0, 255], [255; 4], [0, 0, 90, 255], [0; 4]);
    for (ink, background) in [(yellow, white), (white, navy), (white, nothing), (navy, nothing)] {
        let is_ink = |row, col| {
            (50..350).contains(&row) && (50..350).contains(&col) && (row >= 250 || col < 150)
        };
        let colours = (0..400 * 400)
            .map(|at| if is_ink(at / 400, at % 400) { ink } else { background })
            .collect();
        let stencil = Logo { width: 400, height: 400, colours }.stencil().unwrap();
        assert_eq!(stencil.walls(3, 3), crate::fixtures::maze("#.. #.. ###"));
    }
}
