//! Floor, walls and markers. All lengths are in squares.

use std::ops::{Add, Mul, Range, Sub};

use super::{Palette, Rgb};
use crate::maze::{Area, Direction, Maze, Pos, Spot, Square};

const WALL_ROUNDING: f32 = 0.22;
const JOINT_WIDTH: f32 = 0.36;
pub const GRID_WIDTH: f32 = 0.03;

/// `x` runs right and `y` down from the maze's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn centre(square: impl Into<Spot>) -> Self {
        let Spot { row, col } = square.into();
        Self { x: col as f32 + 0.5, y: row as f32 + 0.5 }
    }

    pub fn towards(direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self { x: right as f32, y: down as f32 }
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// Something that can be drawn on.
pub trait Surface {
    fn block(&mut self, area: Area, rounding: f32, colour: Rgb);
    fn line(&mut self, points: &[Point], width: f32, colour: Rgb);
    fn disc(&mut self, centre: Point, radius: f32, colour: Rgb);
    fn triangle(&mut self, corners: [Point; 3], colour: Rgb);
    fn label(&mut self, centre: Point, size: f32, text: &str, colour: Rgb);
}

pub fn draw_floor(surface: &mut impl Surface, window: Area, has_grid: bool, palette: &Palette) {
    surface.block(window, WALL_ROUNDING * 1.2, palette.floor);
    if !has_grid {
        return;
    }
    let corner = |row: usize, col: usize| Point { x: col as f32, y: row as f32 };
    let mut rule = |ends: [Point; 2]| surface.line(&ends, GRID_WIDTH, palette.grid);
    for row in window.top + 1..window.bottom {
        rule([corner(row, window.left), corner(row, window.right)]);
    }
    for col in window.left + 1..window.right {
        rule([corner(window.top, col), corner(window.bottom, col)]);
    }
}

pub fn draw_walls(surface: &mut impl Surface, maze: &Maze, window: Area, palette: &Palette) {
    draw_blocks(surface, window, |pos| !maze.is_open(pos), palette.wall);
}

/// Draws the squares for which `is_block` holds as walls of one colour. Each straight run has round ends.
/// Where runs cross, one covers the other's corners, so only a shape's outer corners stay round.
pub fn draw_blocks(
    surface: &mut impl Surface,
    window: Area,
    is_block: impl Fn(Pos) -> bool,
    colour: Rgb,
) {
    let is_wall = |row, col| is_block(Pos::new(row, col));
    for row in window.top..window.bottom {
        for cols in runs(window.left..window.right, |col| is_wall(row, col)) {
            let is_in_column = || {
                (row > window.top && is_wall(row - 1, cols.start))
                    || (row + 1 < window.bottom && is_wall(row + 1, cols.start))
            };
            if cols.len() > 1 || !is_in_column() {
                let area = Area { top: row, left: cols.start, bottom: row + 1, right: cols.end };
                surface.block(area, WALL_ROUNDING, colour);
            }
        }
    }
    for col in window.left..window.right {
        // Four round ends can meet at a point and leave a pinhole, so runs two wide are drawn too.
        for right in col + 1..=window.right.min(col + 2) {
            let is_filled = |row| is_wall(row, col) && is_wall(row, right - 1);
            for rows in runs(window.top..window.bottom, is_filled).filter(|rows| rows.len() > 1) {
                let area = Area { top: rows.start, left: col, bottom: rows.end, right };
                surface.block(area, WALL_ROUNDING, colour);
            }
        }
    }
    draw_corner_joints(surface, window, is_wall, colour);
}

/// Round corners would leave a gap that looks passable between walls that touch only at a corner.
fn draw_corner_joints(
    surface: &mut impl Surface,
    window: Area,
    is_wall: impl Fn(usize, usize) -> bool,
    colour: Rgb,
) {
    let corners = Area { top: window.top + 1, left: window.left + 1, ..window };
    for Pos { row, col } in corners.positions() {
        let (falls, rises) = (is_wall(row, col), is_wall(row, col - 1));
        if falls != rises && is_wall(row - 1, col - 1) == falls && is_wall(row - 1, col) == rises {
            let corner = Point { x: col as f32, y: row as f32 };
            let arm = Point { x: if falls { 0.3 } else { -0.3 }, y: 0.3 };
            surface.line(&[corner - arm, corner + arm], JOINT_WIDTH, colour);
        }
    }
}

/// Fills the squares for which `holds` is true, with square corners.
pub fn draw_tiles(
    surface: &mut impl Surface,
    window: Area,
    holds: impl Fn(Pos) -> bool,
    colour: Rgb,
) {
    for row in window.top..window.bottom {
        for cols in runs(window.left..window.right, |col| holds(Pos::new(row, col))) {
            surface.block(
                Area { top: row, left: cols.start, bottom: row + 1, right: cols.end },
                0.0,
                colour,
            );
        }
    }
}

/// Says whether `pos` lies between squares of a route, where someone who shades the route would shade it too.
pub fn is_within_route(pos: Pos, is_on_route: impl Fn(Pos) -> bool) -> bool {
    let are_on_route = |steps: &[(isize, isize)]| {
        steps.iter().all(|&(down, right)| is_on_route(pos.shifted(down, right)))
    };
    are_on_route(&[(-1, 0), (1, 0)])
        || are_on_route(&[(0, -1), (0, 1)])
        || are_on_route(&[(-1, -1), (-1, 1), (1, -1), (1, 1)])
}

/// The longest stretches of `range` where `holds` is true.
pub fn runs(
    mut range: Range<usize>,
    holds: impl Fn(usize) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let start = range.find(|&index| holds(index))?;
        let end = range.end;
        Some(start..range.find(|&index| !holds(index)).unwrap_or(end))
    })
}

/// Draws S or E, `size` squares across.
pub fn draw_marker(
    surface: &mut impl Surface,
    pos: Pos,
    marker: Square,
    size: f32,
    palette: &Palette,
) {
    draw_marker_at(surface, Point::centre(pos), marker, size, palette);
}

pub fn draw_marker_at(
    surface: &mut impl Surface,
    centre: Point,
    marker: Square,
    size: f32,
    palette: &Palette,
) {
    surface.disc(centre, 0.48 * size, palette.letter);
    let colour = if marker == Square::Start { palette.start } else { palette.exit };
    surface.disc(centre, 0.43 * size, colour);
    surface.label(centre, 0.62 * size, &marker.symbol().to_string(), palette.letter);
}
