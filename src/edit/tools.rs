use super::selection::Selection;
use super::{Editor, Paint};
use crate::maze::{Area, Maze, Pos, Spot, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Eraser,
    Line,
    Rectangle,
    FilledRectangle,
    Fill,
    Select,
}

/// What the mouse or the keyboard does on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Press { at: Spot, erases: bool, joins_last: bool },
    Move(Spot),
    Release,
}

/// How marks are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub tool: Tool,
    pub ink: Square,
    pub mirrors_across: bool,
    pub mirrors_down: bool,
}

impl Brush {
    /// What a drag from `from` to `to` paints, to be applied in turn.
    pub fn marks(self, maze: &Maze, from: Spot, to: Spot, erases: bool) -> Vec<Paint> {
        let erases = erases || self.tool == Tool::Eraser;
        let ink = if erases { Square::Floor } else { self.ink };
        let area = Area::spanning(from.clamped(maze), to.clamped(maze));
        let paint = match self.tool {
            Tool::Select if !erases => return Vec::new(),
            _ if ink.is_marker() => {
                return vec![Paint::marker(maze, ink, maze.find(ink), to.clamped(maze))];
            }
            Tool::Brush | Tool::Eraser | Tool::Line | Tool::Select => Paint::line(from, to, ink),
            Tool::Rectangle => Paint::outline(area, ink),
            Tool::FilledRectangle => Paint::block(area, ink),
            Tool::Fill => {
                to.inside(maze).map(|seed| Paint::flood(maze, seed, ink)).unwrap_or_default()
            }
        };
        let mut marks = vec![Paint { spares_markers: !erases, ..paint }];
        for (is_on, across) in [(self.mirrors_across, true), (self.mirrors_down, false)] {
            let images: Vec<_> =
                marks.iter().filter(|_| is_on).map(|mark| mark.mirrored(maze, across)).collect();
            marks.extend(images);
        }
        marks
    }
}

/// What a held button is doing. Its effect so far is in the editor's open step, as a preview.
#[derive(Clone, Debug)]
enum Gesture {
    Stroke { last: Spot, erases: bool },
    Shape { from: Spot, erases: bool },
    Marker { marker: Square, from: Vec<Pos> },
    Marquee { from: Pos, has_moved: bool },
    Carry { grip: Spot, before: Selection },
}

pub struct Toolbox {
    pub brush: Brush,
    pub selection: Option<Selection>,
    /// The square that the keyboard works on.
    pub cursor: Option<Pos>,
    gesture: Option<Gesture>,
    /// Where the last stroke ended, which a Shift+click joins.
    last: Option<Spot>,
}

impl Default for Toolbox {
    fn default() -> Self {
        let brush = Brush {
            tool: Tool::Brush,
            ink: Square::Wall,
            mirrors_across: false,
            mirrors_down: false,
        };
        Self { brush, selection: None, cursor: None, gesture: None, last: None }
    }
}

impl Toolbox {
    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn selected_area(&self) -> Option<Area> {
        self.selection.as_ref().map(|selection| selection.area)
    }

    /// Forgets places, which mean nothing in another maze or at another size.
    pub fn forget_places(&mut self) {
        *self = Self { brush: self.brush, ..Self::default() };
    }

    pub fn handle(&mut self, editor: &mut Editor, pointer: Pointer) {
        match pointer {
            Pointer::Press { at, erases, joins_last } => {
                self.finish(editor);
                self.gesture =
                    self.begin(editor, at, erases || self.brush.tool == Tool::Eraser, joins_last);
                self.drag(editor, at);
            }
            Pointer::Move(at) => self.drag(editor, at),
            Pointer::Release => self.finish(editor),
        }
    }

    fn begin(
        &mut self,
        editor: &Editor,
        at: Spot,
        erases: bool,
        joins_last: bool,
    ) -> Option<Gesture> {
        let (maze, Brush { tool, ink, .. }) = (editor.maze(), self.brush);
        let pos = at.inside(maze);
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
                Gesture::Stroke { last: self.last.filter(|_| joins_last).unwrap_or(at), erases }
            }
            _ => Gesture::Shape { from: at, erases },
        })
    }

    fn drag(&mut self, editor: &mut Editor, at: Spot) {
        let (brush, to) = (self.brush, at.clamped(editor.maze()));
        let draw = |editor: &mut Editor, from, erases| {
            brush.marks(editor.maze(), from, at, erases).iter().for_each(|mark| editor.paint(mark));
        };
        match &mut self.gesture {
            Some(Gesture::Stroke { last, erases }) => {
                draw(editor, std::mem::replace(last, at), *erases);
                self.last = Some(at);
            }
            Some(Gesture::Shape { from, erases }) => {
                editor.cancel();
                // A click beside the maze is not a rectangle on its border.
                if *from != at || at.inside(editor.maze()).is_some() {
                    draw(editor, *from, *erases);
                }
            }
            Some(Gesture::Marker { marker, from }) if !editor.maze().get(to).is_marker() => {
                editor.cancel();
                editor.paint(&Paint::marker(editor.maze(), *marker, from.iter().copied(), to));
            }
            Some(Gesture::Marquee { from, has_moved }) => {
                *has_moved |= *from != to;
                self.selection = has_moved.then(|| Selection::new(Area::spanning(*from, to)));
            }
            Some(Gesture::Carry { grip, before }) => {
                editor.cancel();
                self.selection = Some(before.moved(editor, at.row - grip.row, at.col - grip.col));
            }
            Some(Gesture::Marker { .. }) | None => {}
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
                self.selection = Some(Selection::new(before.area))
            }
            Some(Gesture::Marquee { .. }) => self.selection = None,
            None if self.selection.take().is_none() => self.cursor = None,
            _ => {}
        }
    }
}
