//! The cells of a CSV, TSV, .xlsx, .xls or .ods file, as text.

use std::io::Cursor;
use std::path::Path;

use calamine::{Data, Reader as _, SheetType, SheetVisible, Sheets, Style};
use zip::ZipArchive;

use crate::disk::file;
use crate::format::encoding::{decode, plain_lines};
use crate::format::{Cause, Quirks, office};
use crate::language::{Message, message};

/// Room for 10,000 students with 500 columns.
const MOST_CELLS: usize = 5_000_000;
/// The last wins a tie, since a name may hold a comma.
const SEPARATORS: [u8; 3] = *b",;\t";
const XLS_START: &[u8] = b"\xD0\xCF\x11\xE0";

/// A CSV file, or one visible sheet of a workbook.
pub struct Worksheet {
    /// Empty for a CSV file.
    pub name: String,
    /// Blank rows are kept, so the first is a spreadsheet's row 1. Rows differ in length.
    /// A workbook's date reads `2026-12-20 10:00:00`.
    pub rows: Vec<Vec<String>>,
}

/// An error names the file.
pub fn read_worksheets(path: &Path) -> Result<Vec<Worksheet>, Message> {
    let bytes = file::load_argument(path).map_err(|cause| file::cannot_read(path, cause))?;
    worksheets_of(&bytes).map_err(|cause| Message::about(file::argument_name(path), cause))
}

pub fn worksheets_of(bytes: &[u8]) -> Result<Vec<Worksheet>, Message> {
    if office::is_zip(bytes) {
        office::check_size(&mut ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?)?;
        workbook(bytes)
    } else if bytes.starts_with(XLS_START) {
        workbook(bytes)
    } else {
        Ok(vec![Worksheet { name: String::new(), rows: separated_values(bytes)? }])
    }
}

fn damaged(cause: impl ToString) -> Message {
    message!("sheet-damaged", cause = cause.to_string())
}

fn check_size(cells: usize) -> Result<(), Message> {
    if cells > MOST_CELLS { Err(message!("rows-too-many", most = MOST_CELLS)) } else { Ok(()) }
}

fn workbook(bytes: &[u8]) -> Result<Vec<Worksheet>, Message> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|_| message!("rows-not-a-table"))?;
    let mut sheets = book.sheets_metadata().to_vec();
    sheets.retain(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
    let (mut worksheets, mut cells) = (Vec::new(), 0);
    for sheet in sheets {
        let mut rows: Vec<Vec<String>> = Vec::new();
        visit_cells(&mut book, &sheet.name, |row, column, value| {
            let new_rows = (row + 1).saturating_sub(rows.len());
            let new_cells = (column + 1).saturating_sub(rows.get(row).map_or(0, Vec::len));
            cells += new_rows + new_cells;
            check_size(cells)?;
            rows.resize(rows.len() + new_rows, Vec::new());
            rows[row].extend(std::iter::repeat_n(String::new(), new_cells));
            rows[row][column] = cell_text(value);
            Ok(())
        })?;
        worksheets.push(Worksheet { name: sheet.name, rows });
    }
    Ok(worksheets)
}

/// Calls `visit` with the row, column and value of each cell that has one.
fn visit_cells(
    book: &mut Sheets<Cursor<&[u8]>>,
    sheet: &str,
    mut visit: impl FnMut(usize, usize, &Data) -> Result<(), Message>,
) -> Result<(), Message> {
    // Cell by cell where that is possible, since one far cell would make a grid huge.
    if let Sheets::Xlsx(book) = book {
        let mut cells = book.worksheet_cells_reader(sheet).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let value =
                with_leading_zeros(cell.get_value().clone().into(), cells.styles().get(style));
            if value != Data::Empty {
                visit(row as usize, column as usize, &value)?;
            }
        }
        return Ok(());
    }
    let grid = book.worksheet_range(sheet).map_err(damaged)?;
    let (top, left) = grid.start().unwrap_or_default();
    grid.used_cells().try_for_each(|(row, column, value)| {
        visit(top as usize + row, left as usize + column, value)
    })
}

/// A cell with the format `0000000` holds 240001, and shows 0240001.
fn with_leading_zeros(value: Data, style: Option<&Style>) -> Data {
    let format = style.and_then(|it| it.number_format.as_ref()).map_or("", |it| &it.format_code);
    let pads = format.len() > 1 && format.bytes().all(|byte| byte == b'0');
    match value {
        Data::Float(_) | Data::Int(_) if pads => {
            Data::String(format!("{:0>width$}", value.to_string(), width = format.len()))
        }
        other => other,
    }
}

fn cell_text(value: &Data) -> String {
    match value {
        Data::DateTime(time) => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        Data::DateTimeIso(time) => time.replace('T', " "),
        other => other.to_string(),
    }
}

fn separated_values(bytes: &[u8]) -> Result<Vec<Vec<String>>, Message> {
    let mut quirks = Quirks::default();
    let text = decode(bytes, &mut quirks).map_err(|refusal| match refusal.cause {
        Cause::PdfOrRtf | Cause::NotText => message!("rows-not-a-table"),
        _ => refusal.into(),
    })?;
    let text = plain_lines(text, &mut quirks);
    // Some school systems export a web page, and call it .xls.
    if text.trim_start().starts_with('<') && text.contains("</") {
        return Err(message!("rows-web-page"));
    }
    check_size(text.bytes().filter(|byte| *byte == b'\n' || SEPARATORS.contains(byte)).count())?;
    let tables = SEPARATORS.into_iter().map(|separator| split(&text, separator));
    Ok(tables.max_by_key(|rows| evenness(rows)).unwrap_or_default())
}

/// How many rows are split into as many cells as the next, and then how many are split at all.
fn evenness(rows: &[Vec<String>]) -> (usize, usize) {
    let widths: Vec<_> = rows.iter().map(Vec::len).filter(|&width| width > 1).collect();
    (widths.array_windows().filter(|[this, next]| this == next).count(), widths.len())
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
