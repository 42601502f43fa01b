//! The canvas's layers, from the back to the front.

use egui::{Color32, Painter, Rect, StrokeKind, Ui, Vec2};

use super::layers::{self, ADDED, DrawnFloor, REMOVED, SMALLEST_NUMBERED};
use super::surface::Screen;
use super::{Canvas, View};
use crate::gui::scene::Scene;
use crate::gui::settings::preferences::FloorLayer;
use crate::gui::widgets::Sketch as _;
use crate::gui::widgets::theme::{self, Colours, colour, colours};
use crate::marking::Comparison;
use crate::maze::{Area, Pos, Spot, Square};
use crate::picture::drawing::{Point, Surface as _, draw_floor, draw_marker, draw_walls};
use crate::picture::playback::{draw_search, draw_walker};
use crate::picture::{Pattern, Pen, draw_route};
use crate::solve::RouteKind;

/// In squares of fewer points than this, the routes' lanes cannot be told apart.
const SMALLEST_DETAIL: f32 = 7.0;
const SMALLEST_GRID: f32 = 10.0;
/// In smaller squares, dots are lost among the hands' lines.
const SMALLEST_DOTS: f32 = 20.0;
/// A thin grey, which shows on walls and on floor in both themes.
const GRID: Color32 = Color32::from_rgba_premultiplied(26, 27, 28, 46);
const SMALLEST_MARKER: f32 = 15.0;
const SMALLEST_WALKER: f32 = 26.0;
/// From farther away, the drawing is too small to see and has too many squares to draw.
const SMALLEST_DRAWING: f32 = 2.0;
const MOST_CHANGES_SHOWN: usize = 5000;

impl Canvas {
    pub(super) fn paint(&mut self, ui: &Ui, painter: &Painter, scene: Scene) {
        let colours = colours(ui);
        if self.view.window().is_empty() {
            return;
        }
        if self.view.scale < SMALLEST_DETAIL {
            if scene.proposal.is_some() && self.view.scale >= SMALLEST_DRAWING {
                self.paint_maze(painter, scene, colours);
            } else {
                self.overview.paint(painter, &self.view, scene, &colours.maze);
            }
            self.paint_drawing(painter, scene, colours);
            self.tracing.paint(painter, &self.view, scene);
        } else {
            self.paint_maze(painter, scene, colours);
            self.paint_drawing(painter, scene, colours);
            if scene.preferences.grid && self.view.scale >= SMALLEST_GRID {
                self.paint_grid(painter);
            }
            self.tracing.paint(painter, &self.view, scene);
            self.paint_routes(painter, scene, colours);
            layers::paint_numbers(painter, &self.view, scene, colours);
        }
        layers::paint_flips(painter, &self.view, scene, &colours.maze);
        if let Some((search, now)) = scene.search() {
            let (mut screen, window) = (self.view.screen(painter), self.view.window());
            let has_counts = self.view.scale >= SMALLEST_NUMBERED;
            draw_search(&mut screen, search, now, window, has_counts, &colours.maze);
        }
        self.paint_proposal(painter, scene);
        self.paint_markers(painter, scene, colours);
        self.paint_breaches(painter, scene, colours);
        paint_walkers(painter, &self.view, scene, colours);
        self.paint_guides(painter, scene, colours);
    }

    /// A square on the screen, never too small to see.
    pub(super) fn square(&self, pos: Pos) -> Rect {
        let rect = self.view.screen_from_area(Area::square(pos));
        Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(5.0)))
    }

    fn paint_maze(&self, painter: &Painter, scene: Scene, colours: &Colours) {
        let (mut screen, window) = (self.view.screen(painter), self.view.window());
        draw_floor(&mut screen, window, false, &colours.maze);
        for pos in window.positions().take_while(|_| layers::has_shades(scene)) {
            if let Some(shade) = layers::shade(scene, pos, &colours.maze) {
                screen.block(Area::square(pos), 0.0, shade);
            }
        }
        draw_walls(&mut screen, scene.maze(), window, &colours.maze);
    }

    fn paint_grid(&self, painter: &Painter) {
        let window = self.view.window();
        let rect = self.view.screen_from_area(window);
        let at = |first: f32, line: usize| first + line as f32 * self.view.scale;
        for row in 1..window.height() {
            painter.hline(rect.x_range(), at(rect.top(), row), (1.0, GRID));
        }
        for col in 1..window.width() {
            painter.vline(at(rect.left(), col), rect.y_range(), (1.0, GRID));
        }
    }

    fn paint_routes(&self, painter: &Painter, scene: Scene, colours: &Colours) {
        // Step numbers show the way themselves, and lines would only run through them.
        let has_numbers = layers::has_numbers(scene, &self.view);
        let has_steps = has_numbers && scene.preferences.layer == Some(FloorLayer::StepNumbers);
        let Some(routes) = scene.routes().filter(|_| !has_steps) else { return };
        let mut painter = painter.clone();
        // Numbers must be read through the routes.
        let is_faint = !scene.is_fresh || has_numbers;
        painter.set_opacity(if is_faint { 0.3 } else { 1.0 });
        let (mut screen, reached) =
            (self.view.screen(&painter), scene.playback.index().unwrap_or(usize::MAX));
        for kind in scene.shown_kinds() {
            let steps = routes[kind as usize].steps_within(self.view.window());
            let walked = steps.take_while(|step| step.index < reached);
            let mut pen = Pen::among(routes, kind, &colours.maze);
            if self.view.scale < SMALLEST_DOTS && scene.shown()[RouteKind::Shortest as usize] {
                pen = match kind {
                    RouteKind::Shortest => Pen { width: 0.42, pattern: Pattern::Plain, ..pen },
                    _ => Pen { colour: pen.colour.towards(colours.maze.floor, 70), ..pen },
                };
            }
            draw_route(&mut screen, walked, pen);
        }
    }

    fn paint_markers(&self, painter: &Painter, scene: Scene, colours: &Colours) {
        let (maze, mut screen) = (scene.maze(), self.view.screen(painter));
        let size = (SMALLEST_MARKER / self.view.scale).max(1.0);
        let mut draw = |pos| {
            if let marker @ (Square::Start | Square::Exit) = maze.get(pos) {
                draw_marker(&mut screen, pos, marker, size, &colours.maze);
            }
        };
        if self.view.scale >= SMALLEST_DETAIL {
            self.view.window().positions().for_each(draw);
        } else {
            let known = scene.analysis.map(|analysis| &analysis.summary.markers);
            let known =
                known.into_iter().flat_map(|markers| markers.starts.iter().chain(&markers.exits));
            // A marker that is being dragged is ahead of the analysis.
            known.chain(&self.hovered).for_each(|&pos| draw(pos));
            scene
                .proposal
                .iter()
                .flat_map(|proposal| proposal.maze.markers())
                .for_each(|(pos, _)| draw(pos));
        }
    }

    fn paint_breaches(&self, painter: &Painter, scene: Scene, colours: &Colours) {
        let breaches = scene.analysis.iter().flat_map(|analysis| &analysis.summary.report.breaches);
        let breaches = breaches.filter(|_| scene.proposal.is_none());
        let window = self.view.window();
        for pos in breaches.filter_map(|breach| breach.at).filter(|&pos| window.contains(pos)) {
            let rect = self.square(pos);
            let ring = ((rect.width() / 12.0).clamp(1.5, 3.5), colours.bad);
            let tint = colours.bad.gamma_multiply(0.2);
            painter.rect(rect, rect.width() / 5.0, tint, ring, StrokeKind::Middle);
            if rect.width() >= 20.0 {
                let (corner, font) = (rect.right_top(), theme::bold(12.0));
                painter.circle_filled(corner, 7.5, colours.bad);
                painter.centred(corner, "!", font, colours.card);
            }
        }
        if let Some(rect) = self.spotlight.map(|pos| self.square(pos)) {
            let radius = rect.width() * 0.6 + 8.0;
            painter.circle_stroke(rect.center(), radius, (7.0, colours.card));
            painter.circle_stroke(rect.center(), radius, (4.0, colour(colours.own)));
        }
    }

    fn paint_drawing(&self, painter: &Painter, scene: Scene, colours: &Colours) {
        let entry = scene.editor.entry();
        let floor = match entry.picture_route {
            _ if !scene.shows_drawn_floor() || layers::has_shades(scene) => DrawnFloor::Plain,
            Some(_) => DrawnFloor::Shaded,
            None => DrawnFloor::Tinted,
        };
        if self.view.scale >= SMALLEST_DRAWING {
            let (mut screen, window) = (self.view.screen(painter), self.view.window());
            layers::draw_drawing(
                &mut screen,
                scene.maze(),
                &entry.drawing,
                floor,
                window,
                &colours.maze,
            );
        }
    }

    /// An added wall is a solid square, and a removed one leaves its outline.
    fn paint_proposal(&self, painter: &Painter, scene: Scene) {
        let Some(proposal) = scene.proposal else { return };
        for &pos in proposal.changes.iter().take(MOST_CHANGES_SHOWN) {
            let rect = self.square(pos);
            let fill = if proposal.maze.is_open(pos) { REMOVED } else { ADDED };
            let outline = ((rect.width() / 10.0).clamp(1.0, 3.0), colour(ADDED));
            painter.rect(rect, rect.width() / 5.0, colour(fill), outline, StrokeKind::Inside);
        }
    }
}

fn paint_walkers(painter: &Painter, view: &View, scene: Scene, colours: &Colours) {
    let mut screen = view.screen(painter);
    let (size, rim) = ((SMALLEST_WALKER / view.scale).max(1.15), colours.maze.floor);
    if let Some((routes, position)) = scene.routes().zip(scene.playback.position) {
        for kind in scene.shown_kinds() {
            let pen = Pen::among(routes, kind, &colours.maze);
            draw_walker(&mut screen, &routes[kind as usize], position, pen, size, rim);
        }
    }
    if let Some(comparison) = scene.study.comparison().filter(|_| scene.playback.position.is_none())
    {
        draw_comparison(&mut screen, comparison, colours);
    }
    if let Some(walk) = scene.study.walk() {
        let pen = Pen { colour: colours.own, lane: 0.12, width: 0.1, pattern: Pattern::Solid };
        draw_route(&mut screen, walk.steps_within(view.window()), pen);
        draw_walker(&mut screen, walk, walk.squares() as f64, Pen { lane: 0.0, ..pen }, size, rim);
    }
}

/// A mistaken route, ringed where it leaves the right one. It may go through walls or outside the grid.
pub fn draw_comparison(screen: &mut Screen, comparison: &Comparison, colours: &Colours) {
    // The route is drawn off centre, so that it shows beside the shortest route.
    let centre = |spot: &Spot, by: f32| Point { x: spot.col as f32 + by, y: spot.row as f32 + by };
    let points: Vec<_> = comparison.mistaken.iter().map(|spot| centre(spot, 0.37)).collect();
    points.windows(2).for_each(|ends| screen.line(ends, 0.12, colours.own));
    points.iter().for_each(|&point| screen.disc(point, 0.06, colours.own));
    let around = |step: u8| (f32::from(step) * std::f32::consts::TAU / 32.0).sin_cos();
    let ring: Vec<_> = (0..=33)
        .map(around)
        .map(|(x, y)| centre(&comparison.parting, 0.5) + Point { x, y } * 0.62)
        .collect();
    screen.line(&ring, 0.08, colours.own);
}
