//! What the readers of text share.

use crate::format::Refusal;
use crate::format::foreign::SymbolGrid;
use crate::maze::Size;

/// A line of a file and its number.
pub type Line<'a> = (usize, &'a str);

/// Why a scan ended early.
pub enum ScanEnd {
    HasEnough,
    Refused(Refusal),
}

impl From<Refusal> for ScanEnd {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// A function that takes each grid as it is found.
pub type GridSink<'a> = &'a mut dyn FnMut(SymbolGrid) -> Result<(), ScanEnd>;

/// A way of writing mazes as text.
pub trait Notation {
    /// Hands each grid to `sink`. It returns the first line that it passed over, if the user would
    /// not expect that.
    fn scan<'a>(&self, text: &'a str, sink: GridSink) -> Result<Option<Line<'a>>, ScanEnd>;
}

/// A notation in which a maze is some neighbouring lines.
pub trait RowNotation {
    /// Says whether `line` is part of a maze, though perhaps with a mistake in it.
    fn is_row(&self, line: &str) -> bool;

    /// A line's squares, without blanks at the end.
    fn cells<'a>(&self, line: &'a str) -> Vec<&'a str> {
        characters(line.trim_end())
    }

    /// Says whether a line with nothing in it is a row that is all floor.
    fn is_floor(&self, _blank_line: &str) -> bool {
        false
    }

    /// Says whether the size that a line above the maze states agrees with the size that was found.
    fn has_size(&self, stated: Size, found: Size) -> bool {
        stated == found
    }

    fn grid(&self, rows: &[Line]) -> Result<SymbolGrid, Refusal>;
}

/// This many cells are enough to show that a line is beyond the limit, however it is spaced.
pub const MOST_CELLS: usize = 5 * crate::maze::MAX_SIDE;

pub fn characters(line: &str) -> Vec<&str> {
    line.split_inclusive(|_| true).take(MOST_CELLS).collect()
}

pub fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty()
}

/// The number of characters of indentation that all the rows share.
pub fn shared_indent(rows: &[Line]) -> usize {
    let filled = rows.iter().filter(|(_, line)| !is_blank(line));
    let indent = |(_, line): &Line| line.chars().take_while(|c| c.is_whitespace()).count();
    filled.map(indent).min().unwrap_or(0)
}

/// Reads a line such as `9 7`, which is a size or else a very short row.
pub fn stated_size(line: &str) -> Option<Size> {
    let side = |word: &str| {
        let side = word.parse().ok().filter(|_| !word.starts_with('0'))?;
        (side <= crate::maze::MAX_SIDE).then_some(side)
    };
    match line.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        [width, height] => Some(Size { width: side(width)?, height: side(height)? }),
        _ => None,
    }
}

pub fn is_markdown_rule(line: &str) -> bool {
    ["|-", "| --", "|:", "| :"].iter().any(|it| line.contains(it))
        && line.chars().all(|c| "|-: ".contains(c))
}
