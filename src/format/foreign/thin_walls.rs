//! Drawings in `+--+` and `|`. Each cell, wall and corner becomes a square.

use super::{Dialect, Line, assemble, dedented, marker};
use crate::format::ReadError;
use crate::maze::{Maze, Square};

pub struct ThinWalls;

impl ThinWalls {
    pub fn detect(sample: &[&str]) -> bool {
        let is_rule =
            |line: &&&str| line.trim().starts_with('+') && line.contains('-') && Self.is_row(line);
        sample.iter().filter(is_rule).count() >= 2
    }
}

impl Dialect for ThinWalls {
    fn is_row(&self, line: &str) -> bool {
        let is_letters = !line.trim().is_empty()
            && line.chars().all(|c| c.is_whitespace() || marker(c).is_some());
        is_letters
            || (line.contains(['+', '|'])
                && line.chars().filter(|c| c.is_alphanumeric()).count() <= 4)
    }

    fn read(&self, lines: &[Line]) -> Result<(Maze, String), ReadError> {
        let lines = dedented(lines)?;
        let width = lines.iter().map(|(_, line)| line.len()).max().unwrap_or(0);
        let is_post = |column: usize| {
            lines.iter().any(|(_, line)| matches!(line.get(column), Some('+' | '|')))
        };
        let posts: Vec<_> = (0..width).filter(|&column| is_post(column)).collect();
        let step = posts.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(0);
        if step < 2 || posts.iter().any(|post| !(post - posts[0]).is_multiple_of(step)) {
            return Err(ReadError::at(
                lines[0].0,
                "the corners (+) of this drawing do not line up",
            ));
        }
        let (left, right) = (posts[0], posts[posts.len() - 1]);
        let mut rows: Vec<(usize, Vec<Square>)> = Vec::new();
        let mut was_cells = false;
        for (number, line) in &lines {
            let square = |columns: std::ops::Range<usize>| {
                let mut square = Square::Floor;
                for column in columns {
                    match line.get(column).copied().unwrap_or(' ') {
                        '+' | '-' | '|' | '=' => square = Square::Wall,
                        c if c.is_whitespace() || c == '.' => {}
                        c => {
                            return marker(c).ok_or_else(|| {
                                ReadError::at(*number, format!("unknown square {c:?}"))
                                    .in_column(column + 1)
                            });
                        }
                    }
                }
                Ok(square)
            };
            let spans = (left..=right)
                .step_by(step)
                .flat_map(|post| [post..post + 1, post + 1..post + step]);
            let row = spans
                .filter(|span| span.start <= right)
                .map(square)
                .collect::<Result<Vec<_>, _>>()?;
            let is_cells = !line.contains(&'+') && !line.contains(&'-');
            // A cell may be drawn several lines high.
            match rows.last_mut() {
                Some((_, above)) if is_cells && was_cells => {
                    above
                        .iter_mut()
                        .zip(row)
                        .filter(|(_, new)| *new != Square::Floor)
                        .for_each(|(old, new)| *old = new);
                }
                _ => rows.push((*number, row)),
            }
            was_cells = is_cells;
        }
        Ok((assemble(rows)?, "a drawing with thin walls, each of which became a square".into()))
    }
}
