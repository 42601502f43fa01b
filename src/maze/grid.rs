use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::{Area, Direction, Pos, Square};
use crate::language::{Fact, Message, message};

/// The longest side that a maze may have, in squares.
pub const MAX_SIDE: usize = 4096;

/// Why some rows do not make a grid. Rows and columns are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say what the variants and their fields are")]
pub enum ShapeError {
    Empty,
    TooLarge { width: usize, height: usize },
    Ragged { row: usize, found: usize, expected: usize },
    UnknownSquare { row: usize, col: usize, found: char },
}

impl Fact for ShapeError {
    fn message(&self) -> Message {
        match self {
            Self::Empty => message!("shape-empty"),
            Self::TooLarge { width, height } => {
                message!("shape-too-large", width, height, limit = MAX_SIDE)
            }
            Self::Ragged { row, found, expected } => message!("shape-ragged", row, found, expected),
            Self::UnknownSquare { row, col, found } => {
                message!("shape-unknown-square", row, column = col, found)
            }
        }
    }
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for ShapeError {}

/// A rectangle of squares, 1 to [`MAX_SIDE`] a side. Clones share memory until one is changed.
///
/// It parses from, and displays as, its rows: one a line.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Maze {
    width: usize,
    height: usize,
    squares: Arc<Vec<Square>>,
}

impl Maze {
    /// A maze from rows of `#`, `.`, `S` and `E`.
    ///
    /// # Errors
    /// If the rows are missing, uneven, too large or hold another character.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, ShapeError> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        Self::check_size(width, rows.len())?;
        let mut squares = Vec::with_capacity(width * rows.len());
        for (row, text) in (1..).zip(rows.iter().map(AsRef::as_ref)) {
            let unknown = |&(_, c): &(usize, char)| !u8::try_from(c).is_ok_and(Square::is_symbol);
            if let Some((col, found)) = (1..).zip(text.chars()).find(unknown) {
                return Err(ShapeError::UnknownSquare { row, col, found });
            }
            if text.len() != width {
                return Err(ShapeError::Ragged { row, found: text.len(), expected: width });
            }
            squares.extend(text.bytes().map(Square::from_symbol));
        }
        Ok(Self::from_squares(width, squares))
    }

    pub(crate) fn check_size(width: usize, height: usize) -> Result<(), ShapeError> {
        if width > MAX_SIDE || height > MAX_SIDE {
            Err(ShapeError::TooLarge { width, height })
        } else if width == 0 || height == 0 {
            Err(ShapeError::Empty)
        } else {
            Ok(())
        }
    }

    /// Makes a maze from its squares in reading order. The size must have passed [`Self::check_size`].
    pub(crate) fn from_squares(width: usize, squares: Vec<Square>) -> Self {
        Self { width, height: squares.len() / width, squares: Arc::new(squares) }
    }

    /// Makes a maze by asking for each square. The size must have passed [`Self::check_size`].
    pub(crate) fn from_fn(width: usize, height: usize, square: impl FnMut(Pos) -> Square) -> Self {
        let mut squares = Vec::with_capacity(width * height);
        Area::of_size(width, height).positions().map(square).for_each(|it| squares.push(it));
        Self::from_squares(width, squares)
    }

    /// A maze with `square` everywhere. The size must have passed [`Self::check_size`].
    pub(crate) fn filled(width: usize, height: usize, square: Square) -> Self {
        Self::from_squares(width, vec![square; width * height])
    }

    /// Puts `square` on all of `area`.
    pub(crate) fn fill(&mut self, area: Area, square: Square) {
        area.positions().for_each(|pos| self.set(pos, square));
    }

    /// An empty room with S and E near opposite corners. Each side must be at least 3.
    pub(crate) fn room(width: usize, height: usize) -> Self {
        let mut maze = Self::filled(width, height, Square::Floor);
        maze.border().for_each(|pos| maze.set(pos, Square::Wall));
        maze.set(Pos::new(1, 0), Square::Start);
        maze.set(Pos::new(height - 2, width - 1), Square::Exit);
        maze
    }

    /// The number of squares in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The square at `pos`. Outside the grid is wall.
    pub fn get(&self, pos: Pos) -> Square {
        if self.contains(pos) { self.squares[self.index(pos)] } else { Square::Wall }
    }

    /// Changes the square at `pos`. A place outside the grid is left alone.
    pub fn set(&mut self, pos: Pos, square: Square) {
        if self.contains(pos) {
            let index = self.index(pos);
            self.squares_mut()[index] = square;
        }
    }

    pub(crate) fn contains(&self, pos: Pos) -> bool {
        pos.row < self.height && pos.col < self.width
    }

    pub(crate) fn is_open(&self, pos: Pos) -> bool {
        self.get(pos) != Square::Wall
    }

    pub(crate) fn area(&self) -> Area {
        Area::of_size(self.width, self.height)
    }

    /// The area within the border.
    pub(crate) fn inside(&self) -> Area {
        self.area().inside()
    }

    /// The squares that differ in a maze of the same size.
    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = Pos> {
        let pairs = self.squares().iter().zip(other.squares()).enumerate();
        pairs.filter(|(_, (ours, theirs))| ours != theirs).map(|(index, _)| self.pos(index))
    }

    /// The place for S or E that is nearest to `pos`.
    pub(crate) fn nearest_door(&self, pos: Pos) -> Option<Pos> {
        let inside = Some(self.inside()).filter(|inside| !inside.is_empty())?;
        let Pos { row, col } = inside.nearest(pos);
        let doors = [
            Pos::new(0, col),
            Pos::new(inside.bottom, col),
            Pos::new(row, 0),
            Pos::new(row, inside.right),
        ];
        doors.into_iter().min_by_key(|door| door.distance(pos))
    }

    /// The shortest count between two doors, were there no walls inside.
    pub(crate) fn least_count(&self, start: Pos, exit: Pos) -> usize {
        self.inside().nearest(start).distance(self.inside().nearest(exit)) + 3
    }

    pub(crate) fn open_neighbours(&self, pos: Pos) -> usize {
        Direction::ALL.into_iter().filter(|&way| self.is_open(pos.step(way))).count()
    }

    pub(crate) fn index(&self, pos: Pos) -> usize {
        pos.row * self.width + pos.col
    }

    pub(crate) fn pos(&self, index: usize) -> Pos {
        Pos::new(index / self.width, index % self.width)
    }

    pub(crate) fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub(crate) fn squares_mut(&mut self) -> &mut [Square] {
        Arc::make_mut(&mut self.squares).as_mut_slice()
    }

    pub(crate) fn rows(&self) -> std::slice::ChunksExact<'_, Square> {
        self.squares.chunks_exact(self.width)
    }

    /// Gives `write` the text of each row.
    pub(crate) fn write_rows(&self, mut write: impl FnMut(&str) -> fmt::Result) -> fmt::Result {
        let mut text = Vec::new();
        self.rows().try_for_each(|row| {
            text.clear();
            text.extend(row.iter().map(|&square| square as u8));
            write(str::from_utf8(&text).map_err(|_| fmt::Error)?)
        })
    }

    /// Every S and E, in reading order.
    pub(crate) fn markers(&self) -> impl Iterator<Item = (Pos, Square)> {
        // Testing a block without branches is many times faster than stopping at each square.
        const BLOCK: usize = 32;
        let (blocks, _) = self.squares.as_chunks::<BLOCK>();
        let mut next = 0;
        std::iter::from_fn(move || {
            loop {
                while next % BLOCK == 0
                    && blocks.get(next / BLOCK).is_some_and(|block| !Square::any_marker(block))
                {
                    next += BLOCK;
                }
                let (index, square) = (next, *self.squares.get(next)?);
                next += 1;
                if square.is_marker() {
                    return Some((self.pos(index), square));
                }
            }
        })
    }

    /// Every square that holds `marker`, which is S or E.
    pub(crate) fn find(&self, marker: Square) -> impl Iterator<Item = Pos> {
        self.markers().filter(move |&(_, square)| square == marker).map(|(pos, _)| pos)
    }

    pub(crate) fn is_border(&self, pos: Pos) -> bool {
        self.area().edges_touched(pos) > 0
    }

    /// What is left where something is taken away: the border stays closed.
    pub(crate) fn blank(&self, pos: Pos) -> Square {
        if self.is_border(pos) { Square::Wall } else { Square::Floor }
    }

    /// The side that `pos` lies on, unless it is inside or in a corner.
    pub(crate) fn side_of(&self, pos: Pos) -> Option<Direction> {
        let side = Direction::ALL.into_iter().find(|&way| !self.contains(pos.step(way)));
        side.filter(|_| self.area().edges_touched(pos) == 1)
    }

    /// Each border square once, in reading order.
    pub(crate) fn border(&self) -> impl Iterator<Item = Pos> + use<> {
        self.area().border()
    }

    /// The squares along `side` where S or E may stand.
    pub(crate) fn doors_on(&self, side: Direction) -> impl Iterator<Item = Pos> + use<> {
        let inside = self.inside();
        match side {
            Direction::North => Area { top: 0, bottom: 1, ..inside },
            Direction::South => Area { top: inside.bottom, bottom: self.height, ..inside },
            Direction::West => Area { left: 0, right: 1, ..inside },
            Direction::East => Area { left: inside.right, right: self.width, ..inside },
        }
        .positions()
    }

    pub(crate) fn doors(&self) -> impl Iterator<Item = Pos> {
        Direction::ALL.into_iter().flat_map(|side| self.doors_on(side))
    }
}

impl FromStr for Maze {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        Self::from_rows(&text.split_whitespace().collect::<Vec<_>>())
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_rows(|row| [row, "\n"].into_iter().try_for_each(|part| f.write_str(part)))
    }
}

/// A maze is saved as the text of its rows.
impl serde::Serialize for Maze {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'a> serde::Deserialize<'a> for Maze {
    fn deserialize<D: serde::Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Maze {}x{}\n{self}", self.width, self.height)
    }
}

/// A place that may lie outside the grid.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Spot {
    pub row: isize,
    pub col: isize,
}

impl Spot {
    pub fn inside(self, maze: &Maze) -> Option<Pos> {
        Some(Pos::default().shifted(self.row, self.col)).filter(|&pos| maze.contains(pos))
    }

    pub fn shifted(self, down: isize, right: isize) -> Self {
        Self { row: self.row + down, col: self.col + right }
    }

    pub(crate) fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        self.shifted(down, right)
    }

    /// The way to `other`, if that is a neighbour.
    pub(crate) fn way_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.step(way) == other)
    }

    /// How many rows or columns it lies beyond the nearest square of `maze`.
    pub(crate) fn distance_outside(self, maze: &Maze) -> usize {
        let nearest = Self::from(self.clamped(maze));
        self.row.abs_diff(nearest.row).max(self.col.abs_diff(nearest.col))
    }

    pub(crate) fn is_open_in(self, maze: &Maze) -> bool {
        self.inside(maze).is_some_and(|pos| maze.is_open(pos))
    }

    /// The nearest square of `maze`.
    pub fn clamped(self, maze: &Maze) -> Pos {
        let clamp = |value: isize, side: usize| (value.max(0) as usize).min(side - 1);
        Pos::new(clamp(self.row, maze.height()), clamp(self.col, maze.width()))
    }
}

impl From<Pos> for Spot {
    fn from(pos: Pos) -> Self {
        Self { row: pos.row as isize, col: pos.col as isize }
    }
}
