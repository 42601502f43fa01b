//! The tools, and the squares that a drag with each of them paints.

use std::ops::RangeInclusive;

use super::Paint;
use crate::maze::{Area, Maze, Pos, Spot, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Eraser,
    Line,
    Rectangle,
    FilledRectangle,
    Ellipse,
    FilledEllipse,
    Fill,
    Select,
    /// This tool adds squares to the drawing, or frees them, without painting them.
    Lock,
    /// This tool picks a region to grow corridors in.
    Grow,
}

/// How marks are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub tool: Tool,
    pub ink: Square,
    /// The thickness of strokes, lines and outlines.
    pub size: usize,
    pub mirrors_across: bool,
    pub mirrors_down: bool,
    pub locks_border: bool,
}

impl Default for Brush {
    fn default() -> Self {
        Self {
            tool: Tool::Brush,
            ink: Square::Wall,
            size: 1,
            mirrors_across: false,
            mirrors_down: false,
            locks_border: true,
        }
    }
}

impl Brush {
    pub const SIZES: RangeInclusive<usize> = 1..=15;

    /// The squares that the border lock leaves to the tools.
    pub fn reach(self, maze: &Maze) -> Area {
        if self.locks_border { maze.inside() } else { maze.area() }
    }

    /// Where S or E lands when it is dragged to `at`.
    pub fn marker_place(self, maze: &Maze, at: Spot) -> Pos {
        let pos = at.clamped(maze);
        maze.nearest_door(pos).filter(|_| self.locks_border).unwrap_or(pos)
    }

    /// What a drag from `from` to `to` paints within `mask`, to be applied in turn.
    pub fn marks(self, maze: &Maze, [from, to]: [Spot; 2], erases: bool, mask: Area) -> Vec<Paint> {
        let erases = erases || self.tool == Tool::Eraser;
        let ink = if erases { Square::Floor } else { self.ink };
        let area = Area::spanning(from.clamped(maze), to.clamped(maze));
        let paint = match self.tool {
            Tool::Lock | Tool::Grow => return Vec::new(),
            Tool::Select if !erases => return Vec::new(),
            _ if ink.is_marker() => {
                return vec![Paint::marker(maze, ink, maze.find(ink), self.marker_place(maze, to))];
            }
            Tool::Brush | Tool::Eraser | Tool::Line | Tool::Select => {
                Paint::line(from, to, ink).thickened(self.size)
            }
            Tool::Rectangle => Paint::block(area, ink).hollowed().thickened(self.size),
            Tool::FilledRectangle => Paint::block(area, ink),
            Tool::Ellipse => Paint::oval(area, ink).hollowed().thickened(self.size),
            Tool::FilledEllipse => Paint::oval(area, ink),
            Tool::Fill => {
                to.inside(maze).map(|seed| Paint::flood(maze, seed, ink, mask)).unwrap_or_default()
            }
        };
        let mut marks = vec![Paint { spares_markers: !erases, ..paint }.clipped(mask)];
        for (is_on, across) in [(self.mirrors_across, true), (self.mirrors_down, false)] {
            if is_on {
                let images: Vec<_> =
                    marks.iter().map(|mark| mark.mirrored(maze, across).clipped(mask)).collect();
                marks.extend(images);
            }
        }
        marks
    }
}
