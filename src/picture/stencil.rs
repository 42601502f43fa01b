//! A user's picture or a letter as a shape in pixels, and the walls that stand for it at a size in squares.

use crate::maze::{Area, Maze, Pos, Square};

/// A square is a wall if ink covers this share of it. Under a half keeps thin strokes whole.
pub const LEAST_COVER: f32 = 0.45;

#[derive(Clone, Debug)]
pub struct Stencil {
    /// Where the shape was in the picture that it came from.
    pub frame: Area,
    ink: Vec<bool>,
}

impl Stencil {
    /// Takes the inked pixels of `area`, without their margin. It returns `None` if there are none.
    pub fn of(area: Area, is_ink: impl Fn(Pos) -> bool) -> Option<Self> {
        let frame =
            area.positions().filter(|&pos| is_ink(pos)).map(Area::square).reduce(Area::union)?;
        Some(Self::within(frame, is_ink))
    }

    pub fn within(frame: Area, is_ink: impl Fn(Pos) -> bool) -> Self {
        Self { frame, ink: frame.positions().map(is_ink).collect() }
    }

    fn is_ink(&self, row: usize, col: usize) -> bool {
        self.ink[row * self.frame.width() + col]
    }

    /// Walls whose edges are moved a little to fall on the edges of strokes, which keeps small letters sharp.
    pub fn walls(&self, width: usize, height: usize) -> Maze {
        let (across, down) = (self.frame.width(), self.frame.height());
        let columns = cuts(across, down, width, |along, other| self.is_ink(other, along));
        let rows = cuts(down, across, height, |along, other| self.is_ink(along, other));
        self.walls_between(&columns, &rows, LEAST_COVER)
    }

    /// Walls wherever ink covers the share `least` of an even square. This is many times faster than [`Self::walls`].
    pub fn even_walls(&self, width: usize, height: usize, least: f32) -> Maze {
        let even = |length: usize, parts: usize| {
            Vec::from_iter((0..=parts).map(|part| even_cut(length, parts, part)))
        };
        self.walls_between(
            &even(self.frame.width(), width),
            &even(self.frame.height(), height),
            least,
        )
    }

    fn walls_between(&self, columns: &[usize], rows: &[usize], least: f32) -> Maze {
        let (across, down) = (self.frame.width(), self.frame.height());
        Maze::from_fn(columns.len() - 1, rows.len() - 1, |Pos { row, col }| {
            let (top, left) = (rows[row].min(down - 1), columns[col].min(across - 1));
            let (bottom, right) = (rows[row + 1].max(top + 1), columns[col + 1].max(left + 1));
            let cell = Area { top, left, bottom, right };
            let inked = cell.positions().filter(|pos| self.is_ink(pos.row, pos.col)).count();
            let cover = inked as f32 / (cell.width() * cell.height()) as f32;
            if cover >= least { Square::Wall } else { Square::Floor }
        })
    }
}

fn even_cut(length: usize, parts: usize, part: usize) -> usize {
    (part * length + parts / 2) / parts
}

/// Where to cut `length` pixels into `parts`. Each cut may move by half a part so as to
/// fall on the edge of a stroke: with even cuts, a small letter's strokes come out ragged or vanish.
fn cuts(
    length: usize,
    lines: usize,
    parts: usize,
    is_ink: impl Fn(usize, usize) -> bool,
) -> Vec<usize> {
    let even = |part: usize| even_cut(length, parts, part);
    let slack = length / parts / 2;
    if slack < 2 {
        return (0..=parts).map(even).collect();
    }
    let ink_before: Vec<Vec<usize>> = (0..lines)
        .map(|line| {
            let mut sums = vec![0];
            (0..length).for_each(|along| sums.push(sums[along] + usize::from(is_ink(along, line))));
            sums
        })
        .collect();
    // The pixels of a part that disagree with the rest of their line.
    let blur = |from: usize, to: usize| -> usize {
        let inked = ink_before.iter().map(|sums| sums[to] - sums[from]);
        inked.map(|inked| inked.min(to - from - inked)).sum()
    };
    // Of cuts that are equally sharp, the most even ones win.
    let strain = |cut: usize, part: usize| cut.abs_diff(even(part)) * lines / 16;
    let mut best_ways = vec![(0, vec![0])];
    for part in 1..=parts {
        let places =
            if part == parts { length..=length } else { even(part) - slack..=even(part) + slack };
        let way_to = |cut: usize| {
            let earlier = best_ways.iter().filter(|(_, cuts)| cuts[part - 1] + slack <= cut);
            let (cost, cuts) = earlier
                .map(|(cost, cuts)| (cost + blur(cuts[part - 1], cut) + strain(cut, part), cuts))
                .min()?;
            Some((cost, [&cuts[..], &[cut]].concat()))
        };
        best_ways = places.filter_map(way_to).collect();
    }
    best_ways.pop().map_or_else(|| (0..=parts).map(even).collect(), |(_, cuts)| cuts)
}
