//! A CSV file that is written back as it came. `class::rows` would tidy its cells.

use crate::format::encoding::decode;
use crate::format::{Cause, Quirks};
use crate::language::{Message, message};

/// Room for 10,000 students with 500 columns.
const MOST_BYTES: usize = 32 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

#[derive(Clone, Debug)]
pub struct Cells {
    pub rows: Vec<Vec<String>>,
    separator: u8,
    line_end: csv::Terminator,
    has_byte_order_mark: bool,
}

impl Cells {
    pub fn read(bytes: &[u8]) -> Result<Self, Message> {
        if bytes.len() > MOST_BYTES {
            return Err(message!("gradebook-too-large", megabytes = MOST_BYTES >> 20));
        }
        let text =
            decode(bytes, &mut Quirks::default()).map_err(|refusal| match refusal.cause {
                Cause::OfficeFile | Cause::PdfOrRtf | Cause::NotText => {
                    message!("gradebook-not-csv")
                }
                _ => refusal.into(),
            })?;
        // No platform has a separator inside its first heading.
        let separator = text.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(separator).has_headers(false).flexible(true);
        // With text in memory and rows of any length, the reader cannot fail.
        let records = reader.from_reader(text.as_bytes()).into_records().flatten();
        Ok(Self {
            rows: records.map(|record| record.iter().map(String::from).collect()).collect(),
            separator,
            line_end: if text.contains("\r\n") {
                csv::Terminator::CRLF
            } else {
                csv::Terminator::Any(b'\n')
            },
            has_byte_order_mark: bytes.starts_with(BYTE_ORDER_MARK)
                || str::from_utf8(bytes).is_err(),
        })
    }

    /// Always UTF-8, which is what the platforms import.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = if self.has_byte_order_mark { BYTE_ORDER_MARK.into() } else { Vec::new() };
        let mut builder = csv::WriterBuilder::new();
        builder.delimiter(self.separator).terminator(self.line_end).flexible(true);
        let mut writer = builder.from_writer(&mut bytes);
        for row in &self.rows {
            // Writing to memory cannot fail.
            let _ = writer.write_record(row);
        }
        drop(writer);
        bytes
    }

    /// Without blanks at its ends, and empty if there is no such cell.
    pub fn get(&self, row: usize, column: usize) -> &str {
        self.rows.get(row).and_then(|cells| cells.get(column)).map_or("", |cell| cell.trim())
    }

    pub fn set(&mut self, row: usize, column: usize, text: String) {
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The first column with one of `headings`, which are in lower case.
    pub fn headed(&self, headings: &[&str]) -> Option<usize> {
        let is_wanted = |cell: &String| headings.contains(&cell.trim().to_lowercase().as_str());
        self.rows.first()?.iter().position(is_wanted)
    }
}
