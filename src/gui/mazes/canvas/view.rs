//! Zooming and panning.

use egui::{Painter, Pos2, Rect, Vec2, vec2};

use super::Screen;
use crate::maze::{Area, Pos, Spot};

/// The size of a square at 100%.
const USUAL_SCALE: f32 = 32.0;
const LARGEST_SCALE: f32 = 160.0;
const LARGEST_FITTED_SCALE: f32 = 96.0;
/// A fitted maze has this much room on each side.
const MARGIN: f32 = 8.0;
/// However far the view is moved, this much of the maze stays in sight.
const LEAST_IN_SIGHT: f32 = 48.0;

/// Which part of the maze is in sight.
#[derive(Clone, Debug)]
pub struct View {
    /// The width of a square on the screen, in points.
    pub scale: f32,
    /// The place in the maze that is in the middle of the canvas, in squares.
    centre: Vec2,
    /// Until the user zooms or pans, the maze follows the size of the window.
    is_fitted: bool,
    pub canvas: Rect,
    maze: Area,
}

impl Default for View {
    fn default() -> Self {
        let (centre, maze) = Default::default();
        Self { scale: USUAL_SCALE, centre, is_fitted: true, canvas: Rect::ZERO, maze }
    }
}

impl View {
    pub fn fit(&mut self) {
        self.is_fitted = true;
    }

    /// `needs_border` makes room for a route that leaves the grid.
    pub fn place(&mut self, canvas: Rect, maze: Area, needs_border: bool) {
        (self.canvas, self.maze) = (canvas, maze);
        if self.is_fitted {
            let border = if needs_border { 1.0 } else { 0.0 };
            (self.scale, self.centre) = (self.fitted_scale(border), self.squares() / 2.0);
        }
    }

    fn squares(&self) -> Vec2 {
        vec2(self.maze.width() as f32, self.maze.height() as f32)
    }

    /// The scale at which the maze fits, with `border` squares on each side of it.
    fn fitted_scale(&self, border: f32) -> f32 {
        let room =
            (self.canvas.size() - Vec2::splat(2.0 * MARGIN)).max(Vec2::splat(LEAST_IN_SIGHT));
        let scale = (room / (self.squares() + Vec2::splat(2.0 * border)))
            .min_elem()
            .min(LARGEST_FITTED_SCALE);
        // Whole points keep all walls equally thick.
        if scale > 6.0 { scale.floor() } else { scale }
    }

    pub fn percent(&self) -> String {
        let percent = self.scale / USUAL_SCALE * 100.0;
        format!("{percent:.*}%", usize::from(percent < 10.0))
    }

    /// Keeps the place under `about`, or the middle, where it is.
    pub fn zoom_by(&mut self, factor: f32, about: Option<Pos2>) {
        let arm = about.map_or(Vec2::ZERO, |about| about - self.canvas.center());
        let held = self.centre + arm / self.scale;
        self.scale = (self.scale * factor).max(self.fitted_scale(0.0) / 2.0).min(LARGEST_SCALE);
        self.centre_on(held - arm / self.scale);
    }

    pub fn pan_by(&mut self, points: Vec2) {
        self.centre_on(self.centre - points / self.scale);
    }

    /// Some of the maze always stays in sight.
    fn centre_on(&mut self, place: Vec2) {
        let slack =
            (self.canvas.size() / 2.0 - Vec2::splat(LEAST_IN_SIGHT)).max(Vec2::ZERO) / self.scale;
        self.centre = place.clamp(-slack, self.squares() + slack);
        self.is_fitted = false;
    }

    pub fn bring_into_sight(&mut self, pos: Pos, may_zoom: bool) {
        let is_too_small = may_zoom && self.scale < 8.0;
        if is_too_small {
            self.scale = USUAL_SCALE / 2.0;
        }
        if is_too_small || !self.canvas.contains_rect(self.screen_from_area(Area::square(pos))) {
            self.centre_on(vec2(pos.col as f32 + 0.5, pos.row as f32 + 0.5));
        }
    }

    /// Where the maze's top left corner is on the screen.
    pub fn origin(&self) -> Pos2 {
        (self.canvas.center() - self.centre * self.scale).round()
    }

    pub fn screen<'a>(&self, painter: &'a Painter) -> Screen<'a> {
        Screen::new(painter, self.origin(), self.scale)
    }

    pub fn screen_from_area(&self, area: Area) -> Rect {
        let corner =
            |row: usize, col: usize| self.origin() + vec2(col as f32, row as f32) * self.scale;
        Rect::from_min_max(corner(area.top, area.left), corner(area.bottom, area.right))
    }

    pub fn spot_at(&self, point: Pos2) -> Spot {
        let place = ((point - self.origin()) / self.scale)
            .floor()
            .clamp(Vec2::splat(-2e4), Vec2::splat(2e4));
        Spot { row: place.y as isize, col: place.x as isize }
    }

    /// The squares in sight, and one more all round so that cut-off shapes end out of sight.
    pub fn window(&self) -> Area {
        let (first, last) = (self.spot_at(self.canvas.min), self.spot_at(self.canvas.max));
        let side = |value: isize| value.max(0) as usize;
        let (top, left) = (side(first.row - 1), side(first.col - 1));
        Area { top, left, bottom: side(last.row + 2), right: side(last.col + 2) }
            .intersection(self.maze)
    }
}
