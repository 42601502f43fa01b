//! Growing corridors on the squares that are free, around whatever is there already.
//!
//! Words, logos, shapes and routes differ only in which squares are free, and in the floor that they begin with.

use super::Random;
use super::connect::{Pieces, add_loops, join_floor, other_gap, passage_ends};
use crate::maze::{Direction, Mask, Maze, Pos, Square};
use crate::solve::{Difficulty, Markers, Solver, way_back};

/// A corridor that grows square by square tries straight on first at this percentage of its squares.
/// If it turned at will, it would be all knobs and niches.
const STRAIGHT_ON: usize = 65;
/// Steering gives up after this many changes, or once it has looked at this many squares.
const MOST_CHANGES: usize = 2500;
const STEERING_BUDGET: usize = 40_000_000;
/// In a large maze most changes would be far from the route, so this percentage is made beside it.
const BESIDE_THE_ROUTE: usize = 50;

/// A point off the wanted difficulty costs as much as this many squares of route.
const POINT_COST: usize = 6;
/// A change may cost a little less than this more, which gets steering out of most dead ends.
const SLACK: usize = 8;

/// Many wrong turns on a direct route still look easy, so steering also wants this many squares of route for each point.
const SQUARES_A_POINT: usize = 3;
const LEAST_SQUARES_A_POINT: usize = 2;

/// How near a maze is to the wanted difficulty.
struct Trial {
    distances: Vec<u32>,
    route: Vec<Pos>,
    /// How far the points are from near enough, and then how many squares the route is too short.
    miss: (usize, usize),
    cost: usize,
}

impl Trial {
    fn of(maze: &Maze, distances: Vec<u32>, exit: Pos, wanted: usize) -> Self {
        let route = way_back(maze, &distances, exit);
        let (points, length) = (Difficulty::along(maze, &route).points, SQUARES_A_POINT * wanted);
        // The top level has no ceiling, so a large maze is not made easier for it.
        let points = if wanted >= Difficulty::HARDEST_AIM { points.min(wanted) } else { points };
        // Where there is not room for both, the route is not to be given up for more wrong turns.
        let points =
            if points > wanted { points } else { points.min(route.len() / LEAST_SQUARES_A_POINT) };
        let miss = (
            points.abs_diff(wanted).saturating_sub(wanted / 16),
            length.saturating_sub(route.len()),
        );
        // A shorter route passes fewer wrong turns, so it is a step towards an easier maze.
        let excess = if points > wanted { route.len().saturating_sub(length) } else { 0 };
        Self { distances, route, miss, cost: POINT_COST * miss.0 + miss.1 + excess }
    }
}

pub struct Ground {
    pub maze: Maze,
    /// The squares that may change. All of them are inside the border.
    pub free: Mask,
}

impl Ground {
    /// Copies `pattern` onto the free squares.
    pub fn lay(&mut self, pattern: &Maze) {
        self.free.positions().for_each(|pos| self.maze.set(pos, pattern.get(pos)));
    }

    /// Opens the fewest free walls that join all the floor.
    pub fn join(&mut self) {
        join_floor(&mut self.maze, |pos| self.free.has(pos));
    }

    /// Fills the free squares with corridors that add no loop, so that no way through the other floor gets shorter.
    ///
    /// They follow `pattern` where it fits. From there they wind on square by square, which takes them
    /// to the edge of any shape.
    pub fn grow(&mut self, pattern: Option<&Maze>, random: &mut Random) {
        self.free.positions().for_each(|pos| self.maze.set(pos, Square::Wall));
        let mut pieces = Pieces::apart(self.maze.width(), self.maze.height());
        for pos in self.maze.area().positions().filter(|&pos| self.maze.is_open(pos)) {
            let earlier = [Direction::North, Direction::West].map(|way| pos.step(way));
            for next in earlier.into_iter().filter(|&next| self.maze.is_open(next)) {
                pieces.join(pos, next);
            }
        }
        if let Some(pattern) = pattern {
            self.follow(pattern, &mut pieces, random);
        }
        let mut tips: Vec<_> =
            self.maze.area().positions().filter(|&pos| self.maze.is_open(pos)).collect();
        random.shuffle(&mut tips);
        while let Some(&tip) = tips.last() {
            let mut around = Direction::ALL;
            random.shuffle(&mut around);
            if random.percent(STRAIGHT_ON) {
                let is_ahead = |way: Direction| self.maze.is_open(tip.step(way.opposite()));
                around.sort_by_key(|&way| !is_ahead(way));
            }
            match around
                .into_iter()
                .map(|way| tip.step(way))
                .find(|&next| self.open(next, &mut pieces))
            {
                Some(next) => tips.push(next),
                None => _ = tips.pop(),
            }
        }
    }

    /// Opens the cells, then the pattern's passages between them, and then any that are still needed.
    fn follow(&mut self, pattern: &Maze, pieces: &mut Pieces, random: &mut Random) {
        let (mut cells, mut passages, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for pos in self.free.positions() {
            match (pos.row % 2 + pos.col % 2, pattern.is_open(pos)) {
                (2, _) => cells.push(pos),
                (1, true) => passages.push(pos),
                (1, false) => others.push(pos),
                _ => {}
            }
        }
        random.shuffle(&mut passages);
        random.shuffle(&mut others);
        for pos in cells {
            self.open(pos, pieces);
        }
        passages.append(&mut others);
        for &pos in &passages {
            if passage_ends(&self.maze, pos).is_some() {
                self.open(pos, pieces);
            }
        }
        // Niches at the edge that keep to the lattice leave walls one square thick between them.
        for pos in passages {
            if self.maze.open_neighbours(pos) == 1 {
                self.open(pos, pieces);
            }
        }
    }

    /// Opens a free wall, unless that would make a loop or leave two walls touching only at a corner.
    fn open(&mut self, pos: Pos, pieces: &mut Pieces) -> bool {
        if !self.free.has(pos) || self.maze.is_open(pos) {
            return false;
        }
        let around = Direction::ALL.map(|way| pos.step(way));
        let is_open = around.map(|next| self.maze.is_open(next));
        for way in 0..4 {
            let corner = around[way].step(Direction::ALL[(way + 1) % 4]);
            let is_pinched = !is_open[way] && !is_open[(way + 1) % 4] && self.maze.is_open(corner);
            let is_loop = is_open[way]
                && (0..way)
                    .any(|other| is_open[other] && pieces.are_joined(around[way], around[other]));
            if is_pinched || is_loop {
                return false;
            }
        }
        self.maze.set(pos, Square::Floor);
        (0..4).filter(|&way| is_open[way]).for_each(|way| _ = pieces.join(pos, around[way]));
        true
    }

    /// Opens `percent` of the free thin walls.
    pub fn add_loops(&mut self, percent: usize, random: &mut Random) {
        add_loops(&mut self.maze, percent, |pos| self.free.has(pos), random);
    }

    /// Opens `percent` of the thin walls within each wrong turn off `route`, which leaves the route as it is.
    pub fn add_loops_beside(&mut self, route: &Mask, percent: usize, random: &mut Random) {
        let before = self.maze.clone();
        let mut turns = vec![None; before.squares().len()];
        let beside = Mask::of(before.area(), |pos| before.is_open(pos) && !route.has(pos));
        for (number, turn) in (0_u32..).zip(beside.parts()) {
            turn.into_iter().for_each(|pos| turns[before.index(pos)] = Some(number));
        }
        let is_within_one = |pos| {
            let ends =
                passage_ends(&before, pos).map(|ends| ends.map(|end| turns[before.index(end)]));
            self.free.has(pos)
                && ends.is_some_and(|[first, second]| first.is_some() && first == second)
        };
        add_loops(&mut self.maze, percent, is_within_one, random);
    }

    /// Moves walls until the maze's [`Difficulty`] is near `points`, or can be brought no nearer.
    ///
    /// Each change opens a thin wall, and closes the loop that this makes somewhere else. So all the
    /// floor stays joined, and a route that is not free stays the shortest.
    pub fn steer(&mut self, points: usize, random: &mut Random) {
        let Some((start, exit)) = Markers::of(&self.maze).ends() else { return };
        let (mut solver, free) = (Solver::new(), Vec::from_iter(self.free.positions()));
        let mut survey = |maze: &Maze| Trial::of(maze, solver.distances(maze, start), exit, points);
        let mut now = survey(&self.maze);
        let mut best = (now.miss, self.maze.clone());
        let mut changes_left = MOST_CHANGES.min(STEERING_BUDGET / now.distances.len());
        // Most squares are not thin walls, so many more are tried than changed.
        for _ in 0..20 * changes_left {
            if now.miss == (0, 0) || changes_left == 0 {
                break;
            }
            let opened = if random.percent(BESIDE_THE_ROUTE) {
                random.pick(&now.route).map(|pos| pos.step(random.one_of(Direction::ALL)))
            } else {
                random.pick(&free)
            };
            let Some(opened) = opened else { break };
            let Some(closed) =
                other_gap(&self.maze, opened, &now.distances, |pos| self.free.has(pos), random)
            else {
                continue;
            };
            changes_left -= 1;
            self.maze.set(opened, Square::Floor);
            self.maze.set(closed, Square::Wall);
            let changed = survey(&self.maze);
            if changed.route.is_empty() || changed.cost > now.cost + random.below(SLACK) {
                self.maze.set(opened, Square::Wall);
                self.maze.set(closed, Square::Floor);
                continue;
            }
            now = changed;
            if now.miss < best.0 {
                best = (now.miss, self.maze.clone());
            }
        }
        self.maze = best.1;
    }
}

/// Brings a whole maze's difficulty near `points`.
pub fn steered(maze: Maze, points: usize, random: &mut Random) -> Maze {
    let free = Mask::of(maze.area(), |pos| maze.inside().contains(pos));
    let mut ground = Ground { maze, free };
    ground.steer(points, random);
    ground.maze
}
