//! The tools in hand, and what a held button is doing with them.

use super::selection::Selection;
use super::{Brush, Editor, Paint, Tool};
use crate::maze::{Area, Direction, Maze, Pos, Spot, Square};

/// What the mouse or the keyboard does on the grid. A straight move is one with Shift held, so that
/// lines keep straight and shapes are as wide as they are tall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Press { at: Spot, erases: bool, joins_last: bool },
    Move(Spot),
    MoveStraight(Spot),
    Release,
}

/// What a held button is doing. Its effect so far is in the editor's open step, as a preview.
/// A straight stroke keeps to the axis that it set off along.
#[derive(Clone, Debug)]
enum Gesture {
    Stroke { last: Spot, erases: bool, is_across: Option<bool> },
    Shape { from: Spot, to: Spot, erases: bool },
    Marker { marker: Square, from: Vec<Pos> },
    Marquee { from: Pos, has_moved: bool },
    Carry { grip: Spot, before: Selection },
    Lock { from: Pos, locks: bool },
}

#[derive(Clone, Default)]
pub struct Toolbox {
    pub brush: Brush,
    pub selection: Option<Selection>,
    /// The square that the keyboard works on.
    pub cursor: Option<Pos>,
    /// A square in each region that the user has picked to grow corridors in.
    pub regions: Vec<Pos>,
    gesture: Option<Gesture>,
    /// The place where the last stroke ended, which a Shift+click joins.
    last: Option<Spot>,
}

/// Moves `to` onto a diagonal through `from`. With `has_axes`, it may go onto the nearer axis instead.
fn straightened(from: Spot, to: Spot, has_axes: bool) -> Spot {
    let (down, right) = (to.row - from.row, to.col - from.col);
    let length = down.abs().max(right.abs());
    let along = |offset: isize| match offset {
        _ if has_axes && 2 * offset.abs() < length => 0,
        ..0 => -length,
        _ => length,
    };
    from.shifted(along(down), along(right))
}

impl Toolbox {
    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn selected_area(&self) -> Option<Area> {
        self.selection.as_ref().map(|selection| selection.area)
    }

    /// The squares that paint can reach.
    pub fn mask(&self, maze: &Maze) -> Area {
        self.selected_area().unwrap_or(maze.area()).intersection(self.brush.reach(maze))
    }

    /// The frame of the shape or the selection that is being dragged out.
    pub fn dragged_area(&self, maze: &Maze) -> Option<Area> {
        match self.gesture {
            Some(Gesture::Shape { from, to, .. }) if self.brush.tool != Tool::Fill => {
                Some(Area::spanning(from.clamped(maze), to.clamped(maze)))
            }
            Some(Gesture::Marquee { .. }) => self.selected_area(),
            _ => None,
        }
    }

    /// Forgets places, which mean nothing in another maze or at another size.
    pub fn forget_places(&mut self) {
        (self.selection, self.cursor, self.gesture, self.last) = (None, None, None, None);
        self.regions.clear();
    }

    pub fn handle(&mut self, editor: &mut Editor, pointer: Pointer) {
        match pointer {
            Pointer::Press { at, erases, joins_last } => {
                self.finish(editor);
                let erases = erases || self.brush.tool == Tool::Eraser;
                self.gesture = self.begin(editor, at, erases, joins_last);
                self.drag(editor, at);
            }
            Pointer::Move(at) => self.drag(editor, at),
            Pointer::MoveStraight(at) => {
                let at = self.straighten(at);
                self.drag(editor, at);
            }
            Pointer::Release => self.finish(editor),
        }
    }

    fn straighten(&mut self, at: Spot) -> Spot {
        match &mut self.gesture {
            Some(Gesture::Stroke { last, is_across, .. }) => {
                let is_wider = (at.col - last.col).abs() >= (at.row - last.row).abs();
                if *is_across.get_or_insert(is_wider) {
                    Spot { col: at.col, ..*last }
                } else {
                    Spot { row: at.row, ..*last }
                }
            }
            Some(Gesture::Shape { from, .. }) => {
                straightened(*from, at, self.brush.tool == Tool::Line)
            }
            Some(Gesture::Marquee { from, .. }) => straightened((*from).into(), at, false),
            Some(Gesture::Carry { grip, .. }) => straightened(*grip, at, true),
            _ => at,
        }
    }

    fn begin(&mut self, editor: &Editor, at: Spot, erases: bool, joins: bool) -> Option<Gesture> {
        let (maze, Brush { tool, ink, .. }) = (editor.maze(), self.brush);
        let pos = at.inside(maze);
        if tool == Tool::Grow {
            self.regions.retain(|_| joins && !erases);
            self.regions.extend(pos.filter(|_| !erases));
            return None;
        }
        if tool == Tool::Lock {
            let locks = !erases && !editor.entry().drawing.contains(pos?);
            return Some(Gesture::Lock { from: pos?, locks });
        }
        if tool == Tool::Select && !erases {
            let held =
                self.selection.take().filter(|held| pos.is_some_and(|pos| held.area.contains(pos)));
            return Some(match held {
                Some(held) => Gesture::Carry { grip: at, before: held.lifted(editor) },
                None => Gesture::Marquee { from: at.clamped(maze), has_moved: false },
            });
        }
        Some(match pos.filter(|&pos| maze.get(pos).is_marker()) {
            Some(pos) if !erases => Gesture::Marker { marker: maze.get(pos), from: vec![pos] },
            _ if ink.is_marker() && !erases => {
                pos.map(|_| Gesture::Marker { marker: ink, from: maze.find(ink).collect() })?
            }
            _ if matches!(tool, Tool::Brush | Tool::Eraser | Tool::Select) => {
                let last = self.last.filter(|_| joins).unwrap_or(at);
                Gesture::Stroke { last, erases, is_across: None }
            }
            _ => Gesture::Shape { from: at, to: at, erases },
        })
    }

    fn drag(&mut self, editor: &mut Editor, at: Spot) {
        let (brush, pos, mask) = (self.brush, at.clamped(editor.maze()), self.mask(editor.maze()));
        let draw = |editor: &mut Editor, from, erases| {
            for mark in brush.marks(editor.maze(), [from, at], erases, mask) {
                editor.draw(&mark, erases);
            }
        };
        match &mut self.gesture {
            Some(Gesture::Stroke { last, erases, .. }) => {
                draw(editor, std::mem::replace(last, at), *erases);
                self.last = Some(at);
            }
            Some(Gesture::Shape { from, to, erases }) => {
                editor.cancel();
                *to = at;
                // A click beside the maze is not a rectangle on its border.
                if *from != at || at.inside(editor.maze()).is_some() {
                    draw(editor, *from, *erases);
                }
            }
            Some(Gesture::Marker { marker, from }) => {
                let to = brush.marker_place(editor.maze(), at);
                if !editor.maze().get(to).is_marker() {
                    editor.cancel();
                    editor.paint(&Paint::marker(editor.maze(), *marker, from.iter().copied(), to));
                }
            }
            Some(Gesture::Marquee { from, has_moved }) => {
                *has_moved |= *from != pos;
                let selection =
                    Selection::new(Area::spanning(*from, pos), brush.reach(editor.maze()));
                self.selection = selection.filter(|_| *has_moved);
            }
            Some(Gesture::Carry { grip, before }) => {
                editor.cancel();
                self.selection = Some(before.moved(editor, at.row - grip.row, at.col - grip.col));
            }
            Some(Gesture::Lock { from, locks }) => {
                editor.cancel();
                let mut now = editor.entry().drawing.clone();
                now.set(Area::spanning(*from, pos), *locks);
                editor.set_drawing(now);
            }
            None => {}
        }
    }

    pub fn finish(&mut self, editor: &mut Editor) {
        self.gesture = None;
        editor.commit();
    }

    /// Takes back the gesture; with none, lets go of the selection, and then of the cursor.
    pub fn cancel(&mut self, editor: &mut Editor) {
        editor.cancel();
        match self.gesture.take() {
            Some(Gesture::Carry { before, .. }) => {
                self.selection = Selection::new(before.area, self.brush.reach(editor.maze()))
            }
            Some(Gesture::Marquee { .. }) => self.selection = None,
            None if self.selection.take().is_none() => self.cursor = None,
            _ => {}
        }
    }
}

/// The tools without a mouse: a cursor stands in for the pointer.
impl Toolbox {
    fn cursor_spot(&mut self, editor: &Editor) -> Spot {
        let pos = Spot::from(self.cursor.unwrap_or(Pos::new(1, 1))).clamped(editor.maze());
        (*self.cursor.insert(pos)).into()
    }

    /// Moves the selection by a square, unless the keys are painting inside it. Returns whether it did.
    fn nudge(&mut self, editor: &mut Editor, way: Direction) -> bool {
        let is_painting = self.cursor.is_some() && self.brush.tool != Tool::Select;
        if self.is_busy() || is_painting {
            return false;
        }
        let Some(selection) = self.selection.take() else { return false };
        let (down, right) = way.offset();
        self.selection = Some(selection.lifted(editor).moved(editor, down, right));
        editor.commit();
        true
    }

    /// Moves the cursor by a square. With `draws`, the move is a short drag.
    pub fn move_cursor(&mut self, editor: &mut Editor, way: Direction, draws: bool) {
        if !draws && self.nudge(editor, way) {
            return;
        }
        let is_new = self.cursor.is_none();
        let from = self.cursor_spot(editor);
        if is_new && !draws {
            return;
        }
        if draws && !self.is_busy() {
            self.handle(editor, Pointer::Press { at: from, erases: false, joins_last: false });
        }
        let (down, right) = way.offset();
        let to = from.shifted(down, right).clamped(editor.maze());
        self.cursor = Some(to);
        self.handle(editor, Pointer::Move(to.into()));
    }

    /// Marks the cursor's square. A shape, a selection or a marker is taken up, and put down next time.
    pub fn press_cursor(&mut self, editor: &mut Editor, erases: bool) {
        if self.is_busy() {
            return self.finish(editor);
        }
        let at = self.cursor_spot(editor);
        let is_on_marker = editor.maze().get(at.clamped(editor.maze())).is_marker();
        let is_one_click = match self.brush.tool {
            Tool::Eraser | Tool::Lock | Tool::Grow => true,
            Tool::Select => erases,
            _ if is_on_marker => erases,
            Tool::Brush | Tool::Fill => true,
            _ => erases || self.brush.ink.is_marker(),
        };
        self.handle(editor, Pointer::Press { at, erases, joins_last: false });
        if is_one_click {
            self.finish(editor);
        }
    }
}
