//! A class's answers as a printed table, with a row for each student. Lengths are in points.

use std::ops::Range;

use super::Palette;
use super::drawing::Surface as _;
use super::paper::{BODY, Paper, at};
use super::svg::{Svg, TextStyle};
use crate::language::{Language, say};
use crate::solve::{Counts, RouteKind};

/// A longer sheet goes on in another table.
const MAZES_ACROSS: usize = 5;
const OWNER_WIDTH: f32 = 150.0;
const WIDEST_COLUMN: f32 = 100.0;
const HEADINGS_LINE: f32 = 108.0;
const ROW_HEIGHT: f32 = 14.0;
const CELL: TextStyle = TextStyle { size: 9.0, ..BODY };

pub struct KeyRow {
    pub owner: String,
    /// The student's answer for each maze.
    pub answers: Vec<Counts>,
}

pub fn key_pages(
    title: &str,
    rows: &[KeyRow],
    paper: Paper,
    language: Language,
) -> impl Iterator<Item = Svg> {
    let mazes = rows.iter().map(|row| row.answers.len()).max().unwrap_or(0);
    let rows_a_page = ((paper.bottom() - HEADINGS_LINE) / ROW_HEIGHT) as usize;
    let mut parts = Vec::new();
    for rows in rows.chunks(rows_a_page) {
        for first in (0..mazes).step_by(MAZES_ACROSS) {
            parts.push((rows, first..mazes.min(first + MAZES_ACROSS)));
        }
    }
    let pages = parts.len();
    (1..).zip(parts).map(move |(number, (rows, mazes))| {
        let mut svg = paper.page(title, number, pages, language);
        paper.mark_as_key(&mut svg, language);
        svg.text(at(0.0, 85.0), BODY, &say!(language, "key-order"));
        draw_table(&mut svg, rows, mazes, paper.width(), language);
        svg
    })
}

fn draw_table(svg: &mut Svg, rows: &[KeyRow], mazes: Range<usize>, width: f32, language: Language) {
    let column = ((width - OWNER_WIDTH) / mazes.len() as f32).min(WIDEST_COLUMN);
    let left_of = |maze: usize| width - (mazes.end - maze) as f32 * column;
    let rule = |svg: &mut Svg, baseline: f32, colour| {
        svg.line(&[at(0.0, baseline + 4.0), at(width, baseline + 4.0)], 0.5, colour);
    };
    let bold = TextStyle { is_bold: true, ..CELL };
    svg.text(at(0.0, HEADINGS_LINE), bold, &say!(language, "key-student"));
    for maze in mazes.clone() {
        let heading = say!(language, "maze-number", number = maze + 1);
        svg.text(at(left_of(maze), HEADINGS_LINE), bold, &heading);
    }
    rule(svg, HEADINGS_LINE, BODY.colour);
    for (index, row) in rows.iter().enumerate() {
        let baseline = HEADINGS_LINE + (index + 1) as f32 * ROW_HEIGHT;
        svg.fitted_text(at(0.0, baseline), left_of(mazes.start) - 8.0, CELL, &row.owner);
        for (maze, counts) in row.answers.iter().enumerate().take(mazes.end).skip(mazes.start) {
            let text = RouteKind::ALL.map(|kind| counts.text(kind).to_string()).join(", ");
            svg.fitted_text(at(left_of(maze), baseline), column - 4.0, CELL, &text);
        }
        rule(svg, baseline, Palette::PRINT.grid);
    }
}
