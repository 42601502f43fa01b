use std::ops::Range;

use super::patch::Run;
use crate::maze::{Area, Maze, Pos, Square};

/// A place under the pointer, which may lie outside the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub row: isize,
    pub col: isize,
}

impl Spot {
    pub fn inside(self, maze: &Maze) -> Option<Pos> {
        Some(Pos::default().shifted(self.row, self.col)).filter(|&pos| maze.contains(pos))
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub row: usize,
    pub cols: Range<usize>,
    pub square: Square,
}

/// Squares to set. Its spans do not overlap, and those outside the maze are ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Paint {
    pub spans: Vec<Span>,
    /// Whether S and E stay where the paint passes over them.
    pub spares_markers: bool,
}

impl Paint {
    pub fn dots(dots: impl IntoIterator<Item = (Pos, Square)>) -> Self {
        let span =
            |(pos, square): (Pos, _)| Span { row: pos.row, cols: pos.col..pos.col + 1, square };
        Self { spans: dots.into_iter().map(span).collect(), spares_markers: false }
    }

    /// A line whose squares share sides, not just corners, so that floor drawn with it can be walked.
    pub fn line(from: Spot, to: Spot, square: Square) -> Self {
        let (rows, cols) = ((to.row - from.row).abs(), (to.col - from.col).abs());
        let (mut down, mut across) = (0, 0);
        let spots = (0..=rows + cols).map(|_| {
            let row = from.row + down * (to.row - from.row).signum();
            let col = from.col + across * (to.col - from.col).signum();
            if (2 * across + 1) * rows < (2 * down + 1) * cols {
                across += 1
            } else {
                down += 1
            }
            Some((Pos::new(row.try_into().ok()?, col.try_into().ok()?), square))
        });
        Self::dots(spots.flatten())
    }

    /// `region`, with its top left corner on `at`.
    pub fn stamp(region: &Maze, at: Spot) -> Self {
        let mut spans = Vec::new();
        for (row, squares) in (at.row..).zip(region.rows()).filter(|&(row, _)| row >= 0) {
            let mut col = at.col;
            for alike in squares.chunk_by(|a, b| a == b) {
                let end = col + alike.len() as isize;
                let cols = col.max(0) as usize..end.max(0) as usize;
                spans.push(Span { row: row as usize, cols, square: alike[0] });
                col = end;
            }
        }
        Self { spans, spares_markers: false }
    }

    /// Puts S or E on `to`, and takes it off the squares in `from`.
    pub fn marker(maze: &Maze, marker: Square, from: impl Iterator<Item = Pos>, to: Pos) -> Self {
        let vacated = from.filter(|&pos| pos != to).map(|pos| (pos, blank(maze, pos)));
        Self::dots(vacated.chain([(to, marker)]))
    }

    /// The areas that this would change in `maze`, each with its new value.
    pub fn changes<'a>(&'a self, maze: &'a Maze) -> impl Iterator<Item = (Area, Square)> + 'a {
        let inside = |span: &&Span| span.row < maze.height() && span.cols.start < maze.width();
        self.spans.iter().filter(inside).flat_map(move |span| {
            let row = &maze.squares()[span.row * maze.width()..][..span.cols.end.min(maze.width())];
            let mut left = span.cols.start;
            row[left..].chunk_by(|a, b| a == b).filter_map(move |alike| {
                let area =
                    Area { top: span.row, left, bottom: span.row + 1, right: left + alike.len() };
                left = area.right;
                let stays =
                    alike[0] == span.square || (self.spares_markers && alike[0].is_marker());
                (!stays).then_some((area, span.square))
            })
        })
    }

    pub(super) fn runs(&self, maze: &Maze) -> Vec<Run> {
        let run = |(area, square): (Area, _)| Run {
            start: maze.index(Pos::new(area.top, area.left)) as u32,
            length: area.width() as u16,
            square,
        };
        self.changes(maze).map(run).collect()
    }
}

/// What is left where something was taken away: the border stays closed.
pub fn blank(maze: &Maze, pos: Pos) -> Square {
    if maze.is_border(pos) { Square::Wall } else { Square::Floor }
}
