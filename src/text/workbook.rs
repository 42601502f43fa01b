//! The cells of a workbook, within limits that hold before the memory is spent.

use std::io::{self, BufRead, BufReader, Cursor, Read as _};

use calamine::{
    Data, Reader as _, SheetType, SheetVisible, Sheets, Style, Xls, XlsError, XlsOptions,
};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::language::{Message, message};

/// There is room for 10,000 students with 200 columns.
const MOST_CELLS: usize = 2_000_000;
const MOST_TEXT_MEBIBYTES: usize = 32;
const MOST_UNPACKED_MEBIBYTES: u64 = 64;
const MOST_ENTRIES: usize = 10_000;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;
type Rows = Vec<Vec<String>>;

/// A struck-out answer is withdrawn, but a struck-out student is still on the list.
#[derive(Clone, Copy, PartialEq)]
pub enum StruckOut {
    Kept,
    LeftOut,
}

/// The library's own words would mean nothing to a teacher, and the cure is always the same.
pub fn damaged<Cause>(_: Cause) -> Message {
    message!("sheet-damaged")
}

fn too_many() -> Message {
    message!("rows-too-many", most = MOST_CELLS, mebibytes = MOST_TEXT_MEBIBYTES)
}

pub fn check_size(cells: usize, text_bytes: usize) -> Result<(), Message> {
    if cells > MOST_CELLS || text_bytes > MOST_TEXT_MEBIBYTES << 20 {
        return Err(too_many());
    }
    Ok(())
}

/// Opens the zip archive that an Office file is. It is measured by unpacking it, since the sizes
/// that an archive states may be false.
pub fn open_archive(bytes: &[u8]) -> Result<Archive<'_>, Message> {
    let too_large =
        || message!("sheet-too-large", mebibytes = MOST_UNPACKED_MEBIBYTES, entries = MOST_ENTRIES);
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > MOST_ENTRIES {
        return Err(too_large());
    }
    let mut left = MOST_UNPACKED_MEBIBYTES << 20;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut entry.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(archive)
}

/// The name and the rows of each visible worksheet.
pub fn worksheets(bytes: &[u8], struck_out: StruckOut) -> Result<Vec<(String, Rows)>, Message> {
    let mut book = open_workbook(bytes)?;
    let mut sheets = book.sheets_metadata().to_vec();
    sheets.retain(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
    let (mut worksheets, mut cells, mut text_bytes) = (Vec::new(), 0, 0);
    for sheet in sheets {
        let mut rows = Rows::new();
        visit_cells(&mut book, &sheet.name, struck_out, |row, column, value| {
            let text = cell_text(value);
            let new_rows = (row + 1).saturating_sub(rows.len());
            let new_cells = (column + 1).saturating_sub(rows.get(row).map_or(0, Vec::len));
            cells += new_rows + new_cells;
            text_bytes += text.len();
            check_size(cells, text_bytes)?;
            rows.resize(rows.len() + new_rows, Vec::new());
            rows[row].extend(std::iter::repeat_n(String::new(), new_cells));
            rows[row][column] = text;
            Ok(())
        })?;
        worksheets.push((sheet.name, rows));
    }
    Ok(worksheets)
}

fn open_workbook(bytes: &[u8]) -> Result<Sheets<Cursor<&[u8]>>, Message> {
    if !bytes.starts_with(b"PK") {
        let mut options = XlsOptions::default();
        options.max_cells = MOST_CELLS;
        return match Xls::new_with_options(Cursor::new(bytes), options) {
            Ok(book) => Ok(Sheets::Xls(book)),
            Err(XlsError::CellLimitExceeded { .. }) => Err(too_many()),
            Err(_) => Err(message!("rows-not-a-table")),
        };
    }
    if let Ok(content) = open_archive(bytes)?.by_name("content.xml") {
        check_ods(BufReader::new(content))?;
    }
    match calamine::open_workbook_auto_from_rs(Cursor::new(bytes)) {
        // The size of an .xlsb sheet is not known until the memory is spent.
        Ok(Sheets::Xlsb(_)) | Err(_) => Err(message!("rows-not-a-table")),
        Ok(book) => Ok(book),
    }
}

/// An .ods file says how often a row or a cell repeats, and calamine spells all that out as it
/// opens the file. So the size is worked out first.
fn check_ods(xml: impl BufRead) -> Result<(), Message> {
    let number = |tag: &BytesStart, name: &str| {
        let attribute = tag.try_get_attribute(name).ok().flatten();
        attribute.and_then(|it| it.value.parse::<usize>().ok()).unwrap_or(1)
    };
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(xml), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    let (mut rows, mut row_repeats, mut columns) = (0_usize, 1, 0_usize);
    let (mut widest, mut text_bytes) = (0, 0_usize);
    loop {
        buffer.clear();
        let tag = match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        match tag.local_name().as_ref() {
            "table" => rows = 0,
            "table-row" => {
                row_repeats = number(&tag, "table:number-rows-repeated");
                (rows, columns) = (rows.saturating_add(row_repeats), 0);
            }
            "table-cell" | "covered-table-cell" => {
                let repeats = number(&tag, "table:number-columns-repeated");
                columns = columns.saturating_add(repeats);
                let inner =
                    reader.read_to_end_into(tag.name(), &mut Vec::new()).map_err(damaged)?;
                let has_value = matches!(tag.try_get_attribute("office:value-type"), Ok(Some(_)));
                if has_value || !inner.is_empty() {
                    let copies = repeats.saturating_mul(row_repeats);
                    let length = (inner.end - inner.start) as usize;
                    text_bytes = text_bytes.saturating_add(copies.saturating_mul(length));
                    widest = columns.max(widest);
                    check_size(rows.saturating_mul(widest), text_bytes)?;
                }
            }
            _ => {}
        }
    }
}

/// Calls `visit` with the row, column and value of each cell that has one.
fn visit_cells(
    book: &mut Sheets<Cursor<&[u8]>>,
    sheet: &str,
    struck_out: StruckOut,
    mut visit: impl FnMut(usize, usize, &Data) -> Result<(), Message>,
) -> Result<(), Message> {
    // It is read cell by cell where that is possible, since one far cell would make a grid huge.
    if let Sheets::Xlsx(book) = book {
        let mut cells = book.worksheet_cells_reader(sheet).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let style = cells.styles().get(style);
            let value = with_leading_zeros(cell.get_value().clone().into(), style);
            let is_struck =
                style.and_then(|it| it.font.as_ref()).is_some_and(|it| it.strikethrough);
            if value != Data::Empty && !(is_struck && struck_out == StruckOut::LeftOut) {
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
