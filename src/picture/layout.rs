//! Where mazes go: on one sheet for the screen, or on pages for print.

use super::Palette;
use super::drawing::{Point, Surface as _};
use super::figure::{Answers, draw_answers, draw_maze, fitted_text};
use super::svg::{Svg, TextStyle};
use crate::format::{Document, Entry};
use crate::maze::Maze;

const HEADING: TextStyle =
    TextStyle { size: 18.0, is_bold: true, is_centred: false, colour: Palette::LIGHT.letter };
const BODY: TextStyle = TextStyle { size: 10.0, is_bold: false, ..HEADING };

const SHEET_MARGIN: f32 = 20.0;
const CAPTION_HEIGHT: f32 = 34.0;
const ANSWERS_WIDTH: f32 = 420.0;

/// A4, in points.
const PAGE: [f32; 2] = [595.0, 842.0];
const PAGE_MARGIN: f32 = 48.0;

fn squares(maze: &Maze) -> Point {
    Point { x: maze.width() as f32, y: maze.height() as f32 }
}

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

/// A worksheet, or with routes its answer key. Small mazes go two to a page.
pub fn pages(document: &Document, has_routes: bool) -> impl Iterator<Item = Svg> {
    let is_small = |entry: &Entry| entry.maze.height() <= 21 && entry.maze.width() <= 41;
    let per_page =
        if document.mazes.len() > 1 && document.mazes.iter().all(is_small) { 2 } else { 1 };
    let (left, width) = (PAGE_MARGIN, PAGE[0] - 2.0 * PAGE_MARGIN);
    let at = move |x: f32, y: f32| Point { x: left + x, y };
    let (first_slot, slot) = (112.0, (PAGE[1] - 112.0 - PAGE_MARGIN) / per_page as f32);
    document.mazes.chunks(per_page).enumerate().map(move |(page, entries)| {
        let mut svg = Svg::new(PAGE[0], PAGE[1]);
        let title = if document.title.trim().is_empty() { "Children of the Candy Corn" } else { &document.title };
        fitted_text(&mut svg, at(0.0, 64.0), width - 190.0, HEADING, title);
        if has_routes {
            svg.text(at(width - 75.0, 64.0), TextStyle { size: 13.0, ..HEADING }, "Answer key");
        } else {
            svg.text(at(width - 175.0, 64.0), BODY, "Name");
            svg.line(&[at(width - 143.0, 66.0), at(width, 66.0)], 0.7, BODY.colour);
        }
        svg.text(at(0.0, 85.0), BODY, "Go from S to E with your left hand on the wall, then your right, then by the shortest route.");
        svg.text(at(0.0, 99.0), BODY, "Count every square you stand on, with S, E and repeats.");
        svg.text(at(width / 2.0, PAGE[1] - 30.0), TextStyle { is_centred: true, ..BODY }, &(page + 1).to_string());

        for (place, entry) in entries.iter().enumerate() {
            let (top, size) = (first_slot + place as f32 * slot, squares(&entry.maze));
            fitted_text(&mut svg, at(0.0, top + 20.0), width, TextStyle { size: 14.0, ..HEADING }, &entry.label(page * per_page + place));
            let scale = (width / size.x).min((slot - 80.0) / size.y).min(34.0);
            let corner = at((width - size.x * scale) / 2.0, top + 30.0);
            svg.within(corner, scale, |svg| draw_maze(svg, &entry.maze, has_routes, &Palette::PRINT));
            let answers = if has_routes { Answers::Shown } else { Answers::Blanks };
            draw_answers(&mut svg, at(0.0, corner.y + size.y * scale + 28.0), width, &entry.maze, answers, &Palette::PRINT);
        }
        svg
    })
}
