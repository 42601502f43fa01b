//! Pages for print. Lengths are in points.

use super::Palette;
use super::caption::caption;
use super::drawing::{Point, Surface as _};
use super::figure::{Answers, HEADING, Look, draw_answers, draw_maze, fitted_text, squares};
use super::svg::{Svg, TextStyle};
use crate::format::Document;
use crate::language::{Language, say};
use crate::maze::Maze;

/// A4.
const PAGE: [f32; 2] = [595.0, 842.0];
const MARGIN: f32 = 48.0;
const WIDTH: f32 = PAGE[0] - 2.0 * MARGIN;
const BELOW_HEADER: f32 = 112.0;
const BODY: TextStyle = TextStyle { size: 10.0, is_bold: false, ..HEADING };

/// `x` is from the left margin.
fn at(x: f32, y: f32) -> Point {
    Point { x: MARGIN + x, y }
}

/// A worksheet, or with routes its answer key. Small mazes go two to a page.
pub fn pages(
    document: &Document,
    routes: [bool; 3],
    language: Language,
) -> impl Iterator<Item = Svg> {
    let is_small = |maze: &Maze| maze.height() <= 21 && maze.width() <= 41;
    let per_page = if document.mazes.len() > 1 && document.grids().all(is_small) { 2 } else { 1 };
    let height = (PAGE[1] - BELOW_HEADER - MARGIN) / per_page as f32;
    let look = Look { routes, is_crowded: false, palette: &Palette::PRINT, language };
    let mut entries = document.mazes.iter().enumerate();
    (0..document.mazes.len().div_ceil(per_page)).map(move |page| {
        let mut svg = blank_page(&document.title, page + 1, look);
        for (index, entry) in entries.by_ref().take(per_page) {
            let top = BELOW_HEADER + (index % per_page) as f32 * height;

            let style = TextStyle { size: 14.0, ..HEADING };
            fitted_text(
                &mut svg,
                at(0.0, top + 20.0),
                WIDTH,
                style,
                &say!(language, caption(entry, index, look.is_key())),
            );
            draw_exercise(&mut svg, &entry.maze, top + 30.0, height - 80.0, look);
        }
        svg
    })
}

fn blank_page(title: &str, number: usize, look: Look) -> Svg {
    let language = look.language;
    let mut svg = Svg::new(PAGE[0], PAGE[1]);
    let title = if title.trim().is_empty() { &say!(language, "worksheet-title") } else { title };
    fitted_text(&mut svg, at(0.0, 64.0), WIDTH - 190.0, HEADING, title);
    if look.is_key() {
        svg.text(
            at(WIDTH - 75.0, 64.0),
            TextStyle { size: 13.0, ..HEADING },
            &say!(language, "worksheet-key"),
        );
    } else {
        svg.text(at(WIDTH - 175.0, 64.0), BODY, &say!(language, "worksheet-name"));
        svg.line(&[at(WIDTH - 143.0, 66.0), at(WIDTH, 66.0)], 0.7, BODY.colour);
    }
    svg.text(at(0.0, 85.0), BODY, &say!(language, "worksheet-task"));
    svg.text(at(0.0, 99.0), BODY, &say!(language, "worksheet-counting"));
    let centred = TextStyle { is_centred: true, ..BODY };
    svg.text(at(WIDTH / 2.0, PAGE[1] - 30.0), centred, &number.to_string());
    svg
}

/// A maze of at most `height`, with its counts or their blanks below.
fn draw_exercise(svg: &mut Svg, maze: &Maze, top: f32, height: f32, look: Look) {
    let size = squares(maze);
    let scale = (WIDTH / size.x).min(height / size.y).min(34.0);
    let corner = at((WIDTH - size.x * scale) / 2.0, top);

    svg.within(corner, scale, |svg| draw_maze(svg, maze, look));
    let answers = if look.is_key() { Answers::Shown } else { Answers::Blanks };
    draw_answers(svg, at(0.0, top + size.y * scale + 28.0), WIDTH, maze, answers, look);
}

#[test]
fn a_worksheet_has_no_seed_on_it() {
    let document =
        Document::from_iter([crate::format::Entry::named("Prim, seed 987654", Maze::room(5, 5))]);
    let page = |is_key| pages(&document, [is_key; 3], Language::English).next().unwrap().finish();
    assert!(page(true).contains("987654") && !page(false).contains("987654"));
}
