//! Any document as lines of text, whether it was saved by Word, a spreadsheet or Notepad.

use std::io::{BufReader, Cursor};

use chrono::NaiveDateTime;
use zip::ZipArchive;

use super::decoding::{Encoding, Guess, is_office_file, read_text};
use super::delimited::one_line;
use super::quirks::{Quirks, plain_lines};
use super::word::word_text;
use super::workbook::{StruckOut, damaged, open_archive, worksheets};
use crate::language::{Message, message};

const WORD_TEXT: &str = "word/document.xml";

pub fn is_xlsx(bytes: &[u8]) -> bool {
    is_office_file(bytes) && has_entry(bytes, "xl/workbook.xml")
}

/// Whether it is a Word document or a workbook with a picture in it.
pub fn has_pictures(bytes: &[u8]) -> bool {
    ZipArchive::new(Cursor::new(bytes)).is_ok_and(|archive| !pictures_in(&archive).is_empty())
}

/// Returns the first `most` bytes of one picture in an Office file, and how many pictures it has.
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
pub fn office_picture(bytes: &[u8], index: usize, most: u64) -> Option<(Vec<u8>, usize)> {
    use std::io::Read as _;

    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let (pictures, mut picture) = (pictures_in(&archive), Vec::new());
    archive.by_index(*pictures.get(index)?).ok()?.take(most).read_to_end(&mut picture).ok()?;
    Some((picture, pictures.len()))
}

fn pictures_in(archive: &ZipArchive<Cursor<&[u8]>>) -> Vec<usize> {
    let is_picture =
        |name: &[u8]| name.starts_with(b"word/media/") || name.starts_with(b"xl/media/");
    let entries = 0..archive.len();
    entries
        .filter(|&at| archive.by_index_data(at).is_ok_and(|it| is_picture(it.name_raw())))
        .collect()
}

fn has_entry(bytes: &[u8], name: &str) -> bool {
    ZipArchive::new(Cursor::new(bytes)).is_ok_and(|it| it.index_for_name(name).is_some())
}

/// The text has a line for each paragraph or row, with tabs between cells.
pub fn document_text(
    bytes: &[u8],
    encoding: Option<Encoding>,
) -> Result<(String, Option<Guess>), Message> {
    let (text, guess) = if !is_office_file(bytes) {
        let decoding = read_text(bytes, encoding)?;
        (decoding.text, decoding.guess)
    } else if has_entry(bytes, WORD_TEXT) {
        let mut archive = open_archive(bytes)?;
        let xml = BufReader::new(archive.by_name(WORD_TEXT).map_err(damaged)?);
        (word_text(xml).map_err(damaged)?.into(), None)
    } else {
        (workbook_text(bytes)?.into(), None)
    };
    Ok((plain_lines(text, &mut Quirks::default()).into_owned(), guess))
}

/// The visible worksheets stand one below another.
fn workbook_text(bytes: &[u8]) -> Result<String, Message> {
    let sheets = worksheets(bytes, StruckOut::LeftOut).map_err(|cause| {
        if cause == message!("rows-not-a-table") { message!("sheet-other-archive") } else { cause }
    })?;
    let cell = |cell: &String| {
        // The numbers of a date must not pass for counts or squares, so any word is better.
        let is_date = NaiveDateTime::parse_from_str(cell, "%F %T").is_ok();
        if is_date { "date".into() } else { one_line(cell) }
    };
    let rows = sheets.iter().flat_map(|(_, rows)| rows);
    Ok(rows.map(|row| Vec::from_iter(row.iter().map(cell)).join("\t") + "\n").collect())
}
