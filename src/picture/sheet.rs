//! Mazes side by side, for the screen.

use super::Palette;
use super::drawing::Point;
use super::figure::{Answers, FigureStyle, caption, draw_answers, draw_maze, squares};
use super::svg::{HEADING, Svg};
use crate::format::Entry;
use crate::language::{Language, say};
use crate::maze::Maze;

/// Past this many squares, large mazes are drawn as pixels. With routes, so many are about 50 MB of SVG.
const MOST_SQUARES_AS_SHAPES: usize = 500_000;
const SHEET_MARGIN: f32 = 20.0;
const CAPTION_HEIGHT: f32 = 34.0;
const ANSWERS_WIDTH: f32 = 420.0;

/// Lays all the mazes out in rows and columns. Lengths are in pixels.
pub fn sheet(mazes: &[Entry], routes: [bool; 3], language: Language, longest_side: f32) -> Svg {
    let has_routes = routes.contains(&true);
    let columns = (mazes.len() as f32).sqrt().ceil().max(1.0) as usize;
    let largest = |side: fn(&Maze) -> usize| {
        mazes.iter().map(|entry| side(&entry.maze)).max().unwrap_or(1) as f32
    };
    let (widest, tallest) = (largest(Maze::width), largest(Maze::height));
    let scale = (longest_side / columns as f32 / widest.max(tallest)).min(32.0);
    let scale = if scale >= 1.0 { scale.floor() } else { scale };
    let is_captioned = mazes.len() > 1 || mazes.iter().any(|entry| !entry.name.is_empty());
    let above = if is_captioned { CAPTION_HEIGHT } else { 0.0 };
    let (below, narrowest) =
        if has_routes { (CAPTION_HEIGHT, ANSWERS_WIDTH) } else { (0.0, above * 5.0) };
    let width = (widest * scale).max(narrowest).ceil();

    let is_crowded = mazes.iter().map(|entry| entry.maze.squares().len()).sum::<usize>()
        > MOST_SQUARES_AS_SHAPES;
    let look = FigureStyle { routes, is_crowded, palette: &Palette::LIGHT, language };
    let answers = if has_routes { Answers::Shown } else { Answers::None };
    let answers_width = width.min(ANSWERS_WIDTH * 1.2);

    let mut svg = Svg::new(SHEET_MARGIN + columns as f32 * (width + SHEET_MARGIN), SHEET_MARGIN);
    for (row, entries) in mazes.chunks(columns).enumerate() {
        let top = svg.size[1] + above;
        for (column, entry) in entries.iter().enumerate() {
            let at = |y| Point { x: SHEET_MARGIN + column as f32 * (width + SHEET_MARGIN), y };
            let bottom = top + squares(&entry.maze).y * scale;
            if is_captioned {
                let label = say!(language, caption(entry, row * columns + column, has_routes));
                svg.fitted_text(at(top - 13.0), width, HEADING, &label);
            }
            svg.within(at(top), scale, |svg| draw_maze(svg, &entry.maze, look));
            draw_answers(&mut svg, at(bottom + 26.0), answers_width, &entry.maze, answers, look);
            svg.size[1] = svg.size[1].max((bottom + below + SHEET_MARGIN).ceil());
        }
    }
    svg
}
