//! Tables with a cell for each square: CSV, a workbook's cells, Markdown, or numbers between spaces.

use super::alphabet::{Alphabet, counts_up, filled_part};
use super::notation::{Line, MOST_CELLS, RowNotation, is_markdown_rule};
use crate::format::Refusal;
use crate::format::foreign::SymbolGrid;
use crate::format::source::Form;
use crate::text::split_line;

const SEPARATORS: [u8; 5] = *b",;\t| ";

pub struct CellRows {
    separator: u8,
    alphabet: Alphabet,
}

impl CellRows {
    pub fn detect(sample: &[&str]) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let rows = sample.iter().filter(|line| !is_markdown_rule(line));
            let alphabet = Alphabet::of(rows.map(|line| split(line, separator)))?;
            let commonest = alphabet.commonest_two();
            let is_table = commonest.iter().all(|cell| cell.chars().count() <= 1 || is_word(cell))
                && (commonest.iter().any(|cell| is_word(cell))
                    || !sample.iter().any(|line| has_it_as_square(line, separator)));
            is_table.then_some(Self { separator, alphabet })
        })
    }
}

/// More than one character, as `255` or `True` is and `###` is not.
fn is_word(cell: &str) -> bool {
    let is_in_lower_case = cell.chars().skip(1).all(|c| c.is_ascii_lowercase());
    let is_plain =
        cell.parse::<f32>().is_ok() || (cell.starts_with(char::is_alphabetic) && is_in_lower_case);
    is_plain && cell.chars().any(|c| !cell.starts_with(c))
}

/// In `# ###` the space is floor, and separates nothing.
fn has_it_as_square(line: &str, separator: u8) -> bool {
    let is_run = |cell: &&str| {
        let mut characters = cell.chars();
        cell.chars().count() > 2
            && characters.next().is_some_and(|first| characters.all(|c| c == first))
    };
    let is_rule = line.chars().all(|c| "-=:|`~ ".contains(c));
    let has_wide_gap = separator == b' ' && line.trim().contains("  ");
    !is_rule && (has_wide_gap || split(line, separator).iter().any(is_run))
}

/// Without empty cells at the end.
fn split(line: &str, separator: u8) -> Vec<&str> {
    // An array in source code may have only one pair of brackets, and a line for each row.
    let line = line.split_once(" //").map_or(line, |(code, _)| code);
    let line = line.rfind(['[', '{']).map_or(line, |opening| &line[opening + 1..]);
    let line = line.trim_end_matches([']', '}', ')', ';', ',', ' ']);
    let cells = split_line(line, separator).filter(|cell| separator != b' ' || !cell.is_empty());
    // Source code may have its cells in single quotes.
    let mut cells: Vec<_> =
        cells.take(MOST_CELLS).map(|cell| cell.trim_matches(['"', '\'']).trim()).collect();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}

impl RowNotation for CellRows {
    fn is_row(&self, line: &str) -> bool {
        self.alphabet.is_row(&self.cells(line))
    }

    fn cells<'a>(&self, line: &'a str) -> Vec<&'a str> {
        split(line, self.separator)
    }

    fn is_floor(&self, line: &str) -> bool {
        self.alphabet.has_blank_floor() && line.contains(char::from(self.separator))
    }

    fn grid(&self, lines: &[Line]) -> Result<SymbolGrid, Refusal> {
        // A sheet may have empty columns on either side, and numbers beside its rows.
        let (mut first, mut end, mut labels) = (usize::MAX, 0, Vec::new());
        for cells in lines.iter().map(|(_, line)| self.cells(line)).filter(|it| !it.is_empty()) {
            let filled = filled_part(&cells);
            (first, end) = (first.min(cells.len() - filled.len()), end.max(cells.len()));
            labels.extend(filled.first());
        }
        first += usize::from(counts_up(&labels));
        let rows = lines.iter().map(|&(number, line)| {
            let mut cells = self.cells(line);
            if self.alphabet.has_blank_floor() {
                cells.resize(end, "");
            }
            (number, cells.into_iter().skip(first).collect())
        });
        let columns = (first + 1..=end).collect();
        Ok(SymbolGrid { columns, ..SymbolGrid::of_text(Form::Table, rows)? })
    }
}
