//! Drawings in `+--+` and `|`. Each cell, wall and corner becomes a square.

use super::dialect::{Dialect, Line, assemble, dedented, marker};
use crate::format::source::ReadAs;
use crate::format::{Cause, Refusal};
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

    fn read(&self, lines: &[Line]) -> Result<(Maze, ReadAs), Refusal> {
        let mut lines = dedented(lines)?;
        // Letters above and below the drawing label the gap beside them.
        let is_label =
            |(_, line): &(usize, Vec<char>)| !line.contains(&'+') && !line.contains(&'|');
        let above =
            if lines.first().is_some_and(is_label) { lines.remove(0).1 } else { Vec::new() };
        let below = lines.pop_if(|line| is_label(line)).map(|(_, line)| line).unwrap_or_default();
        let last = lines.len().saturating_sub(1);
        for (row, labels) in [(0, above), (last, below)] {
            for (column, letter) in
                labels.into_iter().enumerate().filter(|(_, letter)| !letter.is_whitespace())
            {
                lines
                    .get_mut(row)
                    .and_then(|(_, line)| line.get_mut(column))
                    .into_iter()
                    .for_each(|place| *place = letter);
            }
        }
        let width = lines.iter().map(|(_, line)| line.len()).max().unwrap_or(0);
        let is_post = |column: usize| {
            lines.iter().any(|(_, line)| matches!(line.get(column), Some('+' | '|')))
        };
        let posts: Vec<_> = (0..width).filter(|&column| is_post(column)).collect();
        let step = posts.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(0);
        if step < 2 || posts.iter().any(|post| !(post - posts[0]).is_multiple_of(step)) {
            return Err(Refusal::at(
                lines.first().map_or(1, |line| line.0),
                Cause::CornersMisaligned,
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
                                Refusal::at(*number, Cause::UnknownSquare { found: c })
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
            // So do letters to the left and the right.
            let widened = |span: std::ops::Range<usize>| {
                if span.start == left {
                    0..span.end
                } else if span.start == right {
                    right..width
                } else {
                    span
                }
            };
            let row = spans
                .filter(|span| span.start <= right)
                .map(widened)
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
        Ok((assemble(rows)?, ReadAs::ThinWalls))
    }
}
