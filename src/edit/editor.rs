use super::patch::Run;
use super::stamp::{Stamp, fresh_number};
use super::{Paint, Patch};
use crate::format::{Document, Entry};
use crate::maze::{Area, Maze, Spot};

struct Step {
    /// Names the document as it is after this step.
    state: u64,
    label: &'static str,
    /// To be applied last first.
    patches: Vec<Patch>,
}

/// A document that has at least one maze, and the one place where it changes.
pub struct Editor {
    document: Document,
    /// One for each maze.
    stamps: Vec<Stamp>,
    current: usize,
    /// Takes back the step being made, such as a stroke whose button is still down.
    open: Vec<Patch>,
    undo: Vec<Step>,
    redo: Vec<Step>,
    first_state: u64,
    saved_state: Option<u64>,
    changed_area: Option<Area>,
}

impl Editor {
    pub fn new(mut document: Document) -> Self {
        if document.mazes.is_empty() {
            document.mazes.push(Maze::room(21, 15).into());
        }
        let first_state = fresh_number();
        Self {
            stamps: document.mazes.iter().map(|_| Stamp::of_new_maze()).collect(),
            document,
            current: 0,
            open: Vec::new(),
            undo: Vec::new(),
            redo: Vec::new(),
            first_state,
            saved_state: Some(first_state),
            changed_area: None,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// The index of the maze being edited.
    pub fn current(&self) -> usize {
        self.current
    }

    pub fn entry(&self) -> &Entry {
        &self.document.mazes[self.current]
    }

    pub fn maze(&self) -> &Maze {
        &self.entry().maze
    }

    pub fn stamp(&self) -> Stamp {
        self.stamps[self.current]
    }

    pub fn stamps(&self) -> &[Stamp] {
        &self.stamps
    }

    pub fn select(&mut self, index: usize) {
        self.current = index.min(self.document.mazes.len() - 1);
    }

    /// Names the document as it is after its last whole step.
    pub fn state(&self) -> u64 {
        self.undo.last().map_or(self.first_state, |step| step.state)
    }

    pub fn is_modified(&self) -> bool {
        self.saved_state != Some(self.state()) || !self.open.is_empty()
    }

    /// Records which state is on disk, if any.
    pub fn set_saved(&mut self, state: Option<u64>) {
        self.saved_state = state;
    }

    /// The squares that changed since the last call.
    pub fn take_changed_area(&mut self) -> Option<Area> {
        self.changed_area.take()
    }

    /// Adds to the step being made.
    pub fn paint(&mut self, paint: &Paint) {
        self.add_runs(paint.runs(self.maze()));
    }

    /// Adds `region`, with its top left corner on `at`, to the step being made.
    pub fn lay(&mut self, region: &Maze, at: Spot) {
        let (maze, most) = (self.maze(), self.maze().squares().len() / size_of::<Run>());
        let runs: Vec<_> =
            Paint::rows_of(region, at).flat_map(|row| row.runs(maze)).take(most + 1).collect();
        if runs.len() <= most {
            return self.add_runs(runs);
        }
        // The whole grid is smaller than so many runs.
        let mut maze = maze.clone();
        Paint::rows_of(region, at).for_each(|row| row.apply(&mut maze));
        self.add(Patch::Grid { index: self.current, maze });
    }

    fn add_runs(&mut self, mut runs: Vec<Run>) {
        runs.shrink_to_fit();
        if !runs.is_empty() {
            self.add(Patch::Squares { index: self.current, runs });
        }
    }

    /// Adds to the step being made.
    pub fn add(&mut self, patch: Patch) {
        let inverse = self.apply(patch);
        self.open.push(inverse);
    }

    /// Ends the step being made. One that changed nothing leaves no trace.
    pub fn commit(&mut self, label: &'static str) {
        if !self.open.is_empty() {
            self.undo.push(Step {
                state: fresh_number(),
                label,
                patches: std::mem::take(&mut self.open),
            });
            self.redo.clear();
        }
    }

    /// Takes back the step being made.
    pub fn cancel(&mut self) {
        let patches = std::mem::take(&mut self.open);
        self.reverse(patches);
    }

    /// One whole step.
    pub fn change(&mut self, label: &'static str, patch: Patch) {
        self.add(patch);
        self.commit(label);
    }

    /// Like [`Self::change`], but a run of typing in one field is one step.
    pub fn type_text(&mut self, label: &'static str, patch: Patch) {
        let continues = self.is_modified()
            && self.undo.last().is_some_and(|last| {
                last.label == label
                    && match (&last.patches[..], &patch) {
                        ([Patch::Words { index: a, .. }], Patch::Words { index: b, .. }) => a == b,
                        (_, patch) => matches!(patch, Patch::Title(_)),
                    }
            });
        if continues {
            self.undo();
        }
        self.change(label, patch);
    }

    /// Puts mazes after the current one.
    pub fn insert(&mut self, label: &'static str, entries: Vec<Entry>) {
        if !entries.is_empty() {
            self.change(label, Patch::Insert { index: self.current + 1, entries });
        }
    }

    /// Removes the current maze, unless it is the only one.
    pub fn remove(&mut self) {
        if self.document.mazes.len() > 1 {
            self.change("delete maze", Patch::Remove { index: self.current, count: 1 });
        }
    }

    pub fn reorder(&mut self, from: usize, to: usize) {
        if from != to && from.max(to) < self.document.mazes.len() {
            self.change("reorder", Patch::Move { from, to });
        }
    }

    /// Gives the current maze a new grid, storing only the difference if the size stays.
    pub fn replace(&mut self, label: &'static str, maze: Maze) {
        if maze.area() == self.maze().area() {
            self.lay(&maze, Spot::default());
            self.commit(label);
        } else {
            self.change(label, Patch::Grid { index: self.current, maze });
        }
    }

    pub fn undo_label(&self) -> Option<&'static str> {
        self.undo.last().map(|step| step.label)
    }

    pub fn redo_label(&self) -> Option<&'static str> {
        self.redo.last().map(|step| step.label)
    }

    pub fn undo(&mut self) {
        self.cancel();
        if let Some(step) = self.undo.pop() {
            let patches = self.reverse(step.patches);
            self.redo.push(Step { patches, ..step });
        }
    }

    pub fn redo(&mut self) {
        self.cancel();
        if let Some(step) = self.redo.pop() {
            let patches = self.reverse(step.patches);
            self.undo.push(Step { patches, ..step });
        }
    }

    fn reverse(&mut self, patches: Vec<Patch>) -> Vec<Patch> {
        patches.into_iter().rev().map(|patch| self.apply(patch)).collect()
    }

    /// Applies a patch, keeps the stamps in step, and turns to the maze that changed.
    fn apply(&mut self, patch: Patch) -> Patch {
        let shown = match &patch {
            Patch::Squares { index, .. }
            | Patch::Transform { index, .. }
            | Patch::Grid { index, .. } => {
                self.stamps[*index].revision += 1;
                let area = self.area_of(&patch);
                self.changed_area = Some(self.changed_area.map_or(area, |old| old.union(area)));
                *index
            }
            Patch::Words { index, .. } => *index,
            Patch::Title(_) => self.current,
            Patch::Insert { index, entries } => {
                self.stamps.splice(*index..*index, entries.iter().map(|_| Stamp::of_new_maze()));
                *index
            }
            Patch::Remove { index, count } => {
                self.stamps.drain(*index..index + count);
                *index
            }
            Patch::Move { from, to } => {
                let moved = self.stamps.remove(*from);
                self.stamps.insert(*to, moved);
                *to
            }
        };
        let inverse = patch.apply(&mut self.document);
        self.select(shown);
        inverse
    }

    fn area_of(&self, patch: &Patch) -> Area {
        let everything = Area { top: 0, left: 0, bottom: usize::MAX, right: usize::MAX };
        let Patch::Squares { index, runs } = patch else { return everything };
        let pos = |at: u32| self.document.mazes[*index].maze.pos(at as usize);
        let areas = runs
            .iter()
            .map(|run| Area::spanning(pos(run.start), pos(run.start + u32::from(run.length) - 1)));
        areas.reduce(Area::union).unwrap_or(everything)
    }

    /// The bytes of squares that the history holds.
    #[cfg(test)]
    pub fn history_bytes(&self) -> usize {
        let bytes = |patch: &Patch| match patch {
            Patch::Squares { runs, .. } => size_of_val(&runs[..]),
            Patch::Grid { maze, .. } => maze.squares().len(),
            _ => 0,
        };
        self.undo.iter().flat_map(|step| &step.patches).map(bytes).sum()
    }
}
