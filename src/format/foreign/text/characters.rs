//! Grids with a character for each square. It may be doubled, or have spaces round it.

use super::alphabet::{Alphabet, tally};
use super::notation::{Line, RowNotation, characters, is_blank, shared_indent, stated_size};
use crate::format::Refusal;
use crate::format::foreign::SymbolGrid;
use crate::format::foreign::conventions::may_be_marker;
use crate::format::source::Form;

/// Where squares are spaced out, one begins this many characters after the last.
const PITCHES: [usize; 3] = [2, 3, 4];

pub struct Characters(Alphabet);

impl Characters {
    pub fn detect(sample: &[&str]) -> Option<Self> {
        let unquoted = sample.iter().filter(|line| !is_quoted(line) && !is_size(line));
        Alphabet::of(unquoted.map(|line| characters(line.trim_end()))).map(Self)
    }
}

fn is_size(line: &str) -> bool {
    stated_size(line).is_some() && !line.trim().contains("  ")
}

/// Says whether the line is a string in source code.
fn is_quoted(line: &str) -> bool {
    let end = line.trim_end_matches([',', '+', ' ', ';', ']', '}', ')']);
    ['"', '\''].iter().any(|&quote| end.ends_with(quote) && line.matches(quote).count() == 2)
}

impl RowNotation for Characters {
    fn is_row(&self, line: &str) -> bool {
        let cells = self.cells(line);
        let could_be_row = cells.len() == self.0.width && cells.iter().all(|cell| self.0.has(cell));
        (could_be_row || !is_size(line)) && !is_quoted(line) && self.0.is_row(&cells)
    }

    fn is_floor(&self, line: &str) -> bool {
        self.0.has_blank_floor() && line.chars().count() >= self.0.width
    }

    fn grid(&self, lines: &[Line]) -> Result<SymbolGrid, Refusal> {
        let indent = shared_indent(lines);
        let row = |line| self.cells(line).into_iter().skip(indent).collect::<Vec<_>>();
        let rows = || lines.iter().map(|&(number, line)| (number, row(line)));
        let is_spaced = |pitch: &usize| {
            let is_gap = |(at, cell): (usize, &&str)| at % pitch == 0 || is_blank(cell);
            rows().all(|(_, cells)| cells.iter().enumerate().all(is_gap))
        };
        let longest = rows().map(|(_, cells)| cells.len()).max().unwrap_or(0);
        let spacing =
            PITCHES.into_iter().rev().find(|pitch| longest > 2 * pitch && is_spaced(pitch));
        let is_doubled = spacing.is_none() && longest > 4 && is_doubled(rows().map(|it| it.1));
        let pitch = spacing.unwrap_or(if is_doubled { 2 } else { 1 });
        let width = longest.div_ceil(pitch);

        let squares = |cells: Vec<_>| cells.chunks(pitch).map(square).collect::<Vec<_>>();
        let has_blank_floor =
            self.0.has_blank_floor() && rows().any(|(_, cells)| squares(cells).contains(&""));
        let padded = rows().map(|(number, cells)| {
            let mut squares = squares(cells);
            if has_blank_floor {
                squares.resize(width, "");
            }
            (number, squares)
        });
        let form = if is_doubled { Form::DoubledCharacters } else { Form::Characters };
        let columns = (0..width).map(|square| indent + square * pitch + 1).collect();
        Ok(SymbolGrid { columns, ..SymbolGrid::of_text(form, padded)? })
    }
}

/// What some characters stand for together: the marker, if one of them is.
fn square<'a>(cells: &[&'a str]) -> &'a str {
    let mut filled = cells.iter().copied().filter(|cell| !is_blank(cell));
    match (filled.next(), filled.next()) {
        (_, Some(second)) if may_be_marker(second) => second,
        (first, _) => first.unwrap_or(""),
    }
}

/// Says whether each character always comes in the same pair, as in `██` or `[]`.
fn is_doubled<'a>(rows: impl Iterator<Item = Vec<&'a str>>) -> bool {
    let (mut pairs, mut wall, mut is_plain) = (Vec::<[&str; 2]>::new(), "", false);
    for cells in rows {
        if wall.is_empty() {
            wall = tally(cells.iter().copied()).first().map_or("", |&(cell, _)| cell);
        }
        is_plain |= matches!(cells[..], [a, b, c, ..] if a == wall && b == wall && c != wall);
        for chunk in cells.chunks(2) {
            let pair = [chunk[0].trim(), chunk.get(1).map_or("", |cell| cell.trim())];
            let is_marker = pair.iter().any(|&it| it != wall && may_be_marker(it));
            is_plain |= is_marker && pair[0] == pair[1];
            if pairs.contains(&pair) || (is_marker && !pair.contains(&wall)) {
                continue;
            }
            let is_used = |cell: &&str| !cell.is_empty() && pairs.as_flattened().contains(cell);
            if pair.iter().any(is_used) {
                return false;
            }
            pairs.push(pair);
        }
    }
    // The judge's own rows are taken as they are, unless the doubling is plain.
    let is_paired = |pair: &[&str; 2]| pair.contains(&wall) && !pair.contains(&"");
    pairs.iter().any(is_paired) && (wall != "#" || is_plain)
}
