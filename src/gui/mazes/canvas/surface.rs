//! The shared drawing, on the screen.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::gui::widgets::Sketch as _;
use crate::gui::widgets::theme::{self, colour, colours};
use crate::maze::{Area, Pos, Square};
use crate::picture::drawing::{Point, Surface, draw_marker};
use crate::picture::{Rgb, draw_route_sample};
use crate::solve::RouteKind;

/// Corners of a line that are fewer points apart cannot be seen, and routes have thousands of them.
const FINEST_BEND: f32 = 2.5;

pub struct Screen<'a> {
    painter: &'a Painter,
    origin: Pos2,
    scale: f32,
    /// The shapes are handed to the painter in one go, since each call takes a lock.
    shapes: Vec<Shape>,
}

impl<'a> Screen<'a> {
    pub fn new(painter: &'a Painter, origin: Pos2, scale: f32) -> Self {
        Self { painter, origin, scale, shapes: Vec::new() }
    }

    pub fn at(&self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.scale
    }
}

impl Drop for Screen<'_> {
    fn drop(&mut self) {
        self.painter.extend(self.shapes.drain(..));
    }
}

impl Surface for Screen<'_> {
    fn block(&mut self, area: Area, rounding: f32, ink: Rgb) {
        let corner = |row: usize, col: usize| self.at(Point { x: col as f32, y: row as f32 });
        let rect = Rect::from_min_max(corner(area.top, area.left), corner(area.bottom, area.right));
        self.shapes.push(Shape::rect_filled(rect, rounding * self.scale, colour(ink)));
    }

    fn line(&mut self, points: &[Point], width: f32, ink: Rgb) {
        let stroke = Stroke::new((width * self.scale).max(1.0), colour(ink));
        let mut kept: Vec<Pos2> = Vec::with_capacity(points.len());
        for (index, &point) in points.iter().enumerate() {
            let (point, is_end) = (self.at(point), index + 1 == points.len());
            let is_far = |last: &Pos2| last.distance_sq(point) >= FINEST_BEND * FINEST_BEND;
            if is_end || kept.last().is_none_or(is_far) {
                kept.push(point);
            }
        }
        self.shapes.push(match kept[..] {
            [from, to] => Shape::line_segment([from, to], stroke),
            _ => Shape::line(kept, stroke),
        });
    }

    fn disc(&mut self, centre: Point, radius: f32, ink: Rgb) {
        let radius = (radius * self.scale).max(0.9);
        self.shapes.push(Shape::circle_filled(self.at(centre), radius, colour(ink)));
    }

    fn triangle(&mut self, corners: [Point; 3], ink: Rgb) {
        let corners = corners.map(|corner| self.at(corner)).to_vec();
        self.shapes.push(Shape::convex_polygon(corners, colour(ink), Stroke::NONE));
    }

    fn label(&mut self, centre: Point, size: f32, text: &str, ink: Rgb) {
        // The size is rounded, since otherwise zooming would fill the font atlas.
        let font = theme::bold((size * self.scale).round().max(1.0));
        let galley = self.painter.layout_no_wrap(text.into(), font, colour(ink));
        let rect = Align2::CENTER_CENTER.anchor_size(self.at(centre), galley.size());
        self.shapes.push(Shape::galley(rect.min, galley, Color32::PLACEHOLDER));
    }
}

/// One square, as the tool bar shows an ink.
pub fn paint_swatch(ui: &Ui, centre: Pos2, size: f32, square: Square) {
    let (colours, rect) = (colours(ui), Rect::from_center_size(centre, Vec2::splat(size)));
    if square.is_marker() {
        let mut screen = Screen::new(ui.painter(), rect.min, size);
        draw_marker(&mut screen, Pos::default(), square, 1.05, &colours.maze);
    } else {
        let fill = if square == Square::Wall { colours.maze.wall } else { colours.maze.floor };
        ui.painter().outlined(rect.shrink(1.0), 4, colour(fill), colours.weak);
    }
}

/// A short stretch of a route's line, as a key to it.
pub fn paint_route_sample(ui: &Ui, painter: &Painter, left: Pos2, kind: RouteKind) {
    const SCALE: f32 = 30.0;
    let mut screen = Screen::new(painter, left - vec2(0.0, SCALE / 2.0), SCALE);
    draw_route_sample(&mut screen, kind, &colours(ui).maze);
}
