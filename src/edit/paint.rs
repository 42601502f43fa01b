use std::ops::Range;

use super::patch::Stretch;
use crate::maze::{Area, Maze, Pos, Spot, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub row: usize,
    pub cols: Range<usize>,
    pub square: Square,
}

impl Span {
    pub fn area(&self) -> Area {
        Area { top: self.row, left: self.cols.start, bottom: self.row + 1, right: self.cols.end }
    }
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

    pub fn block(area: Area, square: Square) -> Self {
        let span = |row| Span { row, cols: area.left..area.right, square };
        Self { spans: (area.top..area.bottom).map(span).collect(), spares_markers: false }
    }

    /// The ellipse that fills `area`.
    pub fn oval(area: Area, square: Square) -> Self {
        let (width, height) = (area.width() as f64, area.height() as f64);
        let span = |row: usize| {
            let from_middle = (2.0 * (row - area.top) as f64 + 1.0) / height - 1.0;
            let outside = width / 2.0 * (1.0 - (1.0 - from_middle * from_middle).sqrt());
            let inset = ((outside + 0.25) as usize).min((area.width() - 1) / 2);
            Span { row, cols: area.left + inset..area.right - inset, square }
        };
        Self { spans: (area.top..area.bottom).map(span).collect(), spares_markers: false }
    }

    /// The edge of a block or an oval. Like a line's, its squares share sides.
    pub fn hollowed(self) -> Self {
        let mut spans = Vec::new();
        for (index, span) in self.spans.iter().enumerate() {
            let around = self.spans.get(index.wrapping_sub(1)..index + 2).unwrap_or_default();
            let left = around.iter().map(|span| span.cols.start + 1).max();
            let right = around.iter().map(|span| span.cols.end - 1).min();
            let Some((left, right)) = left.zip(right).filter(|(left, right)| left < right) else {
                spans.push(span.clone());
                continue;
            };
            let sides = [span.cols.start..left, right..span.cols.end];
            spans.extend(sides.map(|cols| Span { cols, ..*span }));
        }
        Self { spans, ..self }
    }

    /// Widens the paint as if it had been drawn with a square brush, `size` squares a side. All
    /// spans must be of one ink.
    pub fn thickened(self, size: usize) -> Self {
        let (before, after) = ((size - 1) / 2, size / 2);
        let mut wide = Vec::new();
        for Span { row, cols, square } in self.spans {
            let cols = cols.start.saturating_sub(before)..cols.end + after;
            let rows = row.saturating_sub(before)..=row + after;
            wide.extend(rows.map(|row| Span { row, cols: cols.clone(), square }));
        }
        wide.sort_by_key(|span| (span.row, span.cols.start));
        let mut spans: Vec<Span> = Vec::new();
        for span in wide {
            match spans.last_mut() {
                Some(last) if last.row == span.row && span.cols.start <= last.cols.end => {
                    last.cols.end = last.cols.end.max(span.cols.end)
                }
                _ => spans.push(span),
            }
        }
        Self { spans, ..self }
    }

    pub fn clipped(mut self, area: Area) -> Self {
        self.spans.retain_mut(|span| {
            span.cols = span.cols.start.max(area.left)..span.cols.end.min(area.right);
            (area.top..area.bottom).contains(&span.row) && !span.cols.is_empty()
        });
        self
    }

    /// The squares of `within` that are like `seed` and join it. A fill that starts inside leaves the border alone.
    pub fn flood(maze: &Maze, seed: Pos, square: Square, within: Area) -> Self {
        let within =
            within.intersection(if maze.is_border(seed) { maze.area() } else { maze.inside() });
        if !within.contains(seed) {
            return Self::default();
        }
        let (target, rows, cols) =
            (maze.get(seed), within.top..within.bottom, within.left..within.right);
        let mut pending: Vec<bool> =
            maze.squares().iter().map(|&here| here == target && here != square).collect();
        let (mut spans, mut seeds) = (Vec::new(), vec![seed]);
        while let Some(Pos { row, col }) = seeds.pop() {
            let line = &mut pending[row * maze.width()..][..cols.end];
            if !line[col] {
                continue;
            }
            let left = col
                - line[cols.start..col].iter().rev().take_while(|&&is_pending| is_pending).count();
            let right = col + line[col..].iter().take_while(|&&is_pending| is_pending).count();
            line[left..right].fill(false);
            spans.push(Span { row, cols: left..right, square });
            let beside = [row.wrapping_sub(1), row + 1];
            for next in beside.into_iter().filter(|next| rows.contains(next)) {
                let line = &pending[next * maze.width()..];
                let starts =
                    (left..right).filter(|&col| line[col] && (col == left || !line[col - 1]));
                seeds.extend(starts.map(|col| Pos::new(next, col)));
            }
        }
        Self { spans, spares_markers: false }
    }

    /// The image in a mirror through the middle of `maze`. It never harms S or E.
    pub fn mirrored(&self, maze: &Maze, across: bool) -> Self {
        let (width, height) = (maze.width(), maze.height());
        let inside = self.spans.iter().filter(|span| span.row < height && span.cols.end <= width);
        let image = |span: &Span| match across {
            true => Span { cols: width - span.cols.end..width - span.cols.start, ..*span },
            false => Span { row: height - 1 - span.row, ..span.clone() },
        };
        Self { spans: inside.map(image).collect(), spares_markers: true }
    }

    /// Paints a maze that is outside any editor.
    pub fn apply(&self, maze: &mut Maze) {
        for Stretch { start, length, square } in self.stretches(maze) {
            maze.squares_mut()[start as usize..][..usize::from(length)].fill(square);
        }
    }

    /// The paint for each row of `region`, with its top left corner on `at`. A whole region at once
    /// could be millions of spans.
    pub fn rows_of(region: &Maze, at: Spot) -> impl Iterator<Item = Self> {
        (at.row..).zip(region.rows()).filter(|&(row, _)| row >= 0).map(move |(row, squares)| {
            let (row, mut end) = (row as usize, at.col);
            let span = |alike: &[Square]| {
                let start = end.max(0) as usize;
                end += alike.len() as isize;
                Span { row, cols: start..end.max(0) as usize, square: alike[0] }
            };
            let spans = squares.chunk_by(|a, b| a == b).map(span).collect();
            Self { spans, spares_markers: false }
        })
    }

    /// Puts S or E on `to`, and takes it off the squares in `from`.
    pub fn marker(maze: &Maze, marker: Square, from: impl Iterator<Item = Pos>, to: Pos) -> Self {
        let vacated = from.filter(|&pos| pos != to).map(|pos| (pos, maze.blank(pos)));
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

    pub(super) fn stretches(&self, maze: &Maze) -> Vec<Stretch> {
        let stretch = |(area, square): (Area, _)| Stretch {
            start: maze.index(Pos::new(area.top, area.left)) as u32,
            length: area.width() as u16,
            square,
        };
        self.changes(maze).map(stretch).collect()
    }
}
