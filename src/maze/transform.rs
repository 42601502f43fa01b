use super::{Maze, Pos};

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
    /// The square that comes to `pos`, when a grid of this size is transformed.
    pub fn source(self, pos: Pos, width: usize, height: usize) -> Pos {
        match self {
            Self::RotateRight => Pos::new(height - 1 - pos.col, pos.row),
            Self::RotateLeft => Pos::new(pos.col, width - 1 - pos.row),
            Self::FlipHorizontal => Pos::new(pos.row, width - 1 - pos.col),
            Self::FlipVertical => Pos::new(height - 1 - pos.row, pos.col),
            Self::ExchangeEnds | Self::Invert => pos,
        }
    }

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
        let is_turned = matches!(transform, Transform::RotateRight | Transform::RotateLeft);
        let (across, down) = if is_turned { (height, width) } else { (width, height) };
        Self::from_fn(across, down, |pos| {
            match (transform, self.get(transform.source(pos, width, height))) {
                (Transform::Invert, square) if !self.is_border(pos) => square.inverted(),
                (Transform::ExchangeEnds, square) => square.other_end(),
                (_, square) => square,
            }
        })
    }
}
