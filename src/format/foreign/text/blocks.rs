//! Cutting lines into mazes, and checking them against any count and sizes above them.

use super::alphabet::{filled_part, tally};
use super::notation::{
    GridSink, Line, Notation, RowNotation, ScanEnd, is_blank, is_markdown_rule, stated_size,
};
use crate::format::Refusal;
use crate::format::text::{check_count, check_filling};
use crate::language::message;
use crate::maze::{MAX_SIDE, Size};

/// A larger number on the first line is more likely a year or a row.
const MOST_STATED_MAZES: usize = 999;
/// A drawing may have several lines for each square.
const MOST_LINES: usize = 2 * MAX_SIDE;

impl<T: RowNotation> Notation for T {
    fn scan<'a>(&self, text: &'a str, sink: GridSink) -> Result<Option<Line<'a>>, ScanEnd> {
        let mut neighbours = text.lines().zip(text.lines().skip(1));
        let is_double_spaced = !neighbours.any(|(a, b)| self.is_row(a) && self.is_row(b));
        let mut cutter = Cutter {
            notation: self,
            sink,
            maze: Vec::new(),
            stretch: Vec::new(),
            floor_rows: Vec::new(),
            stated_size: None,
            has_sizes: false,
            mazes: 0,
            passed_over: None,
        };
        let (mut blanks, mut stated_count) = (0, None);
        for (number, line) in (1..).zip(text.lines()) {
            let is_empty = self.cells(line).is_empty();
            blanks = if is_empty { blanks + 1 } else { 0 };
            if is_empty {
                if !is_double_spaced || blanks > 1 {
                    cutter.end_stretch()?;
                }
                cutter.floor_rows.extend(self.is_floor(line).then_some((number, line)));
            } else if is_markdown_rule(line) {
                continue;
            } else if self.is_row(line) {
                cutter.add_row((number, line))?;
            } else {
                cutter.take_other_line((number, line))?;
                if number == 1 {
                    stated_count = line.trim().parse().ok().filter(|&it| it <= MOST_STATED_MAZES);
                }
            }
        }
        cutter.end_stretch()?;
        cutter.end_maze()?;
        if let Some(promised) = stated_count
            && cutter.has_sizes
            && cutter.mazes > 0
        {
            check_count(1, promised, cutter.mazes)?;
        }
        Ok(cutter.passed_over)
    }
}

struct Cutter<'a, 'b, T> {
    notation: &'b T,
    sink: GridSink<'b>,
    /// The maze so far, and the rows since the last blank line, which may belong to it.
    maze: Vec<Line<'a>>,
    stretch: Vec<Line<'a>>,
    /// The blank lines between `maze` and `stretch` that may be rows of floor.
    floor_rows: Vec<Line<'a>>,
    stated_size: Option<(usize, Size)>,
    has_sizes: bool,
    mazes: usize,
    passed_over: Option<Line<'a>>,
}

impl<'a, 'b, T: RowNotation> Cutter<'a, 'b, T> {
    fn add_row(&mut self, row: Line<'a>) -> Result<(), ScanEnd> {
        if self.stretch.len() > MOST_LINES {
            let cause = message!("read-too-many-rows", maze = self.mazes + 1, limit = MAX_SIDE);
            return Err(Refusal::at(row.0, cause).into());
        }
        if !self.stretch.is_empty() {
            self.stretch.extend(self.floor_rows.pop_if(|floor| floor.0 + 1 == row.0));
        }
        self.stretch.push(row);
        Ok(())
    }

    fn take_other_line(&mut self, (number, line): Line<'a>) -> Result<(), ScanEnd> {
        self.end_stretch()?;
        self.end_maze()?;
        if let Some(size) = stated_size(line) {
            (self.stated_size, self.has_sizes) = (Some((number, size)), true);
        } else if number > 1 || line.trim().parse::<usize>().is_err() {
            self.passed_over.get_or_insert((number, line));
        }
        Ok(())
    }

    fn end_stretch(&mut self) -> Result<(), ScanEnd> {
        if self.stretch.is_empty() {
            return Ok(());
        }
        if self.goes_on() {
            self.maze.append(&mut self.floor_rows);
        } else {
            self.end_maze()?;
        }
        self.floor_rows.clear();
        self.maze.append(&mut self.stretch);
        Ok(())
    }

    /// Says whether the stretch goes on with the same maze. A blank line may part two mazes, or be
    /// a slip within one.
    fn goes_on(&self) -> bool {
        let (Some(&top), Some(&bottom)) = (self.maze.first(), self.maze.last()) else {
            return false;
        };
        let widest = |rows: &[Line]| {
            let ends = [rows[0].1, rows[rows.len() - 1].1];
            ends.map(|line| self.notation.cells(line).len()).into_iter().max()
        };
        let is_lone = self.maze.len() == 1 || self.stretch.len() == 1;
        let is_narrower = widest(&self.stretch) < widest(&self.maze);
        let wall = self.wall_of(top);
        let is_border = |line| wall.is_some() && self.wall_of(line) == wall;
        let is_unfinished = wall.is_some()
            && !(self.maze.len() > 2 && is_border(bottom) && is_border(self.stretch[0]));
        if widest(&self.stretch) == widest(&self.maze) {
            is_lone || is_unfinished
        } else {
            // A row that ends in a gap has been trimmed.
            is_narrower && wall.is_some() && !is_border(bottom)
        }
    }

    /// The symbol that fills a line, but for two doors at most.
    fn wall_of(&self, (_, line): Line<'a>) -> Option<&'a str> {
        let cells = self.notation.cells(line);
        let cells = filled_part(&cells);
        let is_spaced = cells.iter().skip(1).step_by(2).all(|cell| is_blank(cell));
        let squares = cells.iter().copied().step_by(if is_spaced { 2 } else { 1 });
        match &tally(squares)[..] {
            [(wall, walls), others @ ..] => {
                let doors: usize = others.iter().map(|(_, count)| count).sum();
                (!wall.is_empty() && doors < *walls && doors <= 2).then_some(*wall)
            }
            [] => None,
        }
    }

    fn end_maze(&mut self) -> Result<(), ScanEnd> {
        let rows = std::mem::take(&mut self.maze);
        if rows.len() < 2 {
            self.passed_over = self.passed_over.or(rows.first().copied());
            return Ok(());
        }
        check_filling(rows[0].0, rows.iter().map(|(_, row)| row.len()))?;
        let grid = self.notation.grid(&rows)?;
        if let Some((line, stated)) = self.stated_size.take() {
            let (found, turned) =
                (grid.size(), Size { width: stated.height, height: stated.width });
            if !self.notation.has_size(stated, found) && !self.notation.has_size(turned, found) {
                return Err(Refusal::at(line, message!("read-wrong-size", stated, found)).into());
            }
        }
        self.mazes += 1;
        (self.sink)(grid)
    }
}
