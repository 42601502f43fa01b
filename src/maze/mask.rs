use super::{Area, Direction, Drawing, Pos};

/// A yes or a no for each square of a grid. Outside the grid, the answer is no.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    width: usize,
    height: usize,
    values: Vec<bool>,
}

impl Mask {
    /// A mask of the size of `area`, with no square in it.
    pub fn empty(area: Area) -> Self {
        let (width, height) = (area.width(), area.height());
        Self { width, height, values: vec![false; width * height] }
    }

    /// The squares of `area` for which `holds` is true. The area's corner becomes the mask's.
    pub fn of(area: Area, holds: impl FnMut(Pos) -> bool) -> Self {
        Self {
            width: area.width(),
            height: area.height(),
            values: area.positions().map(holds).collect(),
        }
    }

    pub fn of_drawing(area: Area, drawing: &Drawing) -> Self {
        let mut mask = Self::empty(area);
        drawing.positions().for_each(|pos| mask.set(pos, true));
        mask
    }

    pub fn area(&self) -> Area {
        Area::of_size(self.width, self.height)
    }

    pub fn has(&self, pos: Pos) -> bool {
        pos.row < self.height && pos.col < self.width && self.values[pos.row * self.width + pos.col]
    }

    /// Says whether the mask has `pos`, or one of its eight neighbours.
    pub fn is_near(&self, pos: Pos) -> bool {
        (-1..=1).any(|down| (-1..=1).any(|right| self.has(pos.shifted(down, right))))
    }

    /// A place outside the grid is left alone.
    pub fn set(&mut self, pos: Pos, value: bool) {
        if pos.row < self.height && pos.col < self.width {
            self.values[pos.row * self.width + pos.col] = value;
        }
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        self.area().positions().filter(|&pos| self.has(pos))
    }

    pub fn count(&self) -> usize {
        self.values.iter().filter(|&&value| value).count()
    }

    /// Takes out the squares that are joined to `seeds` by their sides, and returns them, nearest first.
    pub fn take_joined(&mut self, seeds: impl IntoIterator<Item = Pos>) -> Vec<Pos> {
        let mut taken = Vec::new();
        let mut take = |pos, taken: &mut Vec<Pos>| {
            if self.has(pos) {
                self.set(pos, false);
                taken.push(pos);
            }
        };
        seeds.into_iter().for_each(|seed| take(seed, &mut taken));
        let mut next = 0;
        while let Some(&pos) = taken.get(next) {
            for way in Direction::ALL {
                take(pos.step(way), &mut taken);
            }
            next += 1;
        }
        taken
    }

    /// The groups of squares that are joined by their sides.
    pub fn parts(mut self) -> Vec<Vec<Pos>> {
        let parts = self.area().positions().map(|pos| self.take_joined([pos]));
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// The squares that are not joined to the edge of the grid.
    pub fn enclosed(mut self) -> Self {
        self.take_joined(self.area().border());
        self
    }
}
