//! Tables of 0 and 1, from a spreadsheet or from source code.

use super::dialect::{Dialect, Line, assemble, marker};
use crate::format::source::ReadAs;
use crate::format::{Cause, Refusal};
use crate::language::excerpt;
use crate::maze::{MAX_SIDE, Maze, Square};

pub struct Table {
    /// `None` where the digits run together.
    separator: Option<char>,
}

impl Table {
    pub fn detect(sample: &[&str]) -> Option<Self> {
        let has_empty_cells = sample.iter().any(|line| line.trim().contains("\t\t"));
        let tables = [Some(','), Some(';'), Some('\t'), Some('|'), Some('，'), Some(' '), None]
            .map(|separator| Self { separator });
        tables.into_iter().find(|table| {
            let is_own_row = |line: &&&str| {
                let has_digits = line.contains(['0', '1']);
                let cells = table.cells(line);
                let is_whole = cells.iter().skip(1).all(|cell| square(cell).is_some());
                table.is_row(line)
                    && is_whole
                    && (has_digits
                        || table.separator.is_some_and(|c| !c.is_whitespace() || has_empty_cells))
            };
            sample.iter().filter(is_own_row).count() >= 2
        })
    }

    fn cells<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let is_list = line.contains(['[', '{']);
        // What comes before the first row of an array in source code, as in `maze = [[1, 0,`.
        let line = line.rfind(['[', '{']).map_or(line, |opening| &line[opening..]);
        let line = if is_list {
            line.trim_matches(|c: char| c.is_whitespace() || "[]{}(),;".contains(c))
        } else {
            line
        };
        let most = 2 * MAX_SIDE;
        let bare = |cell: &'a str| cell.trim().trim_matches(['"', '\'']).trim();
        match self.separator {
            Some(' ') => line.split_whitespace().take(most).map(bare).collect(),
            Some(separator) => line.split(separator).take(most).map(bare).collect(),
            None => line.trim().split_inclusive(|_| true).take(most).collect(),
        }
    }
}

fn square(cell: &str) -> Option<Square> {
    match cell {
        "1" | "1.0" | "1." | "1.00" | "#" | "X" | "x" => Some(Square::Wall),
        "0" | "0.0" | "0." | "0.00" | "." | "" => Some(Square::Floor),
        _ => cell.parse().ok().and_then(marker),
    }
}

impl Dialect for Table {
    fn is_row(&self, line: &str) -> bool {
        let cells = self.cells(line);
        let filled = || cells.iter().filter(|cell| !cell.is_empty());
        let known = filled().filter(|cell| square(cell).is_some()).count();
        // Column headings count up, in numbers or in letters.
        let is_heading = filled().any(|&cell| cell == "2") && filled().any(|&cell| cell == "3");
        cells.len() >= 3
            && known * 3 >= filled().count() * 2
            && known > 0
            && !(is_heading && known < 3)
    }

    fn read(&self, lines: &[Line]) -> Result<(Maze, ReadAs), Refusal> {
        let first_cell = |(_, line): &Line| self.cells(line)[0].parse::<usize>().ok();
        let is_numbered = lines.len() > 2
            && (0..2)
                .any(|from| lines.iter().map(first_cell).eq((from..from + lines.len()).map(Some)));
        // A sheet may have empty columns on either side.
        let (mut first, mut end, mut has_zeros) = (usize::MAX, 0, false);
        for (_, line) in lines {
            for (column, cell) in
                self.cells(line).into_iter().enumerate().skip(usize::from(is_numbered))
            {
                if !cell.is_empty() {
                    (first, end) = (first.min(column), end.max(column + 1));
                    has_zeros |= cell.starts_with('0');
                }
            }
        }
        let row = |&(number, line): &Line| {
            let known = |(column, cell): (usize, &str)| {
                // Among zeros, an empty cell is an oversight rather than floor.
                square(cell).filter(|_| !(has_zeros && cell.is_empty())).ok_or_else(|| {
                    let cause = Cause::UnknownCell { cell: column + 1, text: excerpt(cell, 20) };
                    Refusal::at(number, cause)
                })
            };
            let cells = self.cells(line).into_iter().enumerate().take(end).skip(first);
            cells.map(known).collect::<Result<_, _>>().map(|squares| (number, squares))
        };
        let maze = assemble(lines.iter().map(row).collect::<Result<_, _>>()?)?;
        // Zeros all round, but for two doors, can only be the walls.
        if has_zeros && maze.border().filter(|&pos| maze.get(pos) != Square::Floor).count() == 2 {
            let inverse =
                Maze::from_fn(maze.width(), maze.height(), |pos| maze.get(pos).inverted());
            return Ok((inverse, ReadAs::TableWithZeroForWall));
        }
        Ok((maze, if has_zeros { ReadAs::TableWithOneForWall } else { ReadAs::TableOfSquares }))
    }
}
