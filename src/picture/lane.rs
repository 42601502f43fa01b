//! Routes. Each follower keeps to a lane against the wall it touches, so a dead end is a hairpin.

use std::f32::consts::PI;

use super::drawing::{Point, Surface};
use super::{Palette, Rgb};
use crate::maze::{Direction, Pos};
use crate::solve::{RouteKind, Routes, Step};

const LANE: f32 = 0.28;
const BEND_RADIUS: f32 = 0.28;
const SQUARES_PER_ARROW: usize = 4;

/// The cue that tells routes apart without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The line is solid and has no arrows.
    Plain,
    Solid,
    Dashed,
    Dotted,
}

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub colour: Rgb,
    /// How far to the walker's right the line runs.
    pub lane: f32,
    pub width: f32,
    pub pattern: Pattern,
}

impl Pen {
    pub fn of(kind: RouteKind, palette: &Palette) -> Self {
        let (lane, width, pattern) = match kind {
            RouteKind::Left => (-LANE, 0.12, Pattern::Solid),
            RouteKind::Right => (LANE, 0.12, Pattern::Dashed),
            RouteKind::Shortest => (0.0, 0.17, Pattern::Dotted),
        };
        Self { colour: palette.routes[kind as usize], lane, width, pattern }
    }

    /// The pen for one of a maze's routes. Followers that never arrive circle the same wall in
    /// opposite senses, so one moves over.
    pub fn among(routes: &Routes, kind: RouteKind, palette: &Palette) -> Self {
        let pen = Self::of(kind, palette);
        let moves_over = kind == RouteKind::Right && !routes[kind as usize].arrives;
        Self { lane: if moves_over { pen.lane * 0.4 } else { pen.lane }, ..pen }
    }

    fn beside(self, heading: Direction) -> Point {
        Point::towards(heading.turned(1)) * self.lane
    }

    /// The line across one square, from the edge it enters by to the edge it leaves by.
    pub fn piece(self, step: Step) -> Vec<Point> {
        let centre = Point::centre(step.pos);
        let edge = |way, along: f32| centre + Point::towards(way) * along + self.beside(way);
        let (from, to) = match (step.entered, step.leaves) {
            (None, None) => return vec![centre, centre],
            (None, Some(way)) => return vec![edge(way, 0.0), edge(way, 0.5)],
            (Some(way), None) => return vec![edge(way, -0.5), edge(way, 0.0)],
            (Some(from), Some(to)) => (from, to),
        };
        let (ahead, onward) = (Point::towards(from), Point::towards(to));
        let mut points = vec![edge(from, -0.5)];
        if to == from.opposite() {
            let angles = (0..=8).map(|eighth| eighth as f32 * PI / 8.0);
            points.extend(angles.map(|a| {
                centre + self.beside(from) * a.cos() + ahead * (self.lane.abs() * a.sin())
            }));
        } else if to != from {
            let corner = centre + self.beside(from) + self.beside(to);
            let radius = BEND_RADIUS.min((corner - points[0]).length() - 0.02);
            let pivot = corner + (onward - ahead) * radius;
            let angles = (0..=4).map(|eighth| eighth as f32 * PI / 8.0);
            points.extend(angles.map(|a| pivot + (ahead * a.sin() - onward * a.cos()) * radius));
        }
        points.push(edge(to, 0.5));
        points
    }
}

/// Draws `steps`, which may skip the parts of a route that are out of sight.
pub fn draw_route(surface: &mut impl Surface, steps: impl Iterator<Item = Step>, pen: Pen) {
    let (mut unbroken, mut arrows) = (Vec::new(), Vec::new());
    let (mut next_index, mut was_straight) = (0, false);
    for step in steps {
        let piece = pen.piece(step);
        let is_straight = step.entered == step.leaves;
        let is_due = step.index % SQUARES_PER_ARROW == 2
            && matches!(pen.pattern, Pattern::Solid | Pattern::Dashed);
        if let Some(way) = step.leaves.filter(|&way| is_due && step.entered != Some(way.opposite()))
        {
            arrows.push((piece[piece.len() - 1], way));
        }
        // Patterns restart in each square, so they hold still while the view pans.
        let periods = |each: f32| (length(&piece) / each).round().max(1.0);
        match pen.pattern {
            Pattern::Plain | Pattern::Solid => {
                if step.index != next_index && !unbroken.is_empty() {
                    surface.line(&std::mem::take(&mut unbroken), pen.width, pen.colour);
                }
                let joins = !unbroken.is_empty();
                if joins && is_straight && was_straight {
                    unbroken.pop();
                }
                unbroken.extend(&piece[usize::from(joins)..]);
            }
            Pattern::Dashed => {
                let periods = periods(0.5);
                for dash in (0..periods as usize).map(|dash| dash as f32) {
                    let part = stretch(&piece, (dash + 0.16) / periods, (dash + 0.84) / periods);
                    surface.line(&part, pen.width, pen.colour);
                }
            }
            Pattern::Dotted => {
                let periods = periods(0.33);
                for dot in (0..periods as usize).map(|dot| dot as f32) {
                    surface.disc(along(&piece, (dot + 0.5) / periods), pen.width / 2.0, pen.colour);
                }
            }
        }
        (next_index, was_straight) = (step.index + 1, is_straight);
    }
    if !unbroken.is_empty() {
        surface.line(&unbroken, pen.width, pen.colour);
    }
    for (at, way) in arrows {
        let (ahead, side) = (Point::towards(way), Point::towards(way.turned(1)) * 0.18);
        let base = at - ahead * 0.12;
        surface.triangle([at + ahead * 0.22, base + side, base - side], pen.colour);
    }
}

/// Draws one square's length of a route's line, as a key to it.
pub fn draw_route_sample(surface: &mut impl Surface, kind: RouteKind, palette: &Palette) {
    let east = Some(Direction::East);
    let step = Step { index: 0, pos: Pos::default(), entered: east, leaves: east };
    draw_route(surface, [step].into_iter(), Pen { lane: 0.0, ..Pen::of(kind, palette) });
}

fn length(points: &[Point]) -> f32 {
    points.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum()
}

/// The point `share` of the way along a line, and how many of the line's points come before it.
fn locate(points: &[Point], share: f32) -> (Point, usize) {
    let mut left = share * length(points);
    for (index, pair) in points.windows(2).enumerate() {
        let segment = (pair[1] - pair[0]).length();
        if left < segment {
            return (pair[0].lerp(pair[1], left / segment), index + 1);
        }
        left -= segment;
    }
    (points[points.len() - 1], points.len())
}

pub fn along(points: &[Point], share: f32) -> Point {
    locate(points, share).0
}

fn stretch(points: &[Point], from: f32, to: f32) -> Vec<Point> {
    let ((start, first), (end, last)) = (locate(points, from), locate(points, to));
    [&[start], &points[first..last], &[end]].concat()
}

#[test]
fn pieces_join_and_each_hand_keeps_to_its_own_wall() {
    let maze = crate::fixtures::maze("##S## #...# #.#.# #.### #E###");
    let routes = crate::solve::Solver::new().routes(&maze).unwrap();
    for (kind, route) in RouteKind::ALL.into_iter().zip(&routes) {
        let pen = Pen::of(kind, &Palette::LIGHT);
        let pieces: Vec<_> = route.steps().map(|step| pen.piece(step)).collect();
        for pair in pieces.windows(2) {
            assert!((*pair[0].last().unwrap() - pair[1][0]).length() < 1e-5);
        }
        // Walking south from S, the left hand is on the east wall.
        let x = [2.5 + LANE, 2.5 - LANE, 2.5][kind as usize];
        assert_eq!(pieces[0][1], Point { x, y: 1.0 });
    }
}
