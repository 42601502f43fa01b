//! Edits that would hold the window up. They are made on a copy, in the background, and later edits wait their turn.

use super::{Editing, SlowResult};
use crate::edit::{Patch, Pointer, Selection, Tool, order_by_count};
use crate::format::Document;
use crate::gui::command::{Command, Edit};
use crate::gui::jobs::Job;
use crate::maze::Pos;

/// Work on fewer squares than this takes only a frame or two.
const SLOW_SQUARES: usize = 1 << 20;

impl Editing {
    pub fn is_working(&self) -> bool {
        self.slow.is_running()
    }

    /// `paste_at` is where a pasted region would go. Returns what another part must do as a result.
    pub fn obey(&mut self, edit: Edit, paste_at: Pos) -> Option<Command> {
        // The file has already changed, so a save must not find the old document here.
        if matches!(edit, Edit::Adopt { .. }) {
            (self.slow, self.waiting) = Default::default();
        }
        if self.is_working() {
            self.waiting.push(edit);
            return None;
        }
        self.slow = self.start_if_slow(&edit, paste_at).unwrap_or_default();
        if self.is_working() { None } else { self.obey_now(edit, paste_at) }
    }

    fn start_if_slow(&self, edit: &Edit, paste_at: Pos) -> Option<Job<SlowResult>> {
        let is_heavy = match *edit {
            Edit::Sort(kind) => {
                let squares: usize =
                    self.editor.document().grids().map(|maze| maze.squares().len()).sum();
                let document = (squares > SLOW_SQUARES).then(|| self.editor.document().clone())?;
                return Some(Job::start(&self.ctx, move || {
                    Ok(SlowResult::Sorted(order_by_count(&document, kind)))
                }));
            }
            Edit::Transform(_) | Edit::Fix(_) | Edit::Resize { .. } => true,
            Edit::Clear => self.toolbox.selection.is_some(),
            Edit::Pointer(Pointer::Press { at, .. }) => {
                self.would_fill(at.clamped(self.editor.maze()))
            }
            Edit::PressCursor => self.toolbox.cursor.is_some_and(|pos| self.would_fill(pos)),
            _ => false,
        };
        if !is_heavy || self.editor.maze().squares().len() <= SLOW_SQUARES {
            return None;
        }
        let mut copy = Self::new(&self.ctx, Document::from_iter([self.editor.maze().clone()]));
        copy.toolbox = self.toolbox.clone();
        let edit = edit.clone();
        Some(Job::start(&self.ctx, move || {
            let effect = copy.obey_now(edit, paste_at).map(Box::new);
            copy.finish_gesture();
            let maze = copy.editor.is_modified().then(|| copy.editor.maze().clone());
            Ok(SlowResult::Edited { maze, selection: copy.toolbox.selected_area(), effect })
        }))
    }

    fn would_fill(&self, pos: Pos) -> bool {
        let brush = self.toolbox.brush;
        brush.tool == Tool::Fill
            && !brush.ink.is_marker()
            && !self.editor.maze().get(pos).is_marker()
    }

    /// Takes over finished work. Returns what follows from it, and the edits that have waited.
    pub fn poll(&mut self) -> Vec<Command> {
        let mut effects = Vec::new();
        match self.slow.finished() {
            None => return effects,
            Some(Err(error)) => effects.push(Command::failure(error)),
            Some(Ok(SlowResult::Sorted(order))) => self.editor.arrange(order),
            Some(Ok(SlowResult::Edited { maze, selection, effect })) => {
                if let Some(maze) = maze {
                    self.editor.change(Patch::Grid { index: self.editor.current(), maze });
                }
                let reach = self.toolbox.brush.reach(self.editor.maze());
                self.toolbox.selection = selection.and_then(|area| Selection::new(area, reach));
                effects.extend(effect.map(|effect| *effect));
            }
        }
        effects.extend(self.waiting.drain(..).map(Command::from));
        effects
    }
}
