//! The figures that walk the routes.

use egui::Painter;

use super::View;
use super::layers::SMALLEST_NUMBERED;
use super::surface::Screen;
use crate::gui::scene::Scene;
use crate::gui::widgets::theme::Colours;
use crate::marking::Comparison;
use crate::maze::Spot;
use crate::picture::drawing::{Point, Surface as _};
use crate::picture::playback::{draw_search, draw_walker};
use crate::picture::{Pattern, Pen, draw_route};

const SMALLEST_WALKER: f32 = 26.0;

pub fn paint_search(painter: &Painter, view: &View, scene: Scene, colours: &Colours) {
    if let Some((search, now)) = scene.search() {
        let (mut screen, has_counts) = (view.screen(painter), view.scale >= SMALLEST_NUMBERED);
        draw_search(&mut screen, search, now, view.window(), has_counts, &colours.maze);
    }
}

pub fn paint(painter: &Painter, view: &View, scene: Scene, colours: &Colours) {
    let mut screen = view.screen(painter);
    let (size, rim) = ((SMALLEST_WALKER / view.scale).max(1.15), colours.maze.floor);
    if let Some((routes, position)) = scene.routes().zip(scene.playback.position) {
        for kind in scene.shown_kinds() {
            let pen = Pen::among(routes, kind, &colours.maze);
            draw_walker(&mut screen, &routes[kind as usize], position, pen, size, rim);
        }
    }
    if let Some(comparison) = scene.comparison.filter(|_| scene.playback.position.is_none()) {
        draw_comparison(&mut screen, comparison, colours);
    }
    if let Some(walk) = scene.walk {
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
