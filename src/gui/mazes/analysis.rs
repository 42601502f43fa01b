//! What is worked out about a maze before it can be shown.

use std::sync::Arc;

use crate::edit::Stamp;
use crate::maze::{Area, Maze, Pos};
use crate::picture::raster::Raster;
use crate::solve::{Counts, Inspection, Markers, Routes, Solver, Survey};

const THUMBNAIL_SIDE: usize = 64;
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
}

impl MazeSummary {
    pub fn of(maze: &Maze, solver: &mut Solver) -> Self {
        let block = maze.width().max(maze.height()).div_ceil(THUMBNAIL_SIDE);
        Self {
            report: solver.inspect(maze),
            markers: Markers::of(maze),
            thumbnail: Raster::walls(maze, maze.area(), block),
        }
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
        let survey = summary
            .markers
            .starts
            .first()
            .map(|&start| Survey::of(maze, start, routes.as_ref(), &mut solver));
        Self { stamp, area: maze.area(), summary, routes, survey }
    }
}

/// A changed maze that the canvas shows in place of the current one, until it is accepted or discarded.
pub struct Proposal {
    /// The stamp of the maze that it would replace.
    pub stamp: Stamp,
    pub maze: Maze,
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
