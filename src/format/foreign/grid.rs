//! A grid of symbols that have no roles yet.

use std::cmp::Reverse;

use super::hints::Legend;
use super::structure::Structure;
use super::symbol::Symbol;
use crate::format::source::Form;
use crate::format::{Cause, Refusal};
use crate::language::message;
use crate::maze::{Area, Direction, MAX_SIDE, Maze, Pos, Size, Square};
use crate::solve::Solver;

/// A cell holds its symbol's number in one byte, which limits how many symbols there can be.
pub const MOST_SYMBOLS: usize = 250;

pub struct SymbolGrid {
    pub form: Form,
    pub width: usize,
    pub symbols: Vec<Symbol>,
    /// Each cell is an index into `symbols`. The cells are in reading order.
    pub cells: Vec<u8>,
    /// The roles that the form itself gives.
    pub known: Legend,
    /// For a grid in text, these give the line of each row and the column of each square in a row.
    pub lines: Vec<usize>,
    pub columns: Vec<usize>,
    /// For a grid in a picture, this is the area of pixels that it covers.
    pub frame: Option<Area>,
    /// What the grid keeps of the marks in a drawing, where a square stands for several.
    pub structure: Structure,
}

impl SymbolGrid {
    pub(super) fn new(form: Form, width: usize) -> Self {
        let (symbols, cells, known, lines, columns, structure) = Default::default();
        Self { form, width, symbols, cells, known, lines, columns, frame: None, structure }
    }

    /// Makes a grid from rows of cells, each with its line number. The rows must be equally long.
    pub(super) fn of_text<'a>(
        form: Form,
        rows: impl Iterator<Item = (usize, Vec<&'a str>)>,
    ) -> Result<Self, Refusal> {
        let mut grid = Self::new(form, 0);
        let mut spellings: Vec<(&str, u8)> = Vec::new();
        for (line, cells) in rows {
            if grid.lines.is_empty() {
                grid.width = cells.len();
            }
            if cells.len() > MAX_SIDE {
                return Err(Refusal::at(line, message!("read-too-many-columns", limit = MAX_SIDE)));
            }
            if cells.len() != grid.width {
                let cause =
                    message!("read-row-unlike-first", squares = cells.len(), width = grid.width);
                return Err(Refusal::at(line, cause));
            }
            grid.lines.push(line);
            Maze::check_size(grid.width, grid.lines.len()).map_err(|it| Refusal::at(line, it))?;
            for cell in cells {
                if let Some(&(_, number)) = spellings.iter().find(|(it, _)| *it == cell) {
                    grid.cells.push(number);
                    continue;
                }
                if spellings.len() == MOST_SYMBOLS {
                    let cause = message!("read-too-many-symbols", most = MOST_SYMBOLS);
                    return Err(Refusal::at(line, cause));
                }
                let number = grid.number_of(Symbol::of_cell(cell));
                spellings.push((cell, number));
                grid.cells.push(number);
            }
        }
        if grid.cells.is_empty() { Err(Refusal::new(Cause::NoMaze)) } else { Ok(grid) }
    }

    fn number_of(&mut self, symbol: Symbol) -> u8 {
        if !self.symbols.contains(&symbol) {
            self.symbols.push(symbol.clone());
        }
        self.symbols.iter().take_while(|other| **other != symbol).count() as u8
    }

    pub fn size(&self) -> Size {
        Size { width: self.width, height: self.cells.len() / self.width }
    }

    pub(super) fn area(&self) -> Area {
        Area::of_size(self.width, self.size().height)
    }

    /// The index into `symbols` of the symbol at `pos`.
    pub(super) fn at(&self, pos: Pos) -> usize {
        self.cells[pos.row * self.width + pos.col].into()
    }

    pub(super) fn has(&self, text: &str) -> bool {
        self.symbols.iter().any(|symbol| symbol.is_among(text))
    }

    /// How often each symbol occurs.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.symbols.len()];
        self.cells.iter().for_each(|&cell| counts[usize::from(cell)] += 1);
        counts
    }

    /// The index of each symbol, with the commonest first.
    pub fn commonest_first(&self) -> Vec<usize> {
        let (counts, mut places) = (self.counts(), Vec::from_iter(0..self.symbols.len()));
        places.sort_by_key(|&place| Reverse(counts[place]));
        places
    }

    pub(super) fn border_count(&self, symbol: usize) -> usize {
        self.area().border().filter(|&pos| self.at(pos) == symbol).count()
    }

    /// Says whether a symbol is drawn along the border, and nowhere else. Two squares may be doors.
    pub(super) fn is_frame(&self, symbol: usize) -> bool {
        !self.symbols[symbol].is_blank()
            && self.border_count(symbol) > 2
            && self.positions_of(symbol).all(|pos| self.area().edges_touched(pos) > 0)
    }

    pub(super) fn positions_of(&self, symbol: usize) -> impl Iterator<Item = Pos> {
        self.area().positions().filter(move |&pos| self.at(pos) == symbol)
    }

    /// The commonest symbol on the border, and the places there that have another.
    pub(super) fn rim(&self) -> (usize, Vec<Pos>) {
        let mut counts = vec![0; self.symbols.len()];
        self.area().border().for_each(|pos| counts[self.at(pos)] += 1);
        let rim = (0..counts.len()).min_by_key(|&symbol| Reverse(counts[symbol])).unwrap_or(0);
        (rim, self.area().border().filter(|&pos| self.at(pos) != rim).collect())
    }

    /// Says whether there are exactly two openings, neither of them in a corner.
    pub(super) fn are_doors(&self, openings: &[Pos]) -> bool {
        openings.len() == 2 && openings.iter().all(|&pos| self.area().edges_touched(pos) == 1)
    }

    pub(super) fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let area = self.area();
        Direction::ALL.map(|way| pos.step(way)).into_iter().filter(move |&it| area.contains(it))
    }

    /// Says of any square whether a walk from `start` can get there.
    pub(super) fn reach(&self, start: Pos, is_open: impl Fn(Pos) -> bool) -> impl Fn(Pos) -> bool {
        let square = |pos| if is_open(pos) { Square::Floor } else { Square::Wall };
        let maze = Maze::from_fn(self.width, self.size().height, square);
        let distances = Solver::new().distances(&maze, start);
        move |pos| distances[maze.index(pos)] > 0
    }

    /// Makes the maze. A symbol without a role becomes floor.
    pub fn maze(&self, roles: &[Option<Square>]) -> Maze {
        let square = |&cell: &u8| roles[usize::from(cell)].unwrap_or(Square::Floor);
        Maze::from_squares(self.width, self.cells.iter().map(square).collect())
    }
}

/// The greatest common divisor, which is the pitch of a grid that has lines at both `a` and `b`.
pub fn common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { common_divisor(b, a % b) }
}
