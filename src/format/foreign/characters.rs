//! Grids with one character for a square, but not the judge's characters.

use super::dialect::{Dialect, Line, assemble, dedented, marker};
use crate::format::source::ReadAs;
use crate::format::{Cause, Refusal};
use crate::maze::{Maze, Size, Square};

pub struct Characters {
    wall: char,
    /// Besides a space.
    floor: Option<char>,
}

/// The commonest of `characters`, which are few.
fn commonest(characters: impl Iterator<Item = char> + Clone) -> Option<char> {
    let sample = characters.take(300);
    sample.clone().max_by_key(|&candidate| sample.clone().filter(|&c| c == candidate).count())
}

impl Characters {
    /// Looks for a top row that is mostly one character, over two rows that it also borders.
    pub fn detect(sample: &[&str]) -> Option<Self> {
        sample.windows(3).find_map(|rows| {
            let solid = || rows[0].chars().filter(|c| !c.is_whitespace());
            let wall = solid()
                .next()
                .filter(|&c| !c.is_ascii_digit() && !".＃-=`".contains(c) && marker(c).is_none())?;
            let walls = solid().filter(|&c| c == wall).count();
            let is_bordered =
                |row: &&str| row.trim().starts_with(wall) || row.trim().ends_with(wall);
            if walls < 2 || walls * 3 < solid().count() * 2 || !rows[1..].iter().any(is_bordered) {
                return None;
            }
            let inside = rows.iter().flat_map(|row| row.trim().chars());
            let floor = commonest(inside.clone().filter(|&c| c != wall && marker(c).is_none()));
            let floor = floor.filter(|c| !c.is_whitespace());
            let has_spaces = inside.clone().any(char::is_whitespace);
            let is_judge_text =
                wall == '#' && (has_spaces || floor.is_none_or(|c| ".…．。".contains(c)));
            let dialect = Self { wall, floor };
            (!is_judge_text && inside.clone().all(|c| dialect.square(c).is_some()))
                .then_some(dialect)
        })
    }

    fn square(&self, character: char) -> Option<Square> {
        match character {
            _ if character == self.wall => Some(Square::Wall),
            _ if character.is_whitespace() || Some(character) == self.floor => Some(Square::Floor),
            '.' if self.floor.is_none() => Some(Square::Floor),
            _ => marker(character),
        }
    }
}

impl Dialect for Characters {
    fn is_row(&self, line: &str) -> bool {
        let known = line.trim().chars().filter(|&c| self.square(c).is_some()).count();
        let length = line.trim().chars().count();
        length > 0 && (known == length || (line.contains(self.wall) && known * 3 >= length * 2))
    }

    fn read(&self, lines: &[Line]) -> Result<(Maze, ReadAs), Refusal> {
        let characters = dedented(lines)?;
        let width = characters.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
        let is_gap = |row: &Vec<char>| row.iter().skip(1).step_by(2).all(|c| c.is_whitespace());
        let is_spaced = characters.iter().all(|(_, row)| is_gap(row));
        let mut rows = squares(characters, |c| self.square(c))?;
        if self.floor.is_none() {
            // Editors trim the spaces that make a gap in the right border.
            rows.iter_mut().for_each(|(_, row)| row.resize(width, Square::Floor));
        }
        let is_pair = |pair: &[Square]| {
            pair.len() == 2 && (pair[0] == Square::Wall) == (pair[1] == Square::Wall)
        };
        if is_spaced || rows.iter().all(|(_, row)| row.chunks(2).all(is_pair)) {
            let merged = |pair: &[Square]| {
                *pair.iter().find(|square| square.is_marker()).unwrap_or(&pair[0])
            };
            rows.iter_mut().for_each(|(_, row)| *row = row.chunks(2).map(merged).collect());
        }
        Ok((
            assemble(rows)?,
            ReadAs::Characters { wall: self.wall, floor: self.floor.unwrap_or(' ') },
        ))
    }
}

fn squares(
    rows: Vec<(usize, Vec<char>)>,
    square: impl Fn(char) -> Option<Square>,
) -> Result<Vec<(usize, Vec<Square>)>, Refusal> {
    let row = |(line, characters): (usize, Vec<char>)| {
        let known = |(column, c)| {
            square(c).ok_or_else(|| {
                Refusal::at(line, Cause::UnknownSquare { found: c }).in_column(column)
            })
        };
        Ok((line, (1..).zip(characters).map(known).collect::<Result<_, _>>()?))
    };
    rows.into_iter().map(row).collect()
}

/// A map of the Moving AI pathfinding benchmarks, with the size that its header states.
pub struct MovingAi {
    width: usize,
    height: usize,
}

impl MovingAi {
    pub fn detect(sample: &[&str]) -> Option<Self> {
        let header = sample.get(..4).filter(|header| header[0].trim().starts_with("type "))?;
        let field = |name| {
            header.iter().find_map(|line| line.trim().strip_prefix(name)?.trim().parse().ok())
        };
        Some(Self { width: field("width")?, height: field("height")? })
    }
}

impl Dialect for MovingAi {
    fn is_row(&self, line: &str) -> bool {
        line.trim().starts_with(|c: char| !c.is_ascii_lowercase())
    }

    fn read(&self, lines: &[Line]) -> Result<(Maze, ReadAs), Refusal> {
        let Self { width, height } = *self;
        Maze::check_size(width, height).map_err(|error| Refusal::at(2, error))?;
        // S is swamp and G is ground here, not a start and a goal.
        let maze = assemble(squares(dedented(lines)?, |character| match character {
            '.' | 'G' | 'S' => Some(Square::Floor),
            '@' | 'O' | 'T' | 'W' => Some(Square::Wall),
            _ => None,
        })?)?;
        let (stated, found) = (Size { width, height }, maze.size());
        if stated != found {
            return Err(Refusal::at(2, Cause::WrongMapSize { stated, found }));
        }
        Ok((maze, ReadAs::MovingAiMap))
    }
}
