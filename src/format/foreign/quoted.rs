//! The judge's rows as strings in source code, which is how students keep their own tests.

use super::{Dialect, Line, assemble};
use crate::format::ReadError;
use crate::maze::{MAX_SIDE, Maze, Square};

pub struct Quoted;

/// What stands between quotes, without an escaped line end.
fn strings(line: &str) -> impl Iterator<Item = &str> {
    line.split(['"', '\'']).skip(1).step_by(2).map(|text| text.trim_end_matches("\\n"))
}

/// Squares, or so nearly that the rest must be typing errors.
fn is_squares(text: &str) -> bool {
    let known = text.bytes().filter(|&byte| Square::is_symbol(byte)).count();
    text.len() >= 3
        && text.contains(['#', '.'])
        && 2 * (known + text.matches(' ').count()) > text.len()
}

impl Quoted {
    pub fn detect(sample: &[&str]) -> bool {
        let rows = sample.iter().filter(|line| Self.is_row(line)).flat_map(|line| strings(line));
        rows.filter(|row| row.contains('#')).nth(1).is_some()
    }
}

impl Dialect for Quoted {
    fn is_row(&self, line: &str) -> bool {
        strings(line).next().is_some() && strings(line).all(is_squares)
    }

    fn is_maze(&self, lines: &[Line]) -> bool {
        lines.iter().flat_map(|(_, line)| strings(line)).nth(1).is_some()
    }

    fn read(&self, lines: &[Line]) -> Result<(Maze, String), ReadError> {
        let texts =
            lines.iter().flat_map(|&(number, line)| strings(line).map(move |text| (number, text)));
        let row = |(number, text): Line| {
            let square = |found: char| match u8::try_from(found) {
                Ok(byte) if byte == b' ' || Square::is_symbol(byte) => {
                    Ok(Square::from_symbol(byte))
                }
                _ => {
                    Err(ReadError::at(number, format!("unknown square {found:?}; use # . S or E")))
                }
            };
            text.chars().map(square).collect::<Result<_, _>>().map(|squares| (number, squares))
        };
        let rows = texts.take(MAX_SIDE + 1).map(row).collect::<Result<_, _>>()?;
        Ok((assemble(rows)?, "rows in quotes".into()))
    }
}
