//! A program's walk against the right route, for the window and for pages.

use std::f32::consts::TAU;

use super::walk::{ProgramWalk, WalkEnd};
use crate::maze::{Area, Maze, Pos, Spot};
use crate::picture::drawing::{Point, Surface, draw_floor, draw_marker, draw_walls};
use crate::picture::{Palette, Pattern, Pen, Rgb, Svg, draw_route};
use crate::solve::{Route, RouteKind, Solver, Step};

/// A page's picture is about this many pixels across.
const PAGE_SIZE: f32 = 360.0;

#[derive(Clone, Copy)]
pub struct WalkInks<'a> {
    pub palette: &'a Palette,
    /// The program's own walk has this colour.
    pub own: Rgb,
    pub wrong: Rgb,
}

impl WalkInks<'_> {
    /// Returns the colour of the band that shows the right route.
    pub fn band(self, kind: RouteKind) -> Rgb {
        // A tint that is plain on paper is lost on a dark floor.
        let is_dark = self.palette.floor.0[0] < 128;
        self.palette
            .floor
            .towards(self.palette.routes[kind as usize], if is_dark { 125 } else { 75 })
    }
}

pub fn draw_ring(surface: &mut impl Surface, centre: Point, radius: f32, width: f32, ink: Rgb) {
    let around = |step: u8| (f32::from(step) * TAU / 32.0).sin_cos();
    let ring = (0..=33).map(around).map(|(x, y)| centre + Point { x, y } * radius);
    surface.line(&ring.collect::<Vec<_>>(), width, ink);
}

/// Draws the right route as a broad band, which the program's own walk then goes over.
pub fn draw_right_route(
    surface: &mut impl Surface,
    route: &Route,
    kind: RouteKind,
    inks: WalkInks,
) {
    let pen = Pen { colour: inks.band(kind), lane: 0.0, width: 0.72, pattern: Pattern::Plain };
    let centres: Vec<_> = route.steps().map(|step| Point::centre(step.pos)).collect();
    centres.windows(2).for_each(|ends| surface.line(ends, pen.width, pen.colour));
    centres.iter().for_each(|&centre| surface.disc(centre, pen.width / 2.0, pen.colour));
}

impl ProgramWalk {
    /// Draws the first `shown` steps, and what the program had looked at outside the grid by then.
    pub fn draw(&self, surface: &mut impl Surface, shown: usize, inks: WalkInks) {
        let shown = shown.clamp(1, self.steps.len());
        if self.kind == RouteKind::Shortest {
            for (index, step) in self.steps[..shown].iter().enumerate() {
                let strength = 90 + 165 * (index + 1) / shown;
                surface.disc(
                    Point::centre(step.spot),
                    0.2,
                    inks.palette.floor.towards(inks.own, strength as u8),
                );
            }
        } else {
            self.draw_hand(surface, shown, inks);
        }
        for stray in self.strays.iter().filter(|stray| stray.step <= shown) {
            let middle = Point::centre(stray.spot);
            if stray.is_stale {
                surface.disc(middle, 0.44, inks.palette.floor.towards(inks.wrong, 70));
            }
            for arm in [Point { x: 0.2, y: 0.2 }, Point { x: 0.2, y: -0.2 }] {
                surface.line(&[middle - arm, middle + arm], 0.08, inks.wrong);
            }
        }
        if let Some(parting) = self.parting().filter(|_| self.parts_at <= Some(shown)) {
            draw_ring(surface, Point::centre(parting), 0.58, 0.05, inks.wrong);
        }
    }

    /// Returns the square on which the walk first goes wrong.
    pub fn parting(&self) -> Option<Spot> {
        let back = usize::from(self.kind != RouteKind::Shortest);
        Some(self.steps.get(self.parts_at?.saturating_sub(back))?.spot)
    }

    fn draw_hand(&self, surface: &mut impl Surface, shown: usize, inks: WalkInks) {
        // A route's squares have no negative places, so it is drawn further in and moved back.
        let margin = self.steps.iter().map(|it| -it.spot.row.min(it.spot.col)).fold(0, isize::max);
        let spots: Vec<_> =
            self.steps[..shown].iter().map(|it| it.spot.shifted(margin, margin)).collect();
        let step = |index: usize| Step {
            index,
            pos: Pos::new(spots[index].row as usize, spots[index].col as usize),
            entered: index.checked_sub(1).and_then(|before| spots[before].way_to(spots[index])),
            leaves: spots.get(index + 1).and_then(|&next| spots[index].way_to(next)),
        };
        let is_on_left = (self.kind == RouteKind::Left) != self.is_reversed;
        let lane = if is_on_left { -0.17 } else { 0.17 };
        let pen = Pen { colour: inks.own, lane, width: 0.1, pattern: Pattern::Solid };
        let mut surface = Moved { surface, by: Point { x: -margin as f32, y: -margin as f32 } };
        let lap = self.loop_start.filter(|&start| self.ends == WalkEnd::Loop && start + 1 < shown);
        let Some(lap) = lap else { return draw_route(&mut surface, (0..shown).map(step), pen) };
        draw_route(&mut surface, (0..=lap).map(step), pen);
        let mut round: Vec<_> = (lap + 1..shown).map(step).collect();
        if shown == self.steps.len() {
            let (last, onward) = (round.len() - 1, step(lap).leaves);
            round[last].leaves = onward;
        }
        draw_route(&mut surface, round.into_iter(), Pen { colour: inks.wrong, ..pen });
    }

    /// Returns the whole walk on its maze, as SVG.
    pub fn svg(&self, maze: &Maze) -> String {
        let palette = &Palette::LIGHT;
        let inks = WalkInks { palette, own: Rgb::hex(0xA03C8C), wrong: Rgb::hex(0xC62838) };
        let margin = self.overhang(maze) as f32 + 0.2;
        let [across, down] = [maze.width(), maze.height()].map(|side| side as f32 + 2.0 * margin);
        let scale = (PAGE_SIZE / across.max(down)).clamp(12.0, 48.0).floor();
        let mut svg = Svg::new(across * scale, down * scale);
        svg.within(Point { x: margin, y: margin } * scale, scale, |svg| {
            draw_floor(svg, maze.area(), true, palette);
            draw_walls(svg, maze, maze.area(), palette);
            if let Some(routes) = Solver::new().routes(maze) {
                draw_right_route(svg, &routes[self.kind as usize], self.kind, inks);
            }
            self.draw(svg, self.steps.len(), inks);
            maze.markers().for_each(|(pos, marker)| draw_marker(svg, pos, marker, 0.8, palette));
        });
        svg.finish()
    }
}

/// A surface on which lines and arrows land a little way off.
struct Moved<'a, S> {
    surface: &'a mut S,
    by: Point,
}

impl<S: Surface> Surface for Moved<'_, S> {
    fn block(&mut self, area: Area, rounding: f32, colour: Rgb) {
        self.surface.block(area, rounding, colour);
    }

    fn line(&mut self, points: &[Point], width: f32, colour: Rgb) {
        let points: Vec<_> = points.iter().map(|&point| point + self.by).collect();
        self.surface.line(&points, width, colour);
    }

    fn disc(&mut self, centre: Point, radius: f32, colour: Rgb) {
        self.surface.disc(centre + self.by, radius, colour);
    }

    fn triangle(&mut self, corners: [Point; 3], colour: Rgb) {
        self.surface.triangle(corners.map(|corner| corner + self.by), colour);
    }

    fn label(&mut self, centre: Point, size: f32, text: &str, colour: Rgb) {
        self.surface.label(centre + self.by, size, text, colour);
    }
}
