//! Growing a maze in a region of a drawing, or in a shape, and joining it to S and E.

use super::connect::bridges;
use super::ground::Ground;
use super::recipe::check_size;
use super::{Random, Recipe};
use crate::language::{Message, message};
use crate::maze::{Area, Direction, Drawing, Mask, Maze, Pos, Square};
use crate::solve::{Markers, Solver, mended_but_for_reach, way_back};

/// A bridge goes this many squares out of its way rather than open one wall of the drawing.
const DRAWN_WALL_COST: u32 = 200;
/// A part of a shape with fewer squares has no room for corridors.
const SMALLEST_PART: usize = 9;
/// What a feature encloses, such as an open mouth, is part of it up to this percentage of its figure.
const LARGEST_HOLLOW: usize = 5;

/// The part of a maze that is grown anew.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Region {
    /// The regions of the drawing that hold these squares. With no squares, it is the roomiest region.
    /// What lies outside them is made solid.
    Around(Vec<Pos>),
    /// The rest of the maze stays as it is.
    Selection(Area),
}

/// How corridors are grown. Of the recipe, only the style and the loops always matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Growing {
    pub recipe: Recipe,
    /// The difficulty to aim at.
    pub points: Option<usize>,
    pub seed: u64,
}

#[derive(Clone, Debug)]
pub struct Grown {
    pub maze: Maze,
    pub drawing: Drawing,
}

impl Growing {
    /// Fills a region of `old` with corridors. A wall of the drawing is opened only where S, E or
    /// another region could not be reached otherwise.
    pub fn fill(self, old: &Maze, drawing: &Drawing, region: &Region) -> Result<Maze, Message> {
        let mut site = Site::new(old, drawing)?;
        let free = site.clear(region)?;
        if let Region::Around(_) = region {
            site.lead_doors_to(&free);
        }
        site.join(&free);
        let (mut ground, mut random) = (Ground { maze: site.maze, free }, Random::new(self.seed));
        let pattern = self.recipe.pattern(old.area(), &mut random);
        if self.recipe.style.has_open_spaces() {
            ground.lay(&pattern);
        } else {
            ground.grow(Some(&pattern), &mut random);
        }
        ground.join();
        ground.add_loops(self.recipe.loops, &mut random);
        // Growing may have closed a square that a gate or a door opens onto.
        open_way(&mut ground.maze, &site.drawn);
        self.points.inspect(|&points| ground.steer(points, &mut random));
        Ok(ground.maze)
    }

    /// Grows wrong turns around the floor of the drawing, which is a sketch of the shortest route.
    pub fn around_route(
        self,
        old: &Maze,
        drawing: &Drawing,
        region: &Region,
    ) -> Result<Maze, Message> {
        let mut site = Site::new(old, drawing)?;
        let sketch =
            Mask::of(old.area(), |pos| site.drawn.has(pos) && site.maze.get(pos) == Square::Floor);
        let first = sketch.positions().next().ok_or(message!("make-no-sketch"))?;
        let mut free = site.clear(region)?;
        free.positions().for_each(|pos| site.maze.set(pos, Square::Wall));
        site.complete_route(&sketch, first);
        for pos in old.area().positions().filter(|&pos| site.maze.is_open(pos)) {
            free.set(pos, false);
        }
        site.join(&free);
        let route = Mask::of(old.area(), |pos| site.maze.is_open(pos));
        let (mut ground, mut random) = (Ground { maze: site.maze, free }, Random::new(self.seed));
        // Among corridors that keep to a lattice, a sketch that does not would stand out.
        let is_on_lattice = !sketch.positions().any(|pos| pos.row % 2 + pos.col % 2 == 0);
        let pattern = is_on_lattice.then(|| self.recipe.pattern(old.area(), &mut random));
        ground.grow(pattern.as_ref(), &mut random);
        Ok(self.finish_around(ground, &route, &mut random))
    }

    /// Sets the difficulty and the loops of a maze whose `route` is to stay as it is.
    pub(super) fn finish_around(
        self,
        mut ground: Ground,
        route: &Mask,
        random: &mut Random,
    ) -> Maze {
        self.points.inspect(|&points| ground.steer(points, random));
        if self.recipe.loops > 0 {
            ground.add_loops_beside(route, self.recipe.loops, random);
        }
        ground.maze
    }

    /// A maze inside `shape`, around its `features`. Both are masks of the recipe's size. The drawing
    /// is the outline and the features.
    pub fn in_shape(self, shape: &Mask, features: &Mask) -> Result<Grown, Message> {
        let mut maze = Maze::filled(self.recipe.width, self.recipe.height, Square::Wall);
        let is_body = |pos| shape.has(pos) && !features.has(pos) && maze.inside().contains(pos);
        let mut parts = Vec::new();
        for figure in shape.clone().parts() {
            let mut body = Mask::empty(maze.area());
            figure.iter().for_each(|&pos| body.set(pos, is_body(pos)));
            let least = SMALLEST_PART.max(figure.len() * LARGEST_HOLLOW / 100);
            parts.extend(body.parts().into_iter().filter(|part| part.len() >= least));
        }
        let mut body = Mask::empty(maze.area());
        parts.iter().flatten().for_each(|&pos| body.set(pos, true));
        let frame = body
            .positions()
            .map(Area::square)
            .reduce(Area::union)
            .ok_or(message!("make-shape-too-thin"))?;
        let drawing =
            Drawing::of(maze.area(), |pos| !body.has(pos) && (shape.has(pos) || body.is_near(pos)));

        // The doors go where the shape comes nearest to the border.
        let is_tall = maze.height() - frame.height() <= maze.width() - frame.width();
        let usual = if is_tall { Direction::North } else { Direction::West };
        let [start, exit] = self.recipe.sides(usual);
        for (side, marker, is_first) in [(start, Square::Start, true), (exit, Square::Exit, false)]
        {
            let doors: Vec<_> = maze.doors_on(side).collect();
            let apart = if is_first { 0 } else { doors.len() - 1 };
            maze.set(doors[if start == exit { apart } else { doors.len() / 2 }], marker);
        }
        let region = Region::Around(parts.iter().map(|part| part[0]).collect());
        Ok(Grown { maze: self.fill(&maze, &drawing, &region)?, drawing })
    }
}

/// A maze while it is made ready for growing.
struct Site {
    maze: Maze,
    drawn: Mask,
}

impl Site {
    fn new(old: &Maze, drawing: &Drawing) -> Result<Self, Message> {
        check_size(old.width(), old.height())?;
        Ok(Self { maze: mended_but_for_reach(old), drawn: Mask::of_drawing(old.area(), drawing) })
    }

    fn is_drawn_wall(&self, pos: Pos) -> bool {
        self.drawn.has(pos) && !self.maze.is_open(pos)
    }

    /// A gate is floor in an outline. A region ends there, so that it can be grown again.
    fn is_gate(&self, pos: Pos) -> bool {
        let walls = || Direction::ALL.into_iter().filter(|&way| self.is_drawn_wall(pos.step(way)));
        self.drawn.has(pos) && self.maze.is_open(pos) && walls().count() >= 2
    }

    /// Returns the squares to grow on. Of the other regions, those outside become wall, and hollows floor.
    fn clear(&mut self, region: &Region) -> Result<Mask, Message> {
        let (area, inside) = (self.maze.area(), self.maze.inside());
        let picked = match region {
            Region::Around(picked) => picked,
            Region::Selection(selected) => {
                let selected = selected.intersection(inside);
                let free = Mask::of(area, |pos| selected.contains(pos) && !self.drawn.has(pos));
                return if free.count() == 0 {
                    Err(message!("make-no-room-to-grow"))
                } else {
                    Ok(free)
                };
            }
        };
        let is_passable =
            |pos| inside.contains(pos) && !self.is_drawn_wall(pos) && !self.is_gate(pos);
        let regions = Mask::of(area, is_passable).parts();
        let is_chosen = self.choose(&regions, picked);
        let mut free = Mask::empty(area);
        for (squares, is_chosen) in regions.iter().zip(is_chosen) {
            let is_outside = squares.iter().any(|&pos| inside.edges_touched(pos) > 0);
            let is_hollow = !is_outside && self.floor(squares) > 0;
            for &pos in squares.iter().filter(|&&pos| !self.drawn.has(pos)) {
                free.set(pos, is_chosen);
                self.maze
                    .set(pos, if is_hollow && !is_chosen { Square::Floor } else { Square::Wall });
            }
        }
        if free.count() == 0 { Err(message!("make-no-room-to-grow")) } else { Ok(free) }
    }

    fn floor(&self, squares: &[Pos]) -> usize {
        squares.iter().filter(|&&pos| self.maze.is_open(pos)).count()
    }

    /// Says for each region whether it is to be grown. Unless the user has picked some, they are the
    /// one with most floor, and any that has corridors behind a gate.
    fn choose(&self, regions: &[Vec<Pos>], picked: &[Pos]) -> Vec<bool> {
        let mut picks = Mask::empty(self.maze.area());
        picked.iter().for_each(|&pos| picks.set(pos, true));
        if !picked.is_empty() {
            return regions
                .iter()
                .map(|squares| squares.iter().any(|&pos| picks.has(pos)))
                .collect();
        }
        let roomiest = (0..regions.len())
            .max_by_key(|&index| (self.floor(&regions[index]), regions[index].len()));
        let is_grown = |squares: &[Pos]| {
            let is_at_gate =
                |pos: &Pos| Direction::ALL.iter().any(|&way| self.is_gate(pos.step(way)));
            (40..75).contains(&(100 * self.floor(squares) / squares.len()))
                && squares.iter().any(is_at_gate)
        };
        (0..regions.len())
            .map(|index| Some(index) == roomiest || is_grown(&regions[index]))
            .collect()
    }

    /// Opens a straight way in from S and from E. A door slides along its side if that spares the drawing.
    fn lead_doors_to(&mut self, free: &Mask) {
        let Some((start, exit)) = Markers::of(&self.maze).ends() else { return };
        for old in [start, exit] {
            let (marker, Some(side)) = (self.maze.get(old), self.maze.side_of(old)) else {
                continue;
            };
            self.maze.set(old, Square::Wall);
            let other = self.maze.markers().next().map_or(old, |(pos, _)| pos);
            let doors = self.maze.doors_on(side).filter(|door| door.distance(other) > 1);
            let leads = doors.filter_map(|door| Some((door, self.lead(door, side, free)?)));
            let best = leads.min_by_key(|(door, lead)| {
                let cuts = lead.iter().filter(|&&pos| self.is_drawn_wall(pos)).count();
                (cuts, *door != old, lead.len(), door.distance(old))
            });
            let (door, lead) = best.unwrap_or((old, Vec::new()));
            self.maze.set(door, marker);
            lead.into_iter().for_each(|pos| self.maze.set(pos, Square::Floor));
        }
    }

    /// The squares straight in from `door`, up to the first that is free. It is `None` if none is.
    fn lead(&self, door: Pos, side: Direction, free: &Mask) -> Option<Vec<Pos>> {
        let (mut lead, mut pos) = (Vec::new(), door.step(side.opposite()));
        while !free.has(pos) {
            lead.push(Some(pos).filter(|&pos| self.maze.inside().contains(pos))?);
            pos = pos.step(side.opposite());
        }
        Some(lead)
    }

    /// Opens bridges between the regions, and to S and E.
    fn join(&mut self, free: &Mask) {
        let Some(start) = self.maze.find(Square::Start).next() else { return };
        let mut reached = Mask::of(free.area(), |pos| free.has(pos) || self.maze.is_open(pos));
        let mut parts = Mask::empty(free.area());
        let seeds = free.positions().chain(self.maze.markers().map(|(pos, _)| pos));
        reached.take_joined(seeds).into_iter().for_each(|pos| parts.set(pos, true));
        open_bridges(&mut self.maze, &self.drawn, &parts, start);
    }

    /// Joins the strokes of a sketch, and its two ends to S and E.
    fn complete_route(&mut self, sketch: &Mask, first: Pos) {
        let Some((start, exit)) = Markers::of(&self.maze).ends() else { return };
        open_bridges(&mut self.maze, &self.drawn, sketch, first);
        let is_floor = |pos| self.maze.get(pos) == Square::Floor;
        let floor = Mask::of(sketch.area(), is_floor);
        let farthest = |from| floor.clone().take_joined([from]).pop().unwrap_or(from);
        let mut ends = [farthest(first); 2];
        ends[1] = farthest(ends[0]);
        if start.distance(ends[0]) + exit.distance(ends[1])
            > start.distance(ends[1]) + exit.distance(ends[0])
        {
            ends.reverse();
        }
        for (door, end) in [start, exit].into_iter().zip(ends) {
            if self.maze.open_neighbours(door) > 0 {
                continue;
            }
            // A way that touched the sketch sooner would be a short cut.
            let floor = Mask::of(sketch.area(), |pos| self.maze.get(pos) == Square::Floor);
            let cost = |pos| {
                let touches = floor.is_near(pos) && pos.distance(end) > 1;
                Some(
                    bridge_cost(&self.maze, &self.drawn, pos)?
                        + u32::from(touches) * DRAWN_WALL_COST / 2,
                )
            };
            let both = Mask::of(sketch.area(), |pos| pos == door || pos == end);
            bridges(&both, door, cost)
                .into_iter()
                .for_each(|pos| self.maze.set(pos, Square::Floor));
        }
        open_way(&mut self.maze, &self.drawn);
    }
}

fn bridge_cost(maze: &Maze, drawn: &Mask, pos: Pos) -> Option<u32> {
    let cost = if drawn.has(pos) && !maze.is_open(pos) { DRAWN_WALL_COST } else { 1 };
    maze.inside().contains(pos).then_some(cost)
}

fn open_bridges(maze: &mut Maze, drawn: &Mask, parts: &Mask, origin: Pos) {
    for pos in bridges(parts, origin, |pos| bridge_cost(maze, drawn, pos)) {
        maze.set(pos, Square::Floor);
    }
}

/// Makes sure of a way from S to E, through as little of the drawing as can be.
fn open_way(maze: &mut Maze, drawn: &Mask) {
    let Some((start, exit)) = Markers::of(maze).ends() else { return };
    let mut joined = Mask::empty(maze.area());
    let ends = Mask::of(maze.area(), |pos| maze.is_open(pos)).take_joined([start, exit]);
    ends.into_iter().for_each(|pos| joined.set(pos, true));
    open_bridges(maze, drawn, &joined, start);
}

/// The number of squares of floor in `drawing` that the shortest route leaves out.
pub fn skipped_squares(maze: &Maze, drawing: &Drawing) -> usize {
    let Some((start, exit)) = Markers::of(maze).ends() else { return 0 };
    let mut sketch = Mask::of_drawing(maze.area(), drawing);
    for pos in way_back(maze, &Solver::new().distances(maze, start), exit) {
        sketch.set(pos, false);
    }
    sketch.positions().filter(|&pos| maze.is_open(pos)).count()
}
