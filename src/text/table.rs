//! The one reader of tables: CSV, TSV, .xlsx, .xls and .ods.

use std::collections::BTreeMap;

use super::decoding::{Encoding, Guess, NotText, is_office_file, read_text};
use super::delimited::{
    SEPARATORS, declared_separator, likeliest_separator, quoted, row_spans, unquoted,
};
use super::quirks::{Quirks, plain_lines};
use super::workbook::{StruckOut, check_size, worksheets};
use crate::language::{Message, message};

/// Titles and notes may stand above the headings, but not more than this many rows of them.
const TOP_ROWS: usize = 30;

/// A CSV file, or one visible sheet of a workbook.
#[derive(Clone, Debug)]
pub struct Table {
    /// It is empty for a CSV file.
    pub name: String,
    /// Blank rows are kept, so the first is a spreadsheet's row 1. Rows differ in length.
    /// A workbook's date reads `2026-12-20 10:00:00`.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// The cell without blanks at its ends. It is empty if there is no such cell.
    pub fn get(&self, row: usize, column: usize) -> &str {
        self.rows.get(row).and_then(|cells| cells.get(column)).map_or("", |cell| cell.trim())
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The first column that has one of `headings` in `row`. They are in lower case.
    pub fn column_headed(&self, row: usize, headings: &[&str]) -> Option<usize> {
        let is_wanted = |cell: &String| headings.contains(&cell.trim().to_lowercase().as_str());
        self.rows.get(row)?.iter().position(is_wanted)
    }

    /// The index of the row of headings, below any titles. It is the first row near the top in
    /// which `count_headings` finds the most.
    pub fn heading_row(&self, count_headings: impl Fn(&[String]) -> usize) -> Option<usize> {
        let counts = self.rows.iter().take(TOP_ROWS).map(|row| count_headings(row)).enumerate();
        let (row, most) = counts.rev().max_by_key(|&(_, count)| count)?;
        (most > 0).then_some(row)
    }
}

/// All the tables of a file.
pub struct Spreadsheet {
    pub tables: Vec<Table>,
    pub guess: Option<Guess>,
}

impl Spreadsheet {
    pub const EXTENSIONS: [&str; 6] = ["csv", "tsv", "xlsx", "xlsm", "xls", "ods"];

    pub fn read(bytes: &[u8], encoding: Option<Encoding>) -> Result<Self, Message> {
        if is_office_file(bytes) {
            let tables = worksheets(bytes, StruckOut::Kept)?
                .into_iter()
                .map(|(name, rows)| Table { name, rows });
            return Ok(Self { tables: tables.collect(), guess: None });
        }
        let Delimited { table, guess, .. } = Delimited::read(bytes, encoding)?;
        Ok(Self { tables: vec![table], guess })
    }
}

/// A CSV or TSV file, which can be written again with only some of its cells changed.
#[derive(Clone, Debug)]
pub struct Delimited {
    /// A `sep=` line is a blank row in it.
    pub table: Table,
    pub guess: Option<Guess>,
    pub encoding: Encoding,
    separator: u8,
    /// The file's own bytes. For UTF-16 they are its text as UTF-8, which turns back without loss.
    bytes: Vec<u8>,
}

impl Delimited {
    pub fn read(bytes: &[u8], encoding: Option<Encoding>) -> Result<Self, Message> {
        check_size(0, bytes.len())?;
        let decoding = read_text(bytes, encoding).map_err(|cause| match cause {
            NotText::Damaged { .. } => cause.into(),
            _ => message!("rows-not-a-table"),
        })?;
        let (text, encoding) = (&*decoding.text, decoding.encoding);
        // Some school systems export a web page, and call it .xls.
        if text.trim_start().starts_with('<') && text.contains("</") {
            return Err(message!("rows-web-page"));
        }
        let declared = declared_separator(text);
        let ends_cell = |&byte: &u8| {
            b"\r\n".contains(&byte) || SEPARATORS.contains(&byte) || Some(byte) == declared
        };
        check_size(text.bytes().filter(ends_cell).count(), 0)?;

        let separator = declared.unwrap_or_else(|| likeliest_separator(text));
        let cell = |span| plain_lines(unquoted(&text[span]), &mut Quirks::default()).into_owned();
        let spans = row_spans(text.as_bytes(), separator);
        let mut rows: Vec<Vec<_>> = spans.map(|row| row.into_iter().map(cell).collect()).collect();
        if declared.is_some() {
            rows[0].clear();
        }
        let mark = if decoding.has_byte_order_mark { "\u{FEFF}" } else { "" };
        Ok(Self {
            table: Table { name: String::new(), rows },
            guess: decoding.guess,
            encoding,
            separator,
            bytes: if encoding.is_utf16() { [mark, text].concat().into() } else { bytes.into() },
        })
    }

    /// The file with new text in some cells, each given by its row and column, and without the
    /// `dropped` columns, which cannot include the first. A row that is too short grows. Every
    /// other byte stays as it was.
    pub fn with_cells(
        &self,
        changes: &BTreeMap<(usize, usize), String>,
        dropped: &[usize],
    ) -> Vec<u8> {
        let spliced_in = if self.encoding.is_utf16() { Encoding::UTF_8 } else { self.encoding };
        let (mut bytes, mut copied) = (Vec::new(), 0);
        for (row, cells) in row_spans(&self.bytes, self.separator).enumerate() {
            let last_change = changes.range((row, 0)..(row + 1, 0)).next_back();
            let width = cells.len().max(last_change.map_or(0, |(&(_, column), _)| column + 1));
            // The line end of the row above comes first.
            bytes.extend(&self.bytes[copied..cells[0].start]);
            for column in (0..width).filter(|column| !dropped.contains(column)) {
                if column > 0 {
                    bytes.push(self.separator);
                }
                if let Some(text) = changes.get(&(row, column)) {
                    bytes.extend(spliced_in.encode(&quoted(text, self.separator)));
                } else if let Some(cell) = cells.get(column) {
                    bytes.extend(&self.bytes[cell.clone()]);
                }
            }
            copied = cells[cells.len() - 1].end;
        }
        bytes.extend(&self.bytes[copied..]);
        if self.encoding.is_utf16() {
            return self.encoding.encode(&String::from_utf8_lossy(&bytes));
        }
        bytes
    }
}
