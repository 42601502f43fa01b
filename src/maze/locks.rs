use super::{Area, Pos};

/// The squares that a search must leave alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Locks {
    /// Each area was locked or freed in turn.
    areas: Vec<(Area, bool)>,
}

impl Locks {
    pub fn set(&mut self, area: Area, is_locked: bool) {
        self.areas.retain(|&(earlier, _)| earlier.intersection(area) != earlier);
        if is_locked || !self.areas.is_empty() {
            self.areas.push((area, is_locked));
        }
    }

    pub fn contains(&self, pos: Pos) -> bool {
        let last = self.areas.iter().rev().find(|(area, _)| area.contains(pos));
        last.is_some_and(|&(_, is_locked)| is_locked)
    }

    pub fn is_empty(&self) -> bool {
        self.areas.iter().all(|&(_, is_locked)| !is_locked)
    }
}
