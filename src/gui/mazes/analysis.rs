//! What is worked out about a maze before it can be shown.

use std::sync::Arc;

use crate::edit::{Brush, Editor, Paint, Stamp, Tool, Toolbox};
use crate::gui::jobs::Latest;
use crate::language::{Message, message};
use crate::maze::{Area, Maze, Pos};
use crate::picture::raster::Raster;
use crate::solve::{Counts, Difficulty, Inspection, Markers, Routes, Solver, Survey};

const THUMBNAIL_SIDE: usize = 64;
const MOST_RATED_SQUARES: usize = 1 << 20;
pub const QUICK_SQUARES: usize = 128 * 128;

/// Whether a maze can be solved between two frames.
pub fn is_quick(maze: &Maze) -> bool {
    maze.squares().len() <= QUICK_SQUARES
}

/// What the list shows of a maze.
pub struct MazeSummary {
    pub report: Inspection,
    pub markers: Markers,
    pub thumbnail: Raster,
    /// It is `None` for a maze with no route, and for one far too large for a person.
    pub difficulty: Option<Difficulty>,
}

impl MazeSummary {
    pub fn of(maze: &Maze, solver: &mut Solver) -> Self {
        let block = maze.width().max(maze.height()).div_ceil(THUMBNAIL_SIDE);
        let thumbnail = Raster::walls(maze, maze.area(), block);
        let difficulty = (maze.squares().len() <= MOST_RATED_SQUARES)
            .then(|| Difficulty::of(maze, solver))
            .flatten();
        Self { report: solver.inspect(maze), markers: Markers::of(maze), thumbnail, difficulty }
    }
}

/// What the canvas and the panels show of the current maze.
pub struct Analysis {
    pub stamp: Stamp,
    pub area: Area,
    pub summary: Arc<MazeSummary>,
    pub routes: Option<Routes>,
    /// It is `None` if the maze has no S.
    pub survey: Option<Survey>,
}

impl Analysis {
    pub fn of(maze: &Maze, stamp: Stamp) -> Self {
        let mut solver = Solver::new();
        let (summary, routes) = (Arc::new(MazeSummary::of(maze, &mut solver)), solver.routes(maze));
        let start = summary.markers.starts.first();
        let survey = start.map(|&start| Survey::of(maze, start, routes.as_ref(), &mut solver));
        Self { stamp, area: maze.area(), summary, routes, survey }
    }
}

/// A changed maze that the canvas shows in place of the current one, until it is accepted or discarded.
pub struct Proposal {
    /// The stamp of the maze that it would replace.
    pub stamp: Stamp,
    pub maze: Maze,
    /// The squares to point out. A maze that is grown anew has none.
    pub changes: Vec<Pos>,
    pub counts: Counts,
    pub routes: Option<Routes>,
}

impl Proposal {
    pub fn of(original: &Maze, stamp: Stamp, maze: Maze) -> Self {
        let (mut solver, changes) = (Solver::new(), original.differences(&maze).collect());
        Self { stamp, changes, counts: solver.counts(&maze), routes: solver.routes(&maze), maze }
    }
}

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
        let can_paint = maze.contains(pos) && !maze.get(pos).is_marker();
        if toolbox.is_busy() || brush.tool == Tool::Select || !can_paint {
            return Ok(None);
        }
        let mask = toolbox.mask(maze);
        let key = (editor.stamp(), brush, pos, mask);
        self.0.request(ctx, key, is_quick(maze), || {
            let maze = maze.clone();
            move || Preview::of(maze, brush, pos, mask)
        })?;
        Ok(self.0.get(&key).and_then(|preview| preview.as_ref().as_ref()))
    }
}
