use super::{Maze, Pos, Square};

/// A change to a whole grid that can be reversed exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    RotateRight,
    RotateLeft,
    FlipHorizontal,
    FlipVertical,
    ExchangeEnds,
    /// Wall and floor are exchanged inside the border.
    Invert,
}

impl Transform {
    pub fn inverse(self) -> Self {
        match self {
            Self::RotateRight => Self::RotateLeft,
            Self::RotateLeft => Self::RotateRight,
            other => other,
        }
    }
}

impl Maze {
    /// The maze as it is, and then after each quarter turn to the right.
    pub(crate) fn turns(mut self) -> impl Iterator<Item = Self> {
        (0..4).map(move |turn| {
            if turn > 0 {
                self = self.transformed(Transform::RotateRight);
            }
            self.clone()
        })
    }

    pub(crate) fn transformed(&self, transform: Transform) -> Self {
        let (width, height) = (self.width(), self.height());
        let at = |row, col| self.get(Pos::new(row, col));
        match transform {
            Transform::RotateRight => {
                Self::from_fn(height, width, |p| at(height - 1 - p.col, p.row))
            }
            Transform::RotateLeft => Self::from_fn(height, width, |p| at(p.col, width - 1 - p.row)),
            Transform::FlipHorizontal => {
                Self::from_fn(width, height, |p| at(p.row, width - 1 - p.col))
            }
            Transform::FlipVertical => {
                Self::from_fn(width, height, |p| at(height - 1 - p.row, p.col))
            }
            Transform::Invert => Self::from_fn(width, height, |p| {
                if self.is_border(p) { self.get(p) } else { self.get(p).inverted() }
            }),
            Transform::ExchangeEnds => Self::from_fn(width, height, |p| match self.get(p) {
                Square::Start => Square::Exit,
                Square::Exit => Square::Start,
                other => other,
            }),
        }
    }
}
