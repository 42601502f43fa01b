use super::{Editor, Paint, Spot};
use crate::maze::{Pos, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Eraser,
}

/// What the mouse or the keyboard does on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Press { at: Spot, erases: bool, joins_last: bool },
    Move(Spot),
    Release,
}

/// What a held button is doing.
#[derive(Clone, Debug)]
enum Gesture {
    Stroke { last: Spot, erases: bool },
    Marker { marker: Square, from: Vec<Pos> },
}

pub struct Toolbox {
    pub tool: Tool,
    pub ink: Square,
    gesture: Option<Gesture>,
    /// Where the last stroke ended, which a Shift+click joins.
    last: Option<Spot>,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self { tool: Tool::Brush, ink: Square::Wall, gesture: None, last: None }
    }
}

impl Toolbox {
    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn handle(&mut self, editor: &mut Editor, pointer: Pointer) {
        match pointer {
            Pointer::Press { at, erases, joins_last } => {
                self.finish(editor);
                let maze = editor.maze();
                let erases = erases || self.tool == Tool::Eraser;
                let held = at.inside(maze).filter(|&pos| maze.get(pos).is_marker());
                self.gesture = match held {
                    Some(pos) if !erases => {
                        Some(Gesture::Marker { marker: maze.get(pos), from: vec![pos] })
                    }
                    _ if self.ink.is_marker() && !erases => at.inside(maze).map(|_| {
                        Gesture::Marker { marker: self.ink, from: maze.find(self.ink).collect() }
                    }),
                    _ => Some(Gesture::Stroke {
                        last: self.last.filter(|_| joins_last).unwrap_or(at),
                        erases,
                    }),
                };
                self.handle(editor, Pointer::Move(at));
            }
            Pointer::Move(at) => match &mut self.gesture {
                Some(Gesture::Stroke { last, erases }) => {
                    let ink = if *erases { Square::Floor } else { self.ink };
                    editor
                        .paint(&Paint { spares_markers: !*erases, ..Paint::line(*last, at, ink) });
                    (*last, self.last) = (at, Some(at));
                }
                Some(Gesture::Marker { marker, from }) => {
                    let to = at.clamped(editor.maze());
                    if !editor.maze().get(to).is_marker() {
                        editor.cancel();
                        editor.paint(&Paint::marker(
                            editor.maze(),
                            *marker,
                            from.iter().copied(),
                            to,
                        ));
                    }
                }
                None => {}
            },
            Pointer::Release => self.finish(editor),
        }
    }

    pub fn finish(&mut self, editor: &mut Editor) {
        self.gesture = None;
        editor.commit("stroke");
    }

    pub fn cancel(&mut self, editor: &mut Editor) {
        self.gesture = None;
        editor.cancel();
    }
}
