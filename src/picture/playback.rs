//! One moment of a playback: a walker, or the state of a search.

use super::drawing::{Point, Surface};
use super::lane::along;
use super::{Palette, Pattern, Pen, Rgb, draw_route};
use crate::maze::{Area, Direction};
use crate::solve::{Exploration, Route, RouteKind, SquareState};

const SHADE_ROUNDING: f32 = 0.12;
const IN_HAND: Rgb = Rgb::hex(0xF0705A);

pub fn state_colour(state: SquareState, palette: &Palette) -> Rgb {
    match state {
        SquareState::Waiting => palette.floor.towards(palette.start, 210),
        SquareState::InHand => IN_HAND,
        SquareState::Done => palette.floor.towards(palette.routes[RouteKind::Left as usize], 55),
    }
}

/// Draws the squares of `window` that the search knows at move `now`, and the route as far as it is traced.
pub fn draw_search(
    surface: &mut impl Surface,
    search: &Exploration,
    now: usize,
    window: Area,
    has_counts: bool,
    palette: &Palette,
) {
    let squares = || search.squares(now).filter(|(square, _)| window.contains(square.pos));
    for (square, state) in squares() {
        surface.block(Area::square(square.pos), SHADE_ROUNDING, state_colour(state, palette));
    }
    let pen = Pen::of(RouteKind::Shortest, palette);
    let colour = if has_counts { palette.floor.towards(pen.colour, 150) } else { pen.colour };
    let pen = Pen { colour, width: 0.5, pattern: Pattern::Plain, ..pen };
    draw_route(surface, search.traced(now), pen);
    for (square, state) in squares().filter(|_| has_counts) {
        let ink = if state == SquareState::Done { palette.text } else { palette.letter };
        let size = if square.count < 100 { 0.46 } else { 0.36 };
        surface.label(Point::centre(square.pos), size, &square.count.to_string(), ink);
    }
}

/// Draws a body that points where it is heading and, if it follows a wall, an arm out to that wall.
pub fn draw_walker(
    surface: &mut impl Surface,
    route: &Route,
    position: f64,
    pen: Pen,
    size: f32,
    rim: Rgb,
) {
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
        surface.line(&[body, hand], 0.12 * size, pen.colour);
        surface.disc(hand, 0.14 * size, rim);
        surface.disc(hand, 0.11 * size, pen.colour);
    }
    surface.disc(body, 0.31 * size, rim);
    surface.disc(body, 0.27 * size, pen.colour);
    let (back, side) = (body - ahead * (0.1 * size), right * (0.13 * size));
    surface.triangle([body + ahead * (0.19 * size), back + side, back - side], rim);
}
