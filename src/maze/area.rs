use super::Pos;

/// A rectangle of squares. `bottom` and `right` lie just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

impl Area {
    /// The smallest area that holds both squares.
    pub fn spanning(a: Pos, b: Pos) -> Self {
        Self {
            top: a.row.min(b.row),
            left: a.col.min(b.col),
            bottom: a.row.max(b.row) + 1,
            right: a.col.max(b.col) + 1,
        }
    }

    pub fn square(pos: Pos) -> Self {
        Self::spanning(pos, pos)
    }

    pub fn width(self) -> usize {
        self.right.saturating_sub(self.left)
    }

    pub fn height(self) -> usize {
        self.bottom.saturating_sub(self.top)
    }

    pub fn is_empty(self) -> bool {
        self.width() == 0 || self.height() == 0
    }

    pub fn contains(self, pos: Pos) -> bool {
        (self.top..self.bottom).contains(&pos.row) && (self.left..self.right).contains(&pos.col)
    }

    /// The square of the area that is nearest to `pos`. The area must not be empty.
    pub fn nearest(self, pos: Pos) -> Pos {
        Pos::new(pos.row.clamp(self.top, self.bottom - 1), pos.col.clamp(self.left, self.right - 1))
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            top: self.top.max(other.top),
            left: self.left.max(other.left),
            bottom: self.bottom.min(other.bottom),
            right: self.right.min(other.right),
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    /// Every square, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (self.top..self.bottom)
            .flat_map(move |row| (self.left..self.right).map(move |col| Pos::new(row, col)))
    }
}
