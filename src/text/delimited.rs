//! Cells with commas, semicolons or tabs between them.
//!
//! The `csv` crate does not say where a cell stands, which is needed to change one cell and leave
//! the other bytes alone. The splitting is done on bytes, since in every encoding but UTF-16 the
//! separators, the quote and the line ends are never part of another character.

use std::borrow::Cow;
use std::ops::Range;

use crate::language::without_controls;

/// The last wins a tie, since a name may hold a comma.
pub const SEPARATORS: [u8; 3] = *b",;\t";
/// These are enough to show which separator a file has.
const ROWS_TO_JUDGE_BY: usize = 1000;

/// Where each cell of each row stands, with its quotes. A blank line is a row of one empty cell.
pub fn row_spans(bytes: &[u8], separator: u8) -> impl Iterator<Item = Vec<Range<usize>>> {
    let mark = "\u{FEFF}".as_bytes();
    let mut start = if bytes.starts_with(mark) { mark.len() } else { 0 };
    std::iter::from_fn(move || {
        if start >= bytes.len() {
            return None;
        }
        let mut cells = Vec::new();
        loop {
            let end = start + cell_length(&bytes[start..], separator);
            cells.push(start..end);
            start = end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
            if bytes.get(end) != Some(&separator) {
                return Some(cells);
            }
        }
    })
}

/// The length of the cell that `rest` starts with.
fn cell_length(rest: &[u8], separator: u8) -> usize {
    let length_from = |start: usize| {
        let is_end = |byte: &u8| [separator, b'\r', b'\n'].contains(byte);
        rest[start..].iter().position(is_end).map_or(rest.len(), |length| start + length)
    };
    let plain = length_from(0);
    let indent = plain - rest[..plain].trim_ascii_start().len();
    if rest.get(indent) == Some(&b'"')
        && let Some(closed) = end_of_quotation(rest, indent)
        && rest[closed..length_from(closed)].trim_ascii().is_empty()
    {
        return length_from(closed);
    }
    // A stray quote is part of its cell, and must not swallow the rows below.
    plain
}

/// The place just after the quote that closes the one at `opening`. A doubled quote closes nothing.
fn end_of_quotation(bytes: &[u8], opening: usize) -> Option<usize> {
    let mut at = opening + 1;
    loop {
        at += bytes[at..].iter().position(|&byte| byte == b'"')? + 1;
        if bytes.get(at) != Some(&b'"') {
            return Some(at);
        }
        at += 1;
    }
}

fn inside_quotes(cell: &str) -> Option<&str> {
    cell.trim_ascii().strip_prefix('"')?.strip_suffix('"')
}

pub fn unquoted(cell: &str) -> Cow<'_, str> {
    inside_quotes(cell).map_or(cell.into(), |inside| inside.replace("\"\"", "\"").into())
}

pub fn quoted(cell: &str, separator: u8) -> Cow<'_, str> {
    if cell.contains([char::from(separator), '"', '\r', '\n']) {
        format!("\"{}\"", cell.replace('"', "\"\"")).into()
    } else {
        cell.into()
    }
}

/// A cell's text, made fit to stand between tabs in a line.
pub fn one_line(cell: &str) -> String {
    cell.replace(['\t', '\n', '\r', '"'], " ")
}

/// The cells of one line of a table that stands among other text, without blanks and quotes.
pub fn split_line(line: &str, separator: u8) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let (cell, after) = rest?.split_at(cell_length(rest?.as_bytes(), separator));
        rest = after.get(1..);
        Some(inside_quotes(cell).unwrap_or(cell).trim())
    })
}

/// The separator that a first line such as `sep=;` tells Excel to use.
pub fn declared_separator(text: &str) -> Option<u8> {
    let line = text.split(['\r', '\n']).next()?.trim_matches('"');
    match line.to_ascii_lowercase().strip_prefix("sep=")?.as_bytes() {
        &[separator, ..] if separator.is_ascii() => Some(separator),
        _ => None,
    }
}

/// The separator that splits the most rows as evenly as their neighbours, and then the most at all.
pub fn likeliest_separator(text: &str) -> u8 {
    let evenness = |&separator: &u8| {
        let rows = row_spans(text.as_bytes(), separator).take(ROWS_TO_JUDGE_BY);
        let widths: Vec<_> = rows.map(|row| row.len()).filter(|&width| width > 1).collect();
        (widths.array_windows().filter(|[this, next]| this == next).count(), widths.len())
    };
    SEPARATORS.into_iter().max_by_key(evenness).unwrap_or(b',')
}

/// Writes a table for Excel, which garbles Chinese unless there is a byte order mark.
pub fn csv_bytes(rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>) -> Vec<u8> {
    let mut bytes = Vec::from("\u{FEFF}");
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    for row in rows {
        // Rows of equal length always go into memory.
        let _ = writer.write_record(row.into_iter().map(|cell| safe_cell(&cell)));
    }
    drop(writer);
    bytes
}

/// Someone's text as a cell that is never a formula and has no control character.
pub fn safe_cell(text: &str) -> String {
    let cell = without_controls(text);
    let is_formula = cell.starts_with(['\t', '\n'])
        || cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}
