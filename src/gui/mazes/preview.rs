//! What a click on the square under the pointer would do.

use super::analysis;
use crate::edit::{Brush, Editor, Paint, Stamp, Tool, Toolbox};
use crate::gui::jobs::Latest;
use crate::language::{Message, message};
use crate::maze::{Area, Maze, Pos};
use crate::solve::{Counts, Solver};

/// A fill on a huge maze can have millions of parts. Its counts are shown all the same.
const MOST_SPANS_SHOWN: usize = 20_000;

pub struct Preview {
    pub marks: Vec<Paint>,
    /// Where the left button would change nothing, the right button's effect is shown.
    pub is_right_click: bool,
    pub counts: Counts,
}

impl Preview {
    fn of(mut maze: Maze, brush: Brush, pos: Pos, mask: Area) -> Option<Self> {
        let (mut marks, is_right_click) = [false, true].into_iter().find_map(|erases| {
            let marks = brush.marks(&maze, [pos.into(); 2], erases, mask);
            marks.iter().any(|mark| mark.changes(&maze).next().is_some()).then_some((marks, erases))
        })?;
        marks.iter().for_each(|mark| mark.apply(&mut maze));
        marks.retain(|mark| mark.spans.len() <= MOST_SPANS_SHOWN);
        Some(Self { marks, is_right_click, counts: Solver::new().counts(&maze) })
    }

    pub fn button(&self) -> Message {
        if self.is_right_click { message!("right-click") } else { message!("click") }
    }
}

#[derive(Default)]
pub struct Previews(Latest<(Stamp, Brush, Pos, Area), Option<Preview>>);

impl Previews {
    pub fn at(
        &mut self,
        ctx: &egui::Context,
        editor: &Editor,
        toolbox: &Toolbox,
        pos: Pos,
    ) -> Result<Option<&Preview>, Message> {
        let (maze, brush) = (editor.maze(), toolbox.brush);
        if toolbox.is_busy()
            || brush.tool == Tool::Select
            || !maze.contains(pos)
            || maze.get(pos).is_marker()
        {
            return Ok(None);
        }
        let mask = toolbox.mask(maze);
        let key = (editor.stamp(), brush, pos, mask);
        self.0.request(ctx, key, analysis::is_quick(maze), || {
            let maze = maze.clone();
            move || Preview::of(maze, brush, pos, mask)
        })?;
        Ok(self.0.get(&key).and_then(|preview| preview.as_ref().as_ref()))
    }
}
