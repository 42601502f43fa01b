//! A whole maze with its caption, as every exported picture shows it.

use super::drawing::{Point, Surface as _, draw_floor, draw_marker, draw_walls};
use super::paper::PageSetup;
use super::raster::Raster;
use super::svg::{Svg, TextStyle};
use super::{Palette, Pen, draw_route, draw_route_sample, png_of_pixels};
use crate::format::Entry;
use crate::language::{Language, Message, message, say};
use crate::maze::Maze;
use crate::solve::{JUDGE_SIDES, Markers, RouteKind, Show, Solver, Survey};

/// A longer side would make millions of shapes, each smaller than a pixel.
const LARGEST_DRAWN_SIDE: usize = 256;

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
}

impl Appearance {
    pub fn with_routes(has_routes: bool) -> Self {
        let (routes, pages) = ([has_routes; 3], PageSetup::default());
        Self { routes, width: None, show: Show::Race, speed: 8.0, pages }
    }
}

/// How mazes are drawn.
#[derive(Clone, Copy)]
pub struct FigureStyle {
    /// Whether each route is drawn, in the order of `RouteKind`.
    pub routes: [bool; 3],
    /// Whether there is so much to draw that only mazes of the judge's size get shapes.
    pub is_crowded: bool,
    pub palette: &'static Palette,
    pub language: Language,
}

impl FigureStyle {
    pub fn is_key(self) -> bool {
        self.routes.contains(&true)
    }
}

/// Draws a maze from the origin, with a square as the unit.
pub fn draw_maze(svg: &mut Svg, maze: &Maze, look: FigureStyle) {
    let FigureStyle { is_crowded, palette, .. } = look;
    let mut solver = Solver::new();
    let (routes, markers) =
        (look.is_key().then(|| solver.routes(maze)).flatten(), Markers::of(maze));
    let side = maze.width().max(maze.height());
    if side <= if is_crowded { *JUDGE_SIDES.end() } else { LARGEST_DRAWN_SIDE } {
        draw_floor(svg, maze.area(), true, palette);
        draw_walls(svg, maze, maze.area(), palette);
        if let Some(routes) = &routes {
            for kind in RouteKind::ALL.into_iter().filter(|&kind| look.routes[kind as usize]) {
                draw_route(svg, routes[kind as usize].steps(), Pen::among(routes, kind, palette));
            }
        }
    } else {
        let mut pixels = Raster::walls(maze, maze.area(), 1).shaded(palette);
        if let Some(routes) = &routes {
            let survey = Survey::of(maze, markers.starts[0], Some(routes), &mut solver);
            let visits = Raster::visits(&survey, maze, maze.area(), 1);
            visits.overlay(&mut pixels, look.routes, palette);
        }
        let bytes: Vec<u8> = pixels.iter().flat_map(|pixel| pixel.0).collect();
        let png = png_of_pixels([maze.width(), maze.height()], &bytes, &[]);
        svg.image(maze.area(), &png.unwrap_or_default());
    }
    for &pos in markers.starts.iter().chain(&markers.exits) {
        draw_marker(svg, pos, maze.get(pos), (side as f32 / 80.0).max(1.0), palette);
    }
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
