//! One maze as a picture or a page shows it: its walls, its drawing, its routes, and the ways in and out.

use serde::{Deserialize, Serialize};

use super::drawing::{
    GRID_WIDTH, Point, Surface as _, draw_blocks, draw_floor, draw_marker, draw_marker_at,
    draw_tiles, is_within_route, runs,
};
use super::raster::Raster;
use super::svg::Svg;
use super::{Palette, Pattern, Pen, Rgb, draw_route, png_of_pixels};
use crate::format::Entry;
use crate::language::{Language, facts};
use crate::maze::{Area, Direction, Mask, Maze, Pos, Square};
use crate::solve::{JUDGE_SIDES, Markers, RouteKind, Routes, Solver, Survey};

/// A longer side would make millions of shapes, each smaller than a pixel.
const LARGEST_DRAWN_SIDE: usize = 256;
const THIN_WALL: f32 = 0.3;
/// An arrow with its letter reaches this far from its door, in squares at its usual size.
const ARROW_REACH: f32 = 3.2;
/// Arrows have their usual size in a maze with this side, and grow with the maze.
const USUAL_SIDE: f32 = 38.0;
const WHITE: Rgb = Rgb([255; 3]);
const BLACK: Rgb = Rgb([0; 3]);

facts! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
    pub enum WallStyle {
        #[default]
        #[value(alias = "gray")]
        Grey => "walls-grey",
        Black => "walls-black",
        Thin => "walls-thin",
    }
}

/// What the user may choose about how a maze is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    pub walls: WallStyle,
    pub has_grid: bool,
    /// Whether the walls of the drawing have a colour of their own.
    pub is_tinted: bool,
    /// Whether walls that are beside no floor are left out, so that a shape has its own outline.
    pub has_blank_outside: bool,
    pub has_arrows: bool,
}

impl Default for Look {
    /// This look is for counting squares.
    fn default() -> Self {
        Self {
            walls: WallStyle::Grey,
            has_grid: true,
            is_tinted: false,
            has_blank_outside: false,
            has_arrows: false,
        }
    }
}

impl Look {
    pub const BOOK: Self = Self {
        walls: WallStyle::Thin,
        has_grid: false,
        is_tinted: true,
        has_blank_outside: true,
        has_arrows: true,
    };
}

/// How mazes are drawn.
#[derive(Clone, Copy)]
pub struct FigureStyle {
    /// Whether each route is drawn, in the order of `RouteKind`.
    pub routes: [bool; 3],
    /// Whether routes are bold, plain lines, for a reader who does not count squares.
    pub has_plain_routes: bool,
    /// Whether there is so much to draw that only mazes of the judge's size get shapes.
    pub is_crowded: bool,
    pub look: Look,
    pub palette: &'static Palette,
    pub language: Language,
}

impl FigureStyle {
    pub fn is_key(self) -> bool {
        self.routes.contains(&true)
    }
}

/// S or E, and the square where it is shown.
struct Door {
    marker: Square,
    pos: Pos,
    /// The way out of the maze, if the door has an arrow.
    arrow: Option<Direction>,
}

pub struct Artwork<'a> {
    entry: &'a Entry,
    style: FigureStyle,
    palette: Palette,
    drawn: Mask,
    /// The squares that are not left blank.
    shown: Mask,
    doors: Vec<Door>,
    /// The top left and bottom right corners of all that is drawn.
    corners: [Point; 2],
}

impl<'a> Artwork<'a> {
    pub fn new(entry: &'a Entry, style: FigureStyle) -> Self {
        let (maze, look) = (&entry.maze, style.look);
        let palette = match look.walls {
            WallStyle::Grey => *style.palette,
            _ => Palette { wall: BLACK, floor: WHITE, ..*style.palette },
        };
        let Markers { starts, exits } = Markers::of(maze);
        let door = |pos| Door {
            marker: maze.get(pos),
            pos,
            arrow: maze.side_of(pos).filter(|_| look.has_arrows),
        };
        let mut artwork = Self {
            entry,
            style,
            palette,
            drawn: Mask::of_drawing(maze.area(), &entry.drawing),
            shown: Mask::of(maze.area(), |_| true),
            doors: starts.into_iter().chain(exits).map(door).collect(),
            corners: [Point { x: 0.0, y: 0.0 }; 2],
        };
        let frame = look.has_blank_outside.then(|| artwork.blank_outside()).flatten();
        artwork.corners = artwork.corners_around(frame.unwrap_or(maze.area()));
        artwork
    }

    /// Returns the area that is still shown.
    fn blank_outside(&mut self) -> Option<Area> {
        let maze = &self.entry.maze;
        let mut floor = Mask::of(maze.area(), |pos| maze.is_open(pos));
        for door in &mut self.doors {
            let Some(side) = door.arrow else { continue };
            let lead = lead_to_gate(maze, &self.drawn, door.pos, side.opposite());
            lead.iter().for_each(|&pos| floor.set(pos, false));
            door.pos = lead.last().map_or(door.pos, |pos| pos.step(side.opposite()));
        }
        self.shown = Mask::of(maze.area(), |pos| self.drawn.has(pos) || floor.is_near(pos));
        for door in &self.doors {
            // The walls beside a gate end with the outline.
            for side in door.arrow.into_iter().filter(|_| !maze.is_border(door.pos)) {
                let outside = door.pos.step(side);
                for pos in [outside, outside.step(side.turned(1)), outside.step(side.turned(3))] {
                    self.shown.set(pos, self.drawn.has(pos));
                }
            }
        }
        self.shown.positions().map(Area::square).reduce(Area::union)
    }

    fn longest_side(&self) -> usize {
        self.entry.maze.width().max(self.entry.maze.height())
    }

    fn arrow_scale(&self) -> f32 {
        (self.longest_side() as f32 / USUAL_SIDE).max(0.6)
    }

    fn corners_around(&self, frame: Area) -> [Point; 2] {
        let corner = |row: usize, col: usize| Point { x: col as f32, y: row as f32 };
        let [mut first, mut last] =
            [corner(frame.top, frame.left), corner(frame.bottom, frame.right)];
        for door in &self.doors {
            let Some(side) = door.arrow else { continue };
            let Point { x, y } = Point::centre(door.pos)
                + Point::towards(side) * (0.5 + ARROW_REACH * self.arrow_scale());
            first = Point { x: first.x.min(x), y: first.y.min(y) };
            last = Point { x: last.x.max(x), y: last.y.max(y) };
        }
        [first, last]
    }

    /// The width and the height, in squares.
    pub fn size(&self) -> Point {
        self.corners[1] - self.corners[0]
    }

    /// The largest side of a square at which it fits in `room`.
    pub fn scale_for(&self, room: Point) -> f32 {
        (room.x / self.size().x).min(room.y / self.size().y)
    }

    /// Draws it with its top left on `corner`, and `scale` units to a square.
    pub fn draw(&self, svg: &mut Svg, corner: Point, scale: f32) {
        let maze = &self.entry.maze;
        let routes = self.style.is_key().then(|| Solver::new().routes(maze)).flatten();
        let largest = if self.style.is_crowded { *JUDGE_SIDES.end() } else { LARGEST_DRAWN_SIDE };
        svg.within(corner - self.corners[0] * scale, scale, |svg| {
            if self.longest_side() <= largest {
                self.draw_shapes(svg, routes.as_ref());
            } else {
                self.draw_pixels(svg, routes.as_ref());
            }
            self.doors.iter().for_each(|door| self.draw_door(svg, door));
        });
    }

    fn is_wall(&self, pos: Pos) -> bool {
        self.shown.has(pos) && !self.entry.maze.is_open(pos)
    }

    /// The route that makes a picture, if it is to be shown. Other routes would spoil it.
    fn picture_route(&self) -> Option<RouteKind> {
        self.entry.picture_route.filter(|&kind| self.style.routes[kind as usize])
    }

    fn draw_shapes(&self, svg: &mut Svg, routes: Option<&Routes>) {
        let (area, palette, look) = (self.entry.maze.area(), &self.palette, self.style.look);
        self.draw_floor(svg);
        let mut walked = Mask::empty(area);
        if let Some((routes, kind)) = routes.zip(self.picture_route()) {
            routes[kind as usize].steps().for_each(|step| walked.set(step.pos, true));
        }
        let is_shaded = |pos| {
            walked.has(pos) || (self.is_wall(pos) && is_within_route(pos, |pos| walked.has(pos)))
        };
        let has_picture = self.picture_route().is_some();
        if has_picture {
            draw_tiles(svg, area, is_shaded, palette.shading[0]);
        }
        let is_drawn_wall = |pos| self.is_wall(pos) && self.drawn.has(pos);
        if look.walls == WallStyle::Thin {
            self.draw_thin_walls(svg);
            if !look.is_tinted {
                draw_blocks(svg, area, is_drawn_wall, palette.wall);
            }
        } else {
            draw_blocks(svg, area, |pos| self.is_wall(pos), palette.wall);
            if has_picture {
                draw_tiles(
                    svg,
                    area,
                    |pos| self.is_wall(pos) && is_shaded(pos),
                    palette.shading[1],
                );
            }
        }
        if look.is_tinted {
            draw_blocks(svg, area, is_drawn_wall, palette.drawing);
        }
        routes.filter(|_| !has_picture).inspect(|routes| self.draw_routes(svg, routes));
    }

    fn draw_floor(&self, svg: &mut Svg) {
        let (maze, look) = (&self.entry.maze, self.style.look);
        if !look.has_blank_outside {
            return draw_floor(svg, maze.area(), look.has_grid, &self.palette);
        }
        let is_floor = |pos| self.shown.has(pos) && maze.is_open(pos);
        draw_tiles(svg, maze.area(), is_floor, self.palette.floor);
        for pos in maze.area().positions().filter(|&pos| look.has_grid && is_floor(pos)) {
            for way in [Direction::East, Direction::South]
                .into_iter()
                .filter(|&way| is_floor(pos.step(way)))
            {
                let (middle, along) = (
                    Point::centre(pos) + Point::towards(way) * 0.5,
                    Point::towards(way.turned(1)) * 0.5,
                );
                svg.line(&[middle - along, middle + along], GRID_WIDTH, self.palette.grid);
            }
        }
    }

    /// Draws a line through the middle of each run of wall, and fills what is between lines that lie side by side.
    fn draw_thin_walls(&self, svg: &mut Svg) {
        let (area, ink) = (self.entry.maze.area(), self.palette.wall);
        let is_wall = |row, col| self.is_wall(Pos::new(row, col));
        let centre = |row, col| Point::centre(Pos::new(row, col));
        let mut lines = Vec::new();
        for row in 0..area.bottom {
            let cols = runs(0..area.right, |col| is_wall(row, col));
            lines.extend(cols.map(|cols| [centre(row, cols.start), centre(row, cols.end - 1)]));
        }
        for col in 0..area.right {
            let rows = runs(0..area.bottom, |row| is_wall(row, col)).filter(|rows| rows.len() > 1);
            lines.extend(rows.map(|rows| [centre(rows.start, col), centre(rows.end - 1, col)]));
        }
        let corners = Area { top: 1, left: 1, ..area };
        for Pos { row, col } in corners.positions() {
            // Walls that touch only at a corner must not look passable.
            for (from, to) in [(col - 1, col), (col, col - 1)] {
                if is_wall(row - 1, from)
                    && is_wall(row, to)
                    && !is_wall(row - 1, to)
                    && !is_wall(row, from)
                {
                    lines.push([centre(row - 1, from), centre(row, to)]);
                }
            }
        }
        lines.into_iter().for_each(|ends| svg.round_line(ends, THIN_WALL, ink));
        let is_solid = |pos: Pos| {
            Area::spanning(pos, pos.shifted(1, 1)).positions().all(|pos| self.is_wall(pos))
        };
        svg.within(Point { x: 0.5, y: 0.5 }, 1.0, |svg| draw_tiles(svg, area, is_solid, ink));
        if !self.style.look.is_tinted {
            return;
        }
        // Solid wall against the drawing takes its tint, or it would look like specks of dirt.
        let is_tinted = |pos: Pos| {
            is_solid(pos)
                && Area::spanning(pos, pos.shifted(1, 1)).positions().any(|pos| self.drawn.has(pos))
        };
        svg.within(Point { x: 0.5, y: 0.5 }, 1.0, |svg| {
            draw_tiles(svg, area, is_tinted, self.palette.drawing)
        });
        for Pos { row, col } in area.positions().filter(|&pos| is_tinted(pos)) {
            let round = [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0), (0, 1)]
                .map(|(down, right)| centre(row + down, col + right));
            svg.line(&round, 1.15 * THIN_WALL, self.palette.drawing);
        }
    }

    fn draw_routes(&self, svg: &mut Svg, routes: &Routes) {
        for kind in RouteKind::ALL.into_iter().filter(|&kind| self.style.routes[kind as usize]) {
            let mut pen = Pen::among(routes, kind, &self.palette);
            if self.style.has_plain_routes {
                let width = if self.style.look.walls == WallStyle::Thin { 0.8 } else { 0.6 };
                pen = Pen {
                    colour: Palette::LIGHT.routes[kind as usize],
                    width,
                    pattern: Pattern::Plain,
                    ..pen
                };
            }
            draw_route(
                svg,
                routes[kind as usize].steps().filter(|step| self.shown.has(step.pos)),
                pen,
            );
        }
    }

    fn draw_pixels(&self, svg: &mut Svg, routes: Option<&Routes>) {
        let (maze, palette) = (&self.entry.maze, &self.palette);
        let mut pixels = Raster::walls(maze, maze.area(), 1).shaded(palette);
        for pos in maze.area().positions().filter(|_| self.style.look.has_blank_outside) {
            if !self.shown.has(pos) {
                pixels[maze.index(pos)] = WHITE;
            }
        }
        for pos in self
            .entry
            .drawing
            .positions()
            .filter(|&pos| self.style.look.is_tinted && self.is_wall(pos))
        {
            pixels[maze.index(pos)] = palette.drawing;
        }
        if let Some((routes, start)) = routes.zip(maze.find(Square::Start).next()) {
            let survey = Survey::of(maze, start, Some(routes), &mut Solver::new());
            let shown = self
                .picture_route()
                .map_or(self.style.routes, |only| RouteKind::ALL.map(|kind| kind == only));
            Raster::visits(&survey, maze, maze.area(), 1).overlay(&mut pixels, shown, palette);
        }
        let bytes: Vec<u8> = pixels.iter().flat_map(|pixel| pixel.0).collect();
        let png = png_of_pixels([maze.width(), maze.height()], &bytes);
        svg.image(maze.area(), &png.unwrap_or_default());
    }

    fn draw_door(&self, svg: &mut Svg, &Door { marker, pos, arrow }: &Door) {
        let Some(side) = arrow else {
            return draw_marker(
                svg,
                pos,
                marker,
                (self.longest_side() as f32 / 80.0).max(1.0),
                &self.palette,
            );
        };
        let (scale, out, ink) = (self.arrow_scale(), Point::towards(side), self.palette.letter);
        let at = |reach: f32| Point::centre(pos) + out * (0.5 + reach * scale);
        let (tail, neck, tip) =
            if marker == Square::Start { (1.8, 0.8, 0.05) } else { (0.1, 1.05, 1.8) };
        let barb = Point::towards(side.turned(1)) * (0.45 * scale);
        svg.line(&[at(tail), at(neck).lerp(at(tip), 0.2)], 0.24 * scale, ink);
        svg.triangle([at(tip), at(neck) + barb, at(neck) - barb], ink);
        // The letters of two doors that are side by side move apart.
        let mut letter = at(ARROW_REACH - 0.65);
        for other in self.doors.iter().filter(|other| other.pos != pos && other.arrow == arrow) {
            let away = Point::centre(pos) - Point::centre(other.pos);
            letter = letter + away * (0.7 * scale / away.length() - 0.5).max(0.0);
        }
        draw_marker_at(svg, letter, marker, 1.3 * scale, &self.palette);
    }
}

/// The squares from `door` up to a gate in the drawing, if a straight corridor leads there through solid wall.
fn lead_to_gate(maze: &Maze, drawn: &Mask, door: Pos, inward: Direction) -> Vec<Pos> {
    let (mut lead, mut pos) = (Vec::new(), door);
    while !drawn.has(pos) {
        let is_walled = [1, 3].iter().all(|&turn| !maze.is_open(pos.step(inward.turned(turn))));
        if !maze.is_open(pos) || !is_walled {
            return Vec::new();
        }
        lead.push(pos);
        pos = pos.step(inward);
    }
    let is_in_outline = [1, 3]
        .map(|turn| pos.step(inward.turned(turn)))
        .iter()
        .all(|&side| drawn.has(side) && !maze.is_open(side));
    if maze.is_open(pos) && is_in_outline { lead } else { Vec::new() }
}
