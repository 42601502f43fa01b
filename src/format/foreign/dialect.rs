//! What the readers of text share.

use crate::format::source::ReadAs;
use crate::format::{Cause, Refusal};
use crate::maze::{MAX_SIDE, Maze, Square};

/// A line of a file and its number.
pub type Line<'a> = (usize, &'a str);

/// A way of writing mazes as text.
pub trait Dialect {
    /// Whether `line` is part of a maze, though perhaps with a mistake in it.
    fn is_row(&self, line: &str) -> bool;

    /// The maze in neighbouring rows, and how they were read.
    fn read(&self, rows: &[Line]) -> Result<(Maze, ReadAs), Refusal>;
}

/// The letters that other programs put on the start and the goal.
pub fn marker(letter: char) -> Option<Square> {
    match letter.to_ascii_uppercase() {
        'S' | 'Ｓ' => Some(Square::Start),
        'Ｅ' | 'E' | 'F' | 'G' => Some(Square::Exit),
        _ => None,
    }
}

/// A maze from rows of squares, each with its line, which must be equally long.
pub fn assemble(rows: Vec<(usize, Vec<Square>)>) -> Result<Maze, Refusal> {
    let (first, width) = rows.first().map_or((1, 0), |(line, row)| (*line, row.len()));
    Maze::check_size(width, rows.len()).map_err(|error| Refusal::at(first, error))?;
    if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != width) {
        let cause = Cause::RowUnlikeFirst { squares: row.len(), width };
        return Err(Refusal::at(*line, cause));
    }
    Ok(Maze::from_squares(width, rows.into_iter().flat_map(|(_, row)| row).collect()))
}

/// The characters of each row, without the indentation that all share.
pub fn dedented(rows: &[Line]) -> Result<Vec<(usize, Vec<char>)>, Refusal> {
    let indent = |line: &str| line.chars().take_while(|c| c.is_whitespace()).count();
    let shared = rows.iter().map(|(_, line)| indent(line)).min().unwrap_or(0);
    let characters = |&(number, line): &Line| {
        let row: Vec<_> = line.trim_end().chars().skip(shared).take(2 * MAX_SIDE + 1).collect();
        if row.len() > 2 * MAX_SIDE {
            return Err(Refusal::at(number, Cause::TooManyColumns { limit: MAX_SIDE }));
        }
        Ok((number, row))
    };
    rows.iter().map(characters).collect()
}
