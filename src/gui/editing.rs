//! Commands that depend on whether there is a selection, a cursor or a walk.

use super::app::App;
use super::make::Found;
use super::panels::Notice;
use crate::edit::{Patch, Selection, Tool, Walk};
use crate::format::judge_text;
use crate::language::message;
use crate::maze::{Direction, Maze, Pos, Spot, Transform};
use crate::solve::{Rule, fixed};

impl App {
    pub fn choose_tool(&mut self, tool: Tool) {
        self.toolbox.brush.tool = tool;
    }

    pub fn copy(&mut self) {
        let maze = self.editor.maze();
        self.copied_region = self.toolbox.selection.as_ref().map(|selection| selection.copy(maze));
        self.ctx.copy_text(
            self.copied_region
                .as_ref()
                .map_or_else(|| judge_text(std::slice::from_ref(maze)), Maze::to_string),
        );
    }

    pub fn clear(&mut self) {
        if let Some((_, walk)) = &mut self.walk {
            walk.take_back();
        } else if let Some(selection) = self.toolbox.selection.take() {
            selection.clear(&mut self.editor);
            self.editor.commit();
        } else if self.toolbox.cursor.is_some() {
            self.toolbox.press_cursor(&mut self.editor, true);
        }
    }

    /// Bare rows are a region if they were copied as one, or if the Select tool is in hand.
    pub fn paste_text(&mut self, text: &str) {
        let is_region = |rows: &Maze| {
            self.toolbox.brush.tool == Tool::Select || self.copied_region.as_ref() == Some(rows)
        };
        let Some(region) = text.parse().ok().filter(is_region) else {
            return self.paste(text.into());
        };
        let selected = self.toolbox.selected_area().map(|area| Pos::new(area.top, area.left));
        let window = self.canvas.view.window();
        let at = self
            .canvas
            .pointed(&self.toolbox)
            .or(selected)
            .unwrap_or(Pos::new(window.top + 1, window.left + 1));
        let at = Spot::from(Spot::from(at).clamped(self.editor.maze()));
        self.toolbox.selection = Some(Selection::paste(&mut self.editor, region, at));
        self.editor.commit();
        self.choose_tool(Tool::Select);
    }

    pub fn transform(&mut self, transform: Transform) {
        match &mut self.toolbox.selection {
            Some(selection) if transform != Transform::ExchangeEnds => {
                *selection = selection.transformed(&mut self.editor, transform)
            }
            _ => self.editor.add(Patch::Transform { index: self.editor.current(), transform }),
        }
        self.editor.commit();
    }

    /// Mends `rule`, or else the first that is broken.
    pub fn fix(&mut self, rule: Option<Rule>) {
        // An older list of rules may no longer hold, and a large maze has no memory for both jobs.
        self.analyse();
        let Some(analysis) = self.fresh_analysis() else {
            return self.notice = Some(Notice(message!("still-solving")));
        };
        let first = analysis.summary.report.first_flaw().map(|fault| fault.rule);
        let Some(rule) = rule.or(first) else { return };
        match fixed(self.editor.maze(), rule) {
            Some(maze) => self.editor.replace(maze),
            None => self.notice = Some(Notice(message!("fix-others-first"))),
        }
    }

    /// A search's result replaces the maze that it started from, unless that was edited meanwhile.
    pub fn land(&mut self, found: Found) {
        match found
            .replaces
            .and_then(|stamp| self.editor.stamps().iter().position(|&each| each == stamp))
        {
            Some(index) => {
                self.editor.select(index);
                self.editor.replace(found.entry.maze);
            }
            None => self.editor.insert(vec![found.entry]),
        }
    }

    pub fn arrow(&mut self, way: Direction, draws: bool) {
        let pos = if let Some((_, walk)) = &mut self.walk {
            walk.go(self.editor.maze(), way);
            Some(walk.pos)
        } else {
            self.draws_while_shift |= draws && !self.toolbox.is_busy();
            self.toolbox.move_cursor(&mut self.editor, way, draws);
            self.toolbox.cursor
        };
        if let Some(pos) = pos {
            self.canvas.follow(pos);
        }
    }

    pub fn toggle_walk(&mut self) {
        self.playback.stop();
        self.toolbox.forget_places();
        if self.walk.take().is_none() {
            self.walk = Walk::new(self.editor.maze()).map(|walk| (self.editor.stamp(), walk));
        }
    }

    /// Esc ends one thing at a time, the most fleeting first.
    pub fn cancel(&mut self) {
        if !self.toolbox.is_busy()
            && (self.walk.is_some()
                || self.playback.position.is_some()
                || self.comparison.is_some())
        {
            (self.walk, self.comparison) = (None, None);
            self.playback.stop();
        } else {
            self.toolbox.cancel(&mut self.editor);
        }
    }
}
