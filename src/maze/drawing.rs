//! A maze's drawing layer: the squares that the designer put there, which growing and tuning leave alone.

use super::{Area, Pos};

/// A row, and the first and the last column of some neighbouring squares in it.
pub type Run = (u16, u16, u16);

/// A set of squares. Its size follows the outline of what is drawn, not the size of the maze.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// The runs are in reading order, and no two touch.
    runs: Vec<Run>,
}

impl Drawing {
    /// The runs may overlap, and come in any order.
    pub fn of_runs(mut runs: Vec<Run>) -> Self {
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

    /// The squares of `area` for which `is_drawn` holds.
    pub fn of(area: Area, is_drawn: impl Fn(Pos) -> bool) -> Self {
        let mut runs = Vec::<Run>::new();
        for pos in area.positions().filter(|&pos| is_drawn(pos)) {
            let (row, col) = (pos.row as u16, pos.col as u16);
            match runs.last_mut() {
                Some(run) if run.0 == row && run.2 + 1 == col => run.2 = col,
                _ => runs.push((row, col, col)),
            }
        }
        Self { runs }
    }

    /// All the squares of some areas.
    pub fn of_areas(areas: impl IntoIterator<Item = Area>) -> Self {
        let runs = areas.into_iter().filter(|area| !area.is_empty()).flat_map(|area| {
            (area.top..area.bottom)
                .map(move |row| (row as u16, area.left as u16, area.right as u16 - 1))
        });
        Self::of_runs(runs.collect())
    }

    /// The drawing for a grid of `area`, in which each square is as the one that `source` gives for it.
    pub fn rearranged(&self, area: Area, source: impl Fn(Pos) -> Pos) -> Self {
        if self.is_empty() {
            Self::default()
        } else {
            Self::of(area, |pos| self.contains(source(pos)))
        }
    }

    /// The drawing moved down and to the right, without the part that then lies outside `within`.
    pub fn shifted(&self, down: isize, right: isize, within: Area) -> Self {
        Self::of_areas(self.areas().map(|area| {
            let [top, bottom] = [area.top, area.bottom].map(|row| row.saturating_add_signed(down));
            let [left, right] = [area.left, area.right].map(|col| col.saturating_add_signed(right));
            Area { top, left, bottom, right }.intersection(within)
        }))
    }

    pub fn with(&self, other: &Self) -> Self {
        Self::of_runs([&self.runs[..], &other.runs].concat())
    }

    pub fn without(&self, other: &Self) -> Self {
        let mut runs = Vec::new();
        for &(row, mut first, last) in &self.runs {
            let earlier = other.runs.partition_point(|cut| (cut.0, cut.2) < (row, first));
            for cut in other.runs[earlier..].iter().take_while(|cut| cut.0 == row && cut.1 <= last)
            {
                runs.extend((first < cut.1).then(|| (row, first, cut.1 - 1)));
                first = cut.2 + 1;
            }
            runs.extend((first <= last).then_some((row, first, last)));
        }
        Self { runs }
    }

    /// Adds all of `area` to the drawing, or takes it out.
    pub fn set(&mut self, area: Area, is_drawn: bool) {
        let area = Self::of_areas([area]);
        *self = if is_drawn { self.with(&area) } else { self.without(&area) };
    }

    /// Each run, as an area.
    pub fn areas(&self) -> impl Iterator<Item = Area> {
        let pos = |row: u16, col: u16| Pos::new(row.into(), col.into());
        self.runs
            .iter()
            .map(move |&(row, first, last)| Area::spanning(pos(row, first), pos(row, last)))
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        self.areas().flat_map(Area::positions)
    }

    pub fn contains(&self, pos: Pos) -> bool {
        let is_before = |&(row, _, last): &Run| Pos::new(row.into(), last.into()) < pos;
        let next = self.runs.get(self.runs.partition_point(is_before));
        next.is_some_and(|&(row, first, _)| Pos::new(row.into(), first.into()) <= pos)
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }
}
