use super::{Maze, Pos};

/// A place that may lie outside the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
