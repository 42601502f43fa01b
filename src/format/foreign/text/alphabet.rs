//! Telling rows from prose, whatever their symbols: rows are equally long, and nearly all of two symbols.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::notation::{MOST_CELLS, is_blank};
use crate::format::foreign::conventions::may_be_marker;

const FEWEST_CELLS: usize = 3;
/// The two commonest symbols make up at least this percentage of the cells. A drawn route or a tiny
/// maze brings it down.
const LEAST_PERCENT: usize = 60;
const MOST_COMMON: usize = 8;

pub struct Alphabet {
    /// The width of the rows that the alphabet was learned from.
    pub width: usize,
    /// The symbols that repeat, with the commonest first. A blank is empty.
    common: Vec<String>,
}

impl Alphabet {
    /// Learns from the largest set of equally long lines that could be rows.
    pub fn of<'a>(lines: impl Iterator<Item = Vec<&'a str>>) -> Option<Self> {
        let mut by_width = BTreeMap::<usize, Vec<Vec<&str>>>::new();
        for cells in lines.filter(|cells| filled_part(cells).len() >= FEWEST_CELLS) {
            if !counts_up(&cells) && !is_answer(&cells) {
                by_width.entry(cells.len()).or_default().push(cells);
            }
        }
        let mut sets: Vec<_> = by_width.into_iter().filter(|(_, rows)| rows.len() > 1).collect();
        sets.sort_by_key(|(width, rows)| Reverse(width * rows.len()));
        sets.into_iter().find_map(|(width, rows)| {
            let counted = tally(rows.iter().flat_map(|cells| filled_part(cells)).copied());
            let all: usize = counted.iter().map(|&(_, count)| count).sum();
            let [(_, first), (_, second), ..] = counted[..] else { return None };
            let repeated = counted.iter().take(MOST_COMMON).filter(|&&(_, count)| count > 1);
            let common = repeated.map(|&(cell, _)| cell.to_owned()).collect();
            ((first + second) * 100 >= all * LEAST_PERCENT).then_some(Self { width, common })
        })
    }

    pub fn commonest_two(&self) -> &[String] {
        &self.common[..self.common.len().min(2)]
    }

    pub fn has(&self, cell: &str) -> bool {
        self.common.iter().any(|it| it == cell.trim())
    }

    pub fn has_blank_floor(&self) -> bool {
        self.common.iter().take(3).any(String::is_empty)
    }

    pub fn is_row(&self, cells: &[&str]) -> bool {
        let (mut filled, mut known, mut markers) = (0, 0, 0);
        for &cell in cells.iter().filter(|cell| !is_blank(cell)) {
            filled += 1;
            if self.has(cell) {
                known += 1;
            } else if may_be_marker(cell) {
                markers += 1;
            }
        }
        if filled == 0 || counts_up(cells) {
            return false;
        }
        if cells.len() == self.width {
            // A row may be all floor, or all route, between the two doors.
            let is_between_doors = self.has_blank_floor() && filled <= 2 && !is_blank(cells[0]);
            // In the narrowest maze, the one square between them may be the only floor.
            return is_between_doors || self.width == FEWEST_CELLS || known * 3 >= filled;
        }
        // Editors trim the blanks that lead to a gap on the right.
        let is_long_enough = cells.len() >= FEWEST_CELLS || self.has_blank_floor();
        is_long_enough && known > 0 && (known + markers) * 3 >= filled * 2
    }
}

/// Counts each different cell. The commonest comes first.
pub fn tally<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    let mut counts = BTreeMap::<&str, usize>::new();
    cells.for_each(|cell| *counts.entry(cell.trim()).or_default() += 1);
    let mut counted: Vec<_> = counts.into_iter().collect();
    counted.sort_by_key(|&(_, count)| Reverse(count));
    counted
}

/// The one value of a text that has many cells, and at most a name or a size besides.
pub fn only_value(text: &str) -> Option<&str> {
    const FEWEST_SQUARES: usize = FEWEST_CELLS * FEWEST_CELLS;
    let words = text.split(|c: char| c.is_whitespace() || "[](){},;:|=\"'".contains(c));
    let counted = tally(words.filter(|word| !word.is_empty()).take(MOST_CELLS));
    let (&(word, count), others) = counted.split_first()?;
    let first = word.split_inclusive(|_| true).next()?;
    let is_row =
        word.len() >= FEWEST_CELLS * first.len() && word.trim_start_matches(first).is_empty();
    let (value, squares) = if is_row { (first, count * FEWEST_CELLS) } else { (word, count) };
    let rest: usize = others.iter().map(|&(_, count)| count).sum();
    // The judge's reader takes a maze that is all wall or all floor, so it knows better what is wrong.
    let is_judge_text = "#.".contains(value) && !text.contains(['[', '{']);
    let is_plain = squares >= FEWEST_SQUARES && rest <= 2;
    (is_plain && !is_judge_text && !is_answer(&[value; 3])).then_some(value)
}

/// The cells without the blanks at their start.
pub fn filled_part<'a, 'b>(cells: &'a [&'b str]) -> &'a [&'b str] {
    &cells[cells.iter().take_while(|cell| is_blank(cell)).count()..]
}

/// Says whether the cells count up from 0, 1 or A, as the headings of columns and the numbers of rows do.
pub fn counts_up(cells: &[&str]) -> bool {
    let filled = || cells.iter().filter(|cell| !is_blank(cell));
    let number = |cell: &&str| match cell.as_bytes() {
        [letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
        _ => cell.parse().ok(),
    };
    let first = filled().next().and_then(number).filter(|&first| first <= 1);
    // Past Z, headings have two letters.
    filled().nth(2).is_some()
        && first.is_some_and(|first| {
            (first..).zip(filled().take(26)).all(|(n, it)| number(it) == Some(n))
        })
}

/// Says whether the cells are an answer's three counts, which a maze's row of three would not be.
fn is_answer(cells: &[&str]) -> bool {
    let filled = || cells.iter().filter(|cell| !is_blank(cell));
    filled().count() == 3 && filled().all(|cell| cell.parse::<usize>().is_ok_and(|count| count > 2))
}
