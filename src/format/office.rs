//! The text of an .xlsx or .docx file: a line for each paragraph or row, with tabs between cells.

use std::io::{self, BufRead, BufReader, Cursor, Read as _};

use calamine::{DataRef, Reader as _, SheetType, SheetVisible, Xlsx};
use quick_xml::events::Event;
use zip::ZipArchive;

use crate::language::{Message, message};

const MOST_MEBIBYTES: usize = 256;
const MOST_BYTES: usize = MOST_MEBIBYTES << 20;
const MOST_ENTRIES: usize = 10_000;
/// Excel's own limit.
const MOST_ROWS: u32 = 1 << 20;
const WORD_TEXT: &str = "word/document.xml";
const WORKBOOK: &str = "xl/workbook.xml";

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    is_zip(bytes)
        && ZipArchive::new(Cursor::new(bytes)).is_ok_and(|it| it.index_for_name(WORKBOOK).is_some())
}

fn damaged(cause: impl ToString) -> Message {
    message!("sheet-damaged", cause = cause.to_string())
}

fn too_large() -> Message {
    message!("sheet-too-large", mebibytes = MOST_MEBIBYTES, entries = MOST_ENTRIES)
}

pub fn text(bytes: &[u8]) -> Result<String, Message> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let is_word = archive.index_for_name(WORD_TEXT).is_some();
    if !is_word && archive.index_for_name(WORKBOOK).is_none() {
        return Err(message!("sheet-other-archive"));
    }
    check_size(&mut archive)?;
    if is_word {
        document(BufReader::new(archive.by_name(WORD_TEXT).map_err(damaged)?))
    } else {
        workbook(bytes)
    }
}

/// By unpacking, since the sizes that an archive states may be false.
pub fn check_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Message> {
    if archive.len() > MOST_ENTRIES {
        return Err(too_large());
    }
    let mut left = MOST_BYTES as u64;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut entry.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

fn as_cell(text: &str) -> String {
    text.replace(['\t', '\n', '\r', '"'], " ")
}

/// The visible worksheets, one below another. Cell by cell, since one far cell would make a grid huge.
fn workbook(bytes: &[u8]) -> Result<String, Message> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    let mut text = String::new();
    for sheet in sheets {
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        let (mut row, mut column) = (0, 0);
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let value = match cell.get_value() {
                DataRef::Empty => continue,
                DataRef::Int(number) => number.to_string(),
                DataRef::Float(number) => number.to_string(),
                DataRef::String(words) => as_cell(words),
                DataRef::SharedString(words) => as_cell(words),
                DataRef::Error(error) => error.to_string(),
                // Any word will do for a date or a truth value, which must not pass for a count.
                _ => "date".into(),
            };
            let (next_row, next_column) = cell.get_position();
            if next_row >= MOST_ROWS || text.len() + next_column as usize > MOST_BYTES {
                return Err(too_large());
            }
            if next_row > row {
                text += &"\n".repeat((next_row - row) as usize);
                column = 0;
            }
            text += &"\t".repeat(next_column.saturating_sub(column) as usize);
            text += &value;
            (row, column) = (next_row, next_column);
        }
        text.push('\n');
    }
    Ok(text)
}

fn document(xml: impl BufRead) -> Result<String, Message> {
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(xml), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    let mut text = String::new();
    // For each open row of a table, where its cells start in `text`.
    let mut rows: Vec<Vec<usize>> = Vec::new();
    let mut is_text = false;
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "t" => is_text = true,
                "tab" => text.push('\t'),
                "br" | "cr" => text.push('\n'),
                "noBreakHyphen" => text.push('-'),
                "tr" => rows.push(Vec::new()),
                "tc" => rows.last_mut().into_iter().for_each(|cells| cells.push(text.len())),
                // Tab stops, and second copies of text boxes and of moved text.
                "pPr" | "Fallback" | "moveFrom" => {
                    reader.read_to_end_into(tag.name(), &mut Vec::new()).map_err(damaged)?;
                }
                _ => {}
            },
            Event::End(tag) => match tag.local_name().as_ref() {
                "t" => is_text = false,
                "p" => text.push('\n'),
                "tr" => join_cells(&mut text, &rows.pop().unwrap_or_default()),
                _ => {}
            },
            Event::Text(words) if is_text => text += &words,
            Event::GeneralRef(reference) if is_text => {
                match quick_xml::escape::resolve_xml_entity(&reference) {
                    Some(sign) => text += sign,
                    None => text.push(reference.resolve_char_ref().ok().flatten().unwrap_or(' ')),
                }
            }
            Event::Eof => return Ok(text),
            _ => {}
        }
    }
}

/// Makes one line of a row. A row of one cell is only a box round its paragraphs.
fn join_cells(text: &mut String, starts: &[usize]) {
    if starts.len() < 2 {
        return;
    }
    let mut cells: Vec<_> =
        starts.iter().rev().map(|&start| as_cell(text.split_off(start).trim())).collect();
    cells.reverse();
    *text += &cells.join("\t");
    text.push('\n');
}
