//! Mazes side by side, for the screen.

use super::Palette;
use super::drawing::Point;
use super::figure::{Answers, HEADING, draw_answers, draw_maze, fitted_text, squares};
use super::svg::Svg;
use crate::format::Entry;
use crate::maze::Maze;

const SHEET_MARGIN: f32 = 20.0;
const CAPTION_HEIGHT: f32 = 34.0;
const ANSWERS_WIDTH: f32 = 420.0;

/// All the mazes in rows and columns, in pixels.
pub fn sheet(mazes: &[Entry], has_routes: bool, longest_side: f32) -> Svg {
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

    let mut svg = Svg::new(SHEET_MARGIN + columns as f32 * (width + SHEET_MARGIN), SHEET_MARGIN);
    for (row, entries) in mazes.chunks(columns).enumerate() {
        let top = svg.size[1] + above;
        for (column, entry) in entries.iter().enumerate() {
            let (x, size) = (
                SHEET_MARGIN + column as f32 * (width + SHEET_MARGIN),
                squares(&entry.maze) * scale,
            );
            if is_captioned {
                fitted_text(
                    &mut svg,
                    Point { x, y: top - 13.0 },
                    width,
                    HEADING,
                    &entry.label(row * columns + column),
                );
            }
            svg.within(Point { x, y: top }, scale, |svg| {
                draw_maze(svg, &entry.maze, has_routes, &Palette::LIGHT)
            });
            let (at, answers) = (
                Point { x, y: top + size.y + 26.0 },
                if has_routes { Answers::Shown } else { Answers::None },
            );
            draw_answers(
                &mut svg,
                at,
                width.min(ANSWERS_WIDTH * 1.2),
                &entry.maze,
                answers,
                &Palette::LIGHT,
            );
            svg.size[1] = svg.size[1].max((top + size.y + below + SHEET_MARGIN).ceil());
        }
    }
    svg
}
