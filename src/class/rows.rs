//! The cells of a CSV file or an .xlsx workbook, as text.

use std::path::Path;

use crate::disk::file;
use crate::format::encoding::{decode, plain_lines};
use crate::format::{Cause, Quirks};
use crate::language::{Message, message};
use crate::marking::{is_zip, worksheets};

/// Room for 10,000 students with 500 columns.
const MOST_CELLS: usize = 5_000_000;
/// The last wins a tie, since a name may hold a comma.
const SEPARATORS: [u8; 3] = *b",;\t";

/// A CSV file, or one sheet of a workbook.
pub struct Worksheet {
    /// Empty for a CSV file.
    pub name: String,
    /// Blank rows are kept, so the first is a spreadsheet's row 1. Rows differ in length.
    pub rows: Vec<Vec<String>>,
}

/// The rows of a file, with a workbook's sheets one below another. An error names the file.
pub fn read_rows(path: &Path) -> Result<Vec<Vec<String>>, Message> {
    Ok(read_worksheets(path)?.into_iter().flat_map(|sheet| sheet.rows).collect())
}

/// An error names the file.
pub fn read_worksheets(path: &Path) -> Result<Vec<Worksheet>, Message> {
    let bytes = file::load_argument(path).map_err(|cause| file::cannot_read(path, cause))?;
    worksheets_of(&bytes).map_err(|cause| Message::about(file::argument_name(path), cause))
}

pub fn worksheets_of(bytes: &[u8]) -> Result<Vec<Worksheet>, Message> {
    if is_zip(bytes) {
        let sheets = worksheets(bytes)?;
        check_size(sheets.iter().map(|(_, text)| text.as_str()))?;
        let split_sheet = |(name, text): (_, String)| Worksheet { name, rows: split(&text, b'\t') };
        return Ok(sheets.into_iter().map(split_sheet).collect());
    }
    let mut quirks = Quirks::default();
    let text = decode(bytes, &mut quirks).map_err(|refusal| match refusal.cause {
        Cause::OfficeFile | Cause::PdfOrRtf | Cause::NotText => message!("rows-not-a-table"),
        _ => refusal.into(),
    })?;
    let text = plain_lines(text, &mut quirks);
    check_size([&*text])?;
    let rows_split = |&separator: &u8| split(&text, separator).iter().filter(|row| row.len() > 1).count();
    let separator = SEPARATORS.into_iter().max_by_key(rows_split).unwrap_or(b',');
    Ok(vec![Worksheet { name: String::new(), rows: split(&text, separator) }])
}

fn check_size<'a>(texts: impl IntoIterator<Item = &'a str>) -> Result<(), Message> {
    let ends_cell = |byte: &u8| *byte == b'\n' || SEPARATORS.contains(byte);
    if texts.into_iter().flat_map(str::bytes).filter(ends_cell).count() > MOST_CELLS {
        return Err(message!("rows-too-many", most = MOST_CELLS));
    }
    Ok(())
}

fn split(text: &str, separator: u8) -> Vec<Vec<String>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let mut rows = Vec::new();
    // With text in memory and rows of any length, the reader cannot fail.
    for record in builder.from_reader(text.as_bytes()).into_records().flatten() {
        // It passes over blank lines, but counts them as the start of the next record.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let blanks = text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        rows.resize(rows.len() + blanks, Vec::new());
        rows.push(record.iter().map(String::from).collect());
    }
    rows
}
