//! From the bytes that people save to text and tables.

mod decoding;
mod delimited;
mod office;
mod quirks;
mod table;
#[cfg(test)]
mod tests;
mod word;
mod words;
mod workbook;

pub use decoding::{Decoding, Encoding, Guess, NotText, decode, is_office_file, read_text};
pub use delimited::{csv_bytes, safe_cell, split_line};
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
pub use office::office_picture;
pub use office::{document_text, has_pictures, is_xlsx};
pub use quirks::{Quirk, Quirks, plain, plain_characters, plain_lines};
pub use table::{Delimited, Spreadsheet, Table};
pub use words::{chinese_numerals, is_among, is_chinese};
