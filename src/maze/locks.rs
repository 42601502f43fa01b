//! The squares of a maze that a search must leave alone.

use super::{Area, Pos};

/// A row, and the first and the last column of some neighbouring squares in it.
pub type LockedRun = (u16, u16, u16);

/// A set of squares. Its size follows the outline of what is locked, not the size of the maze.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Locks {
    /// The runs are in reading order, and no two touch.
    runs: Vec<LockedRun>,
}

impl Locks {
    /// The runs may overlap, and come in any order.
    pub fn of_runs(mut runs: Vec<LockedRun>) -> Self {
        runs.sort_unstable();
        runs.dedup_by(|next, run| {
            let touches = next.0 == run.0 && next.1 <= run.2 + 1;
            if touches {
                run.2 = run.2.max(next.2);
            }
            touches
        });
        Self { runs }
    }

    /// The locks for a grid of `area`, in which each square is as the one that `source` gives for it.
    pub fn rearranged(&self, area: Area, source: impl Fn(Pos) -> Pos) -> Self {
        let mut runs = Vec::<LockedRun>::new();
        let positions = area.positions().take_while(|_| !self.is_empty());
        for pos in positions.filter(|&pos| self.contains(source(pos))) {
            let (row, col) = (pos.row as u16, pos.col as u16);
            match runs.last_mut() {
                Some(run) if run.0 == row && run.2 + 1 == col => run.2 = col,
                _ => runs.push((row, col, col)),
            }
        }
        Self { runs }
    }

    /// Locks or frees all of `area`, which must not be empty.
    pub fn set(&mut self, area: Area, is_locked: bool) {
        let (rows, left, right) =
            (area.top as u16..area.bottom as u16, area.left as u16, area.right as u16);
        let mut runs = Vec::new();
        for &(row, first, last) in &self.runs {
            if !rows.contains(&row) {
                runs.push((row, first, last));
                continue;
            }
            runs.extend((first < left).then(|| (row, first, last.min(left - 1))));
            runs.extend((last >= right).then_some((row, first.max(right), last)));
        }
        runs.extend(rows.filter(|_| is_locked).map(|row| (row, left, right - 1)));
        *self = Self::of_runs(runs);
    }

    pub fn contains(&self, pos: Pos) -> bool {
        let is_before = |&(row, _, last): &LockedRun| Pos::new(row.into(), last.into()) < pos;
        let next = self.runs.get(self.runs.partition_point(is_before));
        next.is_some_and(|&(row, first, _)| Pos::new(row.into(), first.into()) <= pos)
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub fn runs(&self) -> &[LockedRun] {
        &self.runs
    }
}
