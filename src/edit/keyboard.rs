//! The tools without a mouse: a cursor stands in for the pointer.

use super::{Editor, Pointer, Tool, Toolbox};
use crate::maze::{Direction, Pos, Spot};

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
        let to = Spot { row: from.row + down, col: from.col + right }.clamped(editor.maze());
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
            Tool::Eraser | Tool::Lock => true,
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
