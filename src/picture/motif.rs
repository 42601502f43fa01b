//! A word or a logo as walls, at any size.

use super::block_letters::block_word;
use super::drawing::Point;
use super::encode::{Fonts, Typesetter};
use super::logo::{Cutout, Inking};
use super::stencil::{LEAST_COVER, Stencil};
use super::svg::{Svg, TextStyle};
use super::{Logo, Rgb};
use crate::language::{Message, excerpt, message};
use crate::maze::{Area, Mask, Maze, Pos, Size, Square};

const MOST_LETTERS: usize = 60;
/// A letter is rendered at this many pixels to an em.
const EM: f32 = 120.0;
/// Strokes are thickened by this many pixels, first up and down and then to each side. A stroke two
/// squares thick stands out from the maze's walls.
const THICKENING: [isize; 2] = [1, 5];
/// Capitals stay legible when they are narrow, if they are tall enough.
const MOST_STRETCH: f32 = 1.7;
/// Below this many squares to an em, strokes run together.
const SMALLEST_LATIN: f32 = 7.0;
const SMALLEST_HAN: f32 = 11.0;
/// This many squares are left for the border, a corridor and a wall, so that the maze goes round the motif.
const SURROUND: usize = 3;
/// These scales are in percent of the room. The taller a motif is, the smaller it must be, or it
/// would leave no maze.
const SCALE_OF_ONE_LINE: usize = 100;
const SCALE_OF_LINES: usize = 90;
const SCALE_OF_SQUARE: usize = 70;
/// A line of a line drawing is a wall if it covers this share of a square.
const LINE_COVER: f32 = 0.2;
/// A hidden word is clearer in block letters than in a real font with fewer pixels to an em than this.
/// These sizes are for routes whose strokes are one pixel wide, and two.
const SMALLEST_HIDDEN_EM: [f32; 2] = [8.5, 12.0];
const GOOD_LATIN_EM: [f32; 2] = [10.5, 16.0];
const GOOD_HAN_EM: [f32; 2] = [20.0, 24.0];

#[derive(Clone, Debug)]
pub enum Motif {
    /// Lines of letters.
    Word {
        lines: Vec<Vec<Stencil>>,
        characters: Vec<Vec<char>>,
        is_latin: bool,
    },
    /// All that stands out of a picture.
    Logo(Stencil),
    Figure(Cutout),
}

/// How large a motif is and where, in percent of the room that a maze has for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub scale: usize,
    pub across: usize,
    pub down: usize,
}

impl Default for Placing {
    fn default() -> Self {
        Self { scale: 100, across: 50, down: 50 }
    }
}

/// Walls, and the square of the maze for their top left corner.
pub struct Placed {
    pub walls: Maze,
    pub at: Pos,
    pub is_legible: bool,
}

/// Each word has a line. Chinese has no spaces, so a longer run of it is folded into a square.
fn lines_of(text: &str) -> Vec<Vec<char>> {
    let mut lines = Vec::new();
    for word in text.split_whitespace() {
        let letters: Vec<_> = word.chars().collect();
        let is_folded = letters.len() > 2 && letters.iter().all(|&letter| is_wide(letter));
        let length = if is_folded { (letters.len() - 1).isqrt() + 1 } else { letters.len() };
        lines.extend(letters.chunks(length).map(<[char]>::to_vec));
    }
    lines
}

fn is_wide(letter: char) -> bool {
    letter >= '\u{2E80}'
}

fn letter_stencil(letter: char, typesetter: &Typesetter) -> Result<Option<Stencil>, Message> {
    let mut svg = Svg::new(2.0 * EM, 2.0 * EM);
    let style = TextStyle { size: EM, is_bold: true, is_centred: true, colour: Rgb([0; 3]) };
    svg.text(Point { x: EM, y: 1.4 * EM }, style, &letter.to_string());
    let pixels = typesetter.pixels(svg)?;
    let area = Area::of_size(pixels.size[0], pixels.size[1]);
    let is_dark =
        |pos: Pos| area.contains(pos) && pixels.rgb[3 * (pos.row * area.width() + pos.col)] < 128;
    let [down, across] = if is_wide(letter) { [0, 0] } else { THICKENING };
    let reach = [(0, 0), (-down, -across), (-down, across), (down, -across), (down, across)];
    Ok(Stencil::of(area, |pos| {
        reach.iter().any(|&(down, across)| is_dark(pos.shifted(down, across)))
    }))
}

impl Motif {
    /// `system_fonts` is called only if the text needs them.
    pub fn word(text: &str, system_fonts: fn(&str) -> Fonts) -> Result<Self, Message> {
        if text.chars().count() > MOST_LETTERS {
            return Err(message!("motif-too-long", most = MOST_LETTERS));
        }
        let typesetter = Typesetter::for_texts(&[text], system_fonts);
        let mut lines = Vec::new();
        for letters in lines_of(text) {
            let mut line = Vec::new();
            for letter in letters {
                line.extend(letter_stencil(letter, &typesetter)?);
            }
            if !line.is_empty() {
                lines.push(line);
            }
        }
        if !typesetter.missing().is_empty() {
            let missing: String = typesetter.missing().into_iter().collect();
            return Err(message!("motif-no-font", letters = excerpt(&missing, 20)));
        }
        if lines.is_empty() {
            return Err(message!("motif-no-word"));
        }
        Ok(Self::Word { lines, characters: lines_of(text), is_latin: !text.chars().any(is_wide) })
    }

    pub fn logo(logo: &Logo) -> Result<Self, Message> {
        logo.stencil().map(Self::Logo).ok_or(message!("motif-blank"))
    }

    pub fn figure(logo: &Logo, inking: Inking) -> Result<Self, Message> {
        logo.cutout(inking).map(Self::Figure).ok_or(message!("motif-blank"))
    }

    /// The pixels in which a hidden word is easy to read, if a stroke needs `stroke`. A picture has no such size.
    pub fn good_pixels(&self, stroke: usize) -> Option<Size> {
        let Self::Word { lines, is_latin, .. } = self else { return None };
        let (ems, stretch) =
            if *is_latin { (GOOD_LATIN_EM, MOST_STRETCH) } else { (GOOD_HAN_EM, 1.0) };
        let [width, height] = LetterLayout::of(lines, ems[stroke - 1], stretch).size;
        Some(Size { width, height })
    }

    pub fn usual_placing(&self) -> Placing {
        let scale = match self {
            Self::Word { lines, .. } if lines.len() > 1 => SCALE_OF_LINES,
            Self::Word { lines, .. } if lines[0].len() > 1 => SCALE_OF_ONE_LINE,
            _ => SCALE_OF_SQUARE,
        };
        Placing { scale, ..Placing::default() }
    }

    /// The motif as walls, with room for corridors around it.
    pub fn place(&self, maze: Size, placing: Placing) -> Result<Placed, Message> {
        let room = Room { grid: maze, margin: SURROUND, placing };
        let (walls, is_legible) =
            self.fit(room.most()).ok_or(message!("motif-no-room", size = maze))?;
        Ok(Placed { at: room.corner(&walls), walls, is_legible })
    }

    /// The squares of a maze that the motif's shape covers, and those of its features.
    pub fn shape(&self, maze: Size, placing: Placing) -> Option<[Mask; 2]> {
        let room = Room { grid: maze, margin: 1, placing };
        let Self::Figure(Cutout { shape, features, is_line_drawing, .. }) = self else {
            return Some([room.mask(&self.fit(room.most())?.0), Mask::empty(Area::default())]);
        };
        let [width, height] = fitted_size(shape, room.most())?;
        let least = if *is_line_drawing { LINE_COVER } else { LEAST_COVER };
        Some(
            [(shape, LEAST_COVER), (features, least)]
                .map(|(it, least)| room.mask(&it.even_walls(width, height, least))),
        )
    }

    /// The motif on a grid of few `pixels`, of which a stroke needs `stroke`, and whether it can be read.
    pub fn hidden(&self, pixels: Size, stroke: usize, placing: Placing) -> Option<(Mask, bool)> {
        let room = Room { grid: pixels, margin: 0, placing };
        let Self::Word { lines, characters, is_latin } = self else {
            return Some((room.mask(&self.fit(room.most())?.0), true));
        };
        let ([width, height], set) = (room.most(), fit_word(lines, *is_latin, room.most()));
        let em = set.as_ref().map_or(0.0, |(_, em)| *em);
        if em < SMALLEST_HIDDEN_EM[stroke - 1] {
            let settings = (stroke..=2 * stroke)
                .rev()
                .flat_map(|scale| [(scale, scale + 1), (scale, scale), (scale, scale.div_ceil(2))]);
            let mut words = settings.filter_map(|(scale, gap)| block_word(characters, scale, gap));
            if let Some(word) = words.find(|word| word.width() <= width && word.height() <= height)
            {
                return Some((room.mask(&word), true));
            }
        }
        Some((room.mask(&set?.0), em >= smallest_em(*is_latin) * (1.0 + stroke as f32) / 2.0))
    }

    /// The largest walls that fit, and whether they can be read.
    fn fit(&self, most: [usize; 2]) -> Option<(Maze, bool)> {
        match self {
            Self::Word { lines, is_latin, .. } => fit_word(lines, *is_latin, most)
                .map(|(walls, em)| (walls, em >= smallest_em(*is_latin))),
            Self::Logo(stencil) => fitted_size(stencil, most)
                .map(|[width, height]| (stencil.walls(width, height), true)),
            Self::Figure(Cutout { ink, is_line_drawing, .. }) => {
                let least = if *is_line_drawing { LINE_COVER } else { LEAST_COVER };
                fitted_size(ink, most)
                    .map(|[width, height]| (ink.even_walls(width, height, least), true))
            }
        }
    }
}

/// The part of a grid that a motif is placed in.
#[derive(Clone, Copy)]
struct Room {
    grid: Size,
    margin: usize,
    placing: Placing,
}

impl Room {
    fn sides(self) -> [usize; 2] {
        [self.grid.width, self.grid.height].map(|side| side.saturating_sub(2 * self.margin))
    }

    /// The width and the height that the motif may have.
    fn most(self) -> [usize; 2] {
        self.sides().map(|side| side * self.placing.scale / 100)
    }

    fn corner(self, walls: &Maze) -> Pos {
        let offset = |spare: usize, percent: usize| self.margin + (spare * percent + 50) / 100;
        let [width, height] = self.sides();
        Pos::new(
            offset(height - walls.height(), self.placing.down),
            offset(width - walls.width(), self.placing.across),
        )
    }

    /// The squares of the whole grid that `walls` cover in their place.
    fn mask(self, walls: &Maze) -> Mask {
        let (mut mask, corner) =
            (Mask::empty(Area::of_size(self.grid.width, self.grid.height)), self.corner(walls));
        for pos in walls.area().positions().filter(|&pos| !walls.is_open(pos)) {
            mask.set(Pos::new(corner.row + pos.row, corner.col + pos.col), true);
        }
        mask
    }
}

fn fitted_size(stencil: &Stencil, most: [usize; 2]) -> Option<[usize; 2]> {
    let sides = [stencil.frame.width() as f32, stencil.frame.height() as f32];
    let scale = (most[0] as f32 / sides[0]).min(most[1] as f32 / sides[1]);
    (most[0].min(most[1]) >= 3).then(|| sides.map(|side| squares(side, scale)))
}

fn smallest_em(is_latin: bool) -> f32 {
    if is_latin { SMALLEST_LATIN } else { SMALLEST_HAN }
}

fn squares(pixels: f32, scale: f32) -> usize {
    ((pixels * scale).round() as usize).max(1)
}

/// The largest setting that fits, and its squares to an em.
fn fit_word(lines: &[Vec<Stencil>], is_latin: bool, most: [usize; 2]) -> Option<(Maze, f32)> {
    let stretches: &[f32] = if is_latin { &[MOST_STRETCH, 1.35, 1.0] } else { &[1.0] };
    let largest_em = 2 * most[0].max(most[1]);
    for em in (8..=4 * largest_em).rev().map(|quarters| quarters as f32 / 4.0) {
        for &stretch in stretches {
            let setting = LetterLayout::of(lines, em, stretch);
            if setting.size[0] <= most[0] && setting.size[1] <= most[1] {
                return Some((setting.walls(), em));
            }
        }
    }
    None
}

/// Letters with their places in squares.
struct LetterLayout<'a> {
    letters: Vec<(&'a Stencil, Area)>,
    size: [usize; 2],
}

impl<'a> LetterLayout<'a> {
    /// Sets the lines at `em` squares to an em.
    fn of(lines: &'a [Vec<Stencil>], em: f32, stretch: f32) -> Self {
        let (across, down) = (em / EM, em / EM * stretch);
        let gap = squares(em, 0.14);
        let width_of = |letter: &Stencil| squares(letter.frame.width() as f32, across);
        let line_width = |line: &Vec<Stencil>| {
            line.iter().map(|letter| width_of(letter) + gap).sum::<usize>() - gap
        };
        let width = lines.iter().map(line_width).max().unwrap_or(0);
        let mut setting = Self { letters: Vec::new(), size: [width, 0] };
        let mut line_top = 0;
        for line in lines {
            let highest = line.iter().map(|letter| letter.frame.top).min().unwrap_or(0);
            let row = |pixel: usize| line_top + ((pixel - highest) as f32 * down).round() as usize;
            let mut left = (width - line_width(line)) / 2;
            for letter in line {
                let (top, right) = (row(letter.frame.top), left + width_of(letter));
                let bottom = row(letter.frame.bottom).max(top + 1);
                setting.letters.push((letter, Area { top, left, bottom, right }));
                setting.size[1] = setting.size[1].max(bottom);
                left = right + gap;
            }
            line_top = setting.size[1] + gap.max(2);
        }
        setting
    }

    fn walls(&self) -> Maze {
        let mut all = Maze::filled(self.size[0], self.size[1], Square::Floor);
        for (stencil, area) in &self.letters {
            let letter = stencil.walls(area.width(), area.height());
            for (pos, &square) in area.positions().zip(letter.squares()) {
                all.set(pos, square);
            }
        }
        all
    }
}

#[test]
fn a_word_comes_out_in_strokes_that_can_be_read() {
    let word = Motif::word("HE", |_| Fonts::new()).unwrap();
    let placed = word.place(Size { width: 21, height: 15 }, word.usual_placing()).unwrap();
    let rows = [
        "##...##..######",
        "##...##..##....",
        "##...##..##....",
        "#######..######",
        "#######..######",
        "##...##..##....",
        "##...##..##....",
        "##...##..######",
    ];
    assert_eq!(placed.walls, Maze::from_rows(&rows).unwrap());
}
