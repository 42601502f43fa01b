use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::patch::{Field, Stretch};
use super::resize::{Anchor, resized};
use super::{Paint, Patch};
use crate::format::{Document, Entry, JudgeSettings, Tracing};
use crate::maze::{Area, Drawing, Maze, Spot};

/// The oldest steps are dropped once the history holds this many bytes. The last one always stays.
const MOST_HISTORY_BYTES: usize = 200 << 20;

/// Names one state of one maze, so that results worked out from it can be kept and dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    /// This number stays with a maze through edits and reordering.
    pub maze: u64,
    pub revision: u64,
}

impl Stamp {
    fn of_new_maze() -> Self {
        Self { maze: fresh_number(), revision: 0 }
    }
}

/// A number that no maze, step or document has had before.
fn fresh_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

struct UndoStep {
    /// This number names the document as it is after this step.
    state: u64,
    /// The patches that reverse the step. They are applied from last to first.
    patches: Vec<Patch>,
    bytes: usize,
}

/// A document that has at least one maze, and the one place where it changes.
pub struct Editor {
    document: Document,
    /// Each maze has a stamp, at the same index.
    stamps: Vec<Stamp>,
    current: usize,
    /// The mazes that are selected in the list. They count only if the current maze is among them.
    pub(super) chosen: HashSet<u64>,
    /// These patches take back the step being made, such as a stroke whose button is still down.
    open: Vec<Patch>,
    undo: Vec<UndoStep>,
    redo: Vec<UndoStep>,
    /// This number names the document for as long as it is open.
    id: u64,
    /// The oldest state that undo can reach.
    first_state: u64,
    saved_state: Option<u64>,
    changed_area: Option<Area>,
}

impl Default for Editor {
    fn default() -> Self {
        Self::new(Document::default())
    }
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
            chosen: HashSet::new(),
            open: Vec::new(),
            undo: Vec::new(),
            redo: Vec::new(),
            id: first_state,
            first_state,
            saved_state: Some(first_state),
            changed_area: None,
        }
    }

    pub fn id(&self) -> u64 {
        self.id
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

    /// Adds paint to the step being made.
    pub fn paint(&mut self, paint: &Paint) {
        self.add_stretches(paint.stretches(self.maze()));
    }

    /// Adds the part of `region` that falls on `reach` to the step being made. Its top left corner goes on `at`.
    pub fn lay(&mut self, region: &Maze, at: Spot, reach: Area) {
        let rows = || Paint::rows_of(region, at).map(|row| row.clipped(reach));
        let (maze, most) = (self.maze(), self.maze().squares().len() / size_of::<Stretch>());
        let stretches: Vec<_> = rows().flat_map(|row| row.stretches(maze)).take(most + 1).collect();
        if stretches.len() <= most {
            return self.add_stretches(stretches);
        }
        // The whole grid is smaller than so many stretches.
        let mut maze = maze.clone();
        rows().for_each(|row| row.apply(&mut maze));
        self.add(Patch::Grid { index: self.current, maze });
    }

    fn add_stretches(&mut self, mut stretches: Vec<Stretch>) {
        stretches.shrink_to_fit();
        if !stretches.is_empty() {
            self.add(Patch::Squares { index: self.current, stretches });
        }
    }

    /// Adds a patch to the step being made.
    pub fn add(&mut self, patch: Patch) {
        let inverse = self.apply(patch);
        self.open.push(inverse);
    }

    /// Ends the step being made. One that changed nothing leaves no trace.
    pub fn commit(&mut self) {
        if !self.open.is_empty() {
            self.undo.push(UndoStep {
                state: fresh_number(),
                bytes: self.open.iter().map(Patch::bytes).sum(),
                patches: std::mem::take(&mut self.open),
            });
            self.redo.clear();
            self.drop_oldest_steps();
        }
    }

    fn drop_oldest_steps(&mut self) {
        let mut bytes = self.history_bytes();
        while bytes > MOST_HISTORY_BYTES && self.undo.len() > 1 {
            let oldest = self.undo.remove(0);
            bytes -= oldest.bytes;
            self.first_state = oldest.state;
        }
    }

    pub(super) fn history_bytes(&self) -> usize {
        self.undo.iter().map(|step| step.bytes).sum()
    }

    /// Takes back the step being made.
    pub fn cancel(&mut self) {
        let patches = std::mem::take(&mut self.open);
        self.reverse(patches);
    }

    /// Applies a patch as one whole step.
    pub fn change(&mut self, patch: Patch) {
        self.add(patch);
        self.commit();
    }

    pub fn type_name(&mut self, name: String) {
        self.type_into(Field::Name(self.current), name);
    }

    pub fn type_notes(&mut self, notes: String) {
        self.type_into(Field::Notes(self.current), notes);
    }

    pub fn type_title(&mut self, title: String) {
        self.type_into(Field::Title, title);
    }

    pub fn type_author(&mut self, author: String) {
        self.type_into(Field::Author, author);
    }

    pub fn type_instructions(&mut self, instructions: String) {
        self.type_into(Field::Instructions, instructions);
    }

    /// Gives the current maze a picture to trace, or takes it away. A run of moves of one picture is one step.
    pub fn trace(&mut self, tracing: Option<Arc<Tracing>>) {
        let index = self.current;
        let patch = Patch::Tracing { index, tracing: tracing.clone() };
        self.type_in(patch, |document| document.mazes[index].tracing == tracing);
    }

    fn type_into(&mut self, field: Field, text: String) {
        let patch = Patch::Words { field, text: text.clone() };
        self.type_in(patch, |document| *field.of(document) == text);
    }

    pub fn type_judge_settings(&mut self, judge: JudgeSettings) {
        self.type_in(Patch::Judge(judge.clone()), |document| document.judge == judge);
    }

    /// A run of typing in one place is one step, unless the document was saved in between.
    fn type_in(&mut self, patch: Patch, is_there: impl FnOnce(&mut Document) -> bool) {
        let goes_on = self.undo.last().is_some_and(|last| last.patches[0].is_typed_with(&patch));
        if goes_on && self.is_modified() {
            self.undo();
        }
        if is_there(&mut self.document) { self.redo.clear() } else { self.change(patch) }
    }

    /// Adds the current maze's new drawing to the step being made.
    pub fn set_drawing(&mut self, drawing: Drawing) {
        if drawing == self.entry().drawing {
            return;
        }
        let inverse = self.apply(Patch::Drawing { index: self.current, drawing });
        // A stroke changes the drawing at every square, and the first inverse takes all of that back.
        if !self.open.iter().any(|patch| matches!(patch, Patch::Drawing { .. })) {
            self.open.push(inverse);
        }
    }

    /// Adds paint to the step being made. Its squares join the drawing, or leave it if it `erases`.
    pub fn draw(&mut self, paint: &Paint, erases: bool) {
        self.paint(paint);
        let inside = self.maze().inside();
        let spans = paint.spans.iter().filter(|span| !span.square.is_marker());
        let painted = Drawing::of_areas(spans.map(|span| span.area().intersection(inside)));
        let drawing = &self.entry().drawing;
        self.set_drawing(if erases { drawing.without(&painted) } else { drawing.with(&painted) });
    }

    /// The drawing goes with its squares, and what is cut off is dropped.
    pub fn resize(&mut self, width: usize, height: usize, anchor: Anchor) {
        let Entry { maze, drawing, .. } = self.entry();
        let (down, right) = anchor.shift(maze, width, height);
        let drawing =
            drawing.rearranged(Area::of_size(width, height), |pos| pos.shifted(-down, -right));
        self.replace_with_drawing(resized(maze, width, height, anchor), drawing);
    }

    /// Gives the current maze a new grid. Its drawing stays if its size does, and means nothing at another.
    pub fn replace(&mut self, maze: Maze) {
        let has_same_size = maze.area() == self.maze().area();
        let drawing = if has_same_size { self.entry().drawing.clone() } else { Drawing::default() };
        self.replace_with_drawing(maze, drawing);
    }

    /// Gives the current maze the grid, the drawing and the hidden picture of a maze that was just made.
    pub fn replace_with(&mut self, Entry { maze, drawing, picture_route, notes, .. }: Entry) {
        let index = self.current;
        if picture_route != self.entry().picture_route {
            self.add(Patch::PictureRoute { index, route: picture_route });
            // The reader must be told how to find a new picture, but the user's own notes stay.
            if picture_route.is_some() && self.entry().notes.is_empty() {
                self.add(Patch::Words { field: Field::Notes(index), text: notes });
            }
        }
        self.replace_with_drawing(maze, drawing);
    }

    /// Stores only the difference, if the size stays.
    fn replace_with_drawing(&mut self, maze: Maze, drawing: Drawing) {
        if maze.area() == self.maze().area() {
            self.lay(&maze, Spot::default(), maze.area());
        } else {
            self.add(Patch::Grid { index: self.current, maze });
        }
        self.set_drawing(drawing);
        self.commit();
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        self.cancel();
        if let Some(step) = self.undo.pop() {
            let patches = self.reverse(step.patches);
            self.redo.push(UndoStep { patches, ..step });
        }
    }

    pub fn redo(&mut self) {
        self.cancel();
        if let Some(step) = self.redo.pop() {
            let patches = self.reverse(step.patches);
            self.undo.push(UndoStep { patches, ..step });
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
            Patch::Words { field: Field::Name(index) | Field::Notes(index), .. } => *index,
            Patch::Drawing { index, .. }
            | Patch::Tracing { index, .. }
            | Patch::PictureRoute { index, .. } => *index,
            Patch::Words { .. } | Patch::Judge(_) => self.current,
            Patch::Insert { index, entries } => {
                self.stamps.splice(*index..*index, entries.iter().map(|_| Stamp::of_new_maze()));
                *index
            }
            Patch::Remove { index, count } => {
                self.stamps.drain(*index..index + count);
                *index
            }
            Patch::Arrange { order } => {
                self.stamps = order.iter().map(|&index| self.stamps[index]).collect();
                order.iter().position(|&index| index == self.current).unwrap_or(0)
            }
        };
        let inverse = patch.apply(&mut self.document);
        self.select(shown);
        inverse
    }

    fn area_of(&self, patch: &Patch) -> Area {
        let everything = Area::of_size(usize::MAX, usize::MAX);
        let Patch::Squares { index, stretches } = patch else { return everything };
        let pos = |at: u32| self.document.mazes[*index].maze.pos(at as usize);
        let areas = stretches.iter().map(|stretch| {
            Area::spanning(pos(stretch.start), pos(stretch.start + u32::from(stretch.length) - 1))
        });
        areas.reduce(Area::union).unwrap_or(everything)
    }
}
