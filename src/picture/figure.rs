//! A whole maze with its caption, as every exported picture shows it.

use super::artwork::{Artwork, FigureStyle, Look};
use super::draw_route_sample;
use super::drawing::{Point, Surface as _};
use super::paper::PageSetup;
use super::svg::{Svg, TextStyle};
use crate::format::Entry;
use crate::language::{Language, Message, message, say};
use crate::maze::Maze;
use crate::solve::{RouteKind, Show, Solver};

pub fn squares(maze: &Maze) -> Point {
    Point { x: maze.width() as f32, y: maze.height() as f32 }
}

/// What the user may choose about a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    /// Whether each route is drawn, in the order of `RouteKind`. With any, the picture gives the answer away.
    pub routes: [bool; 3],
    /// The width in pixels. With `None` it suits the mazes. A PDF ignores it.
    pub width: Option<u32>,
    /// What a GIF plays, and at how many squares a second.
    pub show: Show,
    pub speed: f64,
    /// The paper and the layout of a PDF.
    pub pages: PageSetup,
    /// Whether a PDF is a book, and not a worksheet.
    pub is_book: bool,
    /// A GIF ignores the look.
    pub look: Look,
}

impl Appearance {
    pub fn with_routes(has_routes: bool) -> Self {
        let (routes, pages) = ([has_routes; 3], PageSetup::default());
        Self {
            routes,
            width: None,
            show: Show::Race,
            speed: 8.0,
            pages,
            is_book: false,
            look: Look::default(),
        }
    }
}

/// Draws a maze from `corner`, in the room that its grid takes at `scale` units to a square.
pub fn draw_maze(svg: &mut Svg, corner: Point, scale: f32, entry: &Entry, style: FigureStyle) {
    let artwork = Artwork::new(entry, style);
    artwork.draw(svg, corner, artwork.scale_for(squares(&entry.maze) * scale));
}

/// Draws the counts of the routes that are shown, or blanks if none is, in a row `width` wide whose
/// baseline starts at `at`.
pub fn draw_answers(svg: &mut Svg, at: Point, width: f32, maze: &Maze, look: FigureStyle) {
    let FigureStyle { palette, language, routes, .. } = look;
    let counts = look.is_key().then(|| Solver::new().counts(maze));
    let style = TextStyle { size: 13.0, is_bold: false, is_centred: false, colour: palette.letter };
    let column = width / 3.0;
    let is_wanted = |&kind: &RouteKind| routes[kind as usize] || !look.is_key();
    for (place, kind) in RouteKind::ALL.into_iter().filter(is_wanted).enumerate() {
        let from = |x: f32, y: f32| at + Point { x: column * place as f32 + x, y };
        if let Some(counts) = counts {
            svg.within(from(0.0, -17.5), 26.0, |svg| draw_route_sample(svg, kind, palette));
            let text = format!("{} {}", say!(language, kind), counts.text(kind));
            svg.fitted_text(from(32.0, 0.0), column - 34.0, style, &text);
        } else {
            svg.text(from(0.0, 0.0), style, &say!(language, kind));
            svg.line(&[from(72.0, 2.0), from(column - 16.0, 2.0)], 0.7, palette.letter);
        }
    }
}

/// What is printed above the maze at `index`. Only an answer key may give the answer away.
pub fn caption(entry: &Entry, index: usize, is_key: bool) -> Message {
    if !is_key && gives_answer_away(&entry.name) {
        message!("maze-number", number = index + 1)
    } else {
        entry.label(index)
    }
}

/// A maze's heading on paper, which has its number and is the same in the answer key.
pub fn heading(entry: &Entry, index: usize) -> Message {
    let (number, name) = (index + 1, entry.name.trim());
    let has_its_number =
        name.split(|c: char| !c.is_ascii_digit()).any(|digits| digits == number.to_string());
    if name.is_empty() || gives_answer_away(name) {
        message!("maze-number", number)
    } else if has_its_number {
        name.to_owned().into()
    } else {
        message!("numbered-heading", number, name)
    }
}

/// `generate` puts a maze's seed in its name and `design` its target, in the language of the day.
pub fn gives_answer_away(name: &str) -> bool {
    let numbers: Vec<_> =
        name.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect();
    let seeds = numbers.iter().map(|seed| message!("seed-in-name", seed));
    let targets = numbers
        .array_windows()
        .map(|[left, right, shortest]| message!("goal-exactly", left, right, shortest));
    seeds
        .chain(targets)
        .any(|phrase| Language::ALL.iter().any(|&language| name.contains(&phrase.words(language))))
}
