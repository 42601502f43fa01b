//! The figures that walk the routes.

use egui::Painter;

use super::View;
use super::surface::Screen;
use crate::gui::scene::Scene;
use crate::gui::theme::Colours;
use crate::marking::Comparison;
use crate::maze::{Direction, Spot};
use crate::picture::drawing::{Point, Surface as _};
use crate::picture::{Pattern, Pen, Rgb, along, draw_route};
use crate::solve::Route;

const SMALLEST_WALKER: f32 = 26.0;

pub fn paint(painter: &Painter, view: &View, scene: Scene, colours: &Colours) {
    let mut screen = Screen::new(painter, view.origin(), view.scale);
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
    // Off centre, so that it shows beside the shortest route.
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

/// A body that points where it is heading and, if it follows a wall, an arm out to that wall.
fn draw_walker(screen: &mut Screen, route: &Route, position: f64, pen: Pen, size: f32, rim: Rgb) {
    let position = position.min((route.squares() - 1) as f64);
    let step = route.step(position.round() as usize);
    let past_middle = (position - step.index as f64) as f32;
    // The first and last squares are only half crossed.
    let share = match (step.entered, step.leaves) {
        (None, _) => past_middle * 2.0,
        (_, None) => 1.0 + past_middle * 2.0,
        _ => 0.5 + past_middle,
    };
    let lane = pen.piece(step);
    let onward = along(&lane, (share + 0.02).min(1.0)) - along(&lane, (share - 0.02).max(0.0));
    let ahead = if onward.length() > 1e-3 {
        onward * (1.0 / onward.length())
    } else {
        Point::towards(Direction::South)
    };
    let right = Point { x: -ahead.y, y: ahead.x };
    let on_lane = along(&lane, share);
    let body = on_lane - right * (pen.lane * 0.75);
    if pen.lane != 0.0 {
        let hand = on_lane + right * (pen.lane.signum() * 0.2 * size);
        screen.line(&[body, hand], 0.12 * size, pen.colour);
        screen.disc(hand, 0.14 * size, rim);
        screen.disc(hand, 0.11 * size, pen.colour);
    }
    screen.disc(body, 0.31 * size, rim);
    screen.disc(body, 0.27 * size, pen.colour);
    let (back, side) = (body - ahead * (0.1 * size), right * (0.13 * size));
    screen.triangle([body + ahead * (0.19 * size), back + side, back - side], rim);
}
