//! Which squares are joined, and which walls to open so that all the floor and both doors are.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Random;
use crate::maze::{Direction, Mask, Maze, Pos, Square};
use crate::solve::{Tunnels, fewest_walls, way_back};

pub fn any_inside(maze: &Maze, random: &mut Random) -> Pos {
    Pos::new(random.between(1, maze.height() - 2), random.between(1, maze.width() - 2))
}

/// The square that all floor is joined to: S, or else the first open square.
fn origin(maze: &Maze) -> Option<Pos> {
    let open = maze.inside().positions().filter(|&pos| maze.is_open(pos));
    maze.find(Square::Start).chain(open).next()
}

/// Joins every patch of floor that can be reached through walls that `may_open`.
pub fn join_floor(maze: &mut Maze, may_open: impl Fn(Pos) -> bool) {
    let Some(origin) = origin(maze) else { return };
    let original = maze.clone();
    let mut tunnels = Tunnels::new(&original, origin);
    while let Some(pos) = tunnels.next(&may_open) {
        if original.is_open(pos) {
            for wall in tunnels.back_from(pos).skip(1).take_while(|&pos| !original.is_open(pos)) {
                maze.set(wall, Square::Floor);
            }
        }
    }
}

/// Opens `pos`, and the fewest walls that join it to the rest of the floor.
fn open_up(maze: &mut Maze, pos: Pos) {
    let is_walled_in = !maze.is_open(pos) && maze.open_neighbours(pos) == 0;
    if is_walled_in && let Some(origin) = origin(maze) {
        for wall in fewest_walls(maze, origin, pos).unwrap_or_default() {
            maze.set(wall, Square::Floor);
        }
    }
    maze.set(pos, Square::Floor);
}

/// Leaves no side with a double wall.
pub fn reach_every_side(maze: &mut Maze, random: &mut Random) {
    for side in Direction::ALL {
        let line: Vec<_> = maze.doors_on(side).map(|door| door.step(side.opposite())).collect();
        // A square is drawn even when none is needed, since seeds depend on the order of draws.
        if let Some(pos) = random.pick(&line)
            && !line.iter().any(|&pos| maze.is_open(pos))
        {
            open_up(maze, pos);
        }
    }
}

/// The two squares that `pos` lies between, if they are open and its other neighbours are wall.
pub fn passage_ends(maze: &Maze, pos: Pos) -> Option<[Pos; 2]> {
    let [north, east, south, west] = Direction::ALL.map(|way| pos.step(way));
    match [north, east, south, west].map(|next| maze.is_open(next)) {
        [true, false, true, false] => Some([north, south]),
        [false, true, false, true] => Some([west, east]),
        _ => None,
    }
}

/// If `wall` is a thin wall, this is a passage on the loop that opening it would make. To open the one and close
/// the other keeps all the floor joined. Both squares are free, and `distances` are from any square of that floor.
pub fn other_gap(
    maze: &Maze,
    wall: Pos,
    distances: &[u32],
    is_free: impl Fn(Pos) -> bool,
    random: &mut Random,
) -> Option<Pos> {
    let ends = passage_ends(maze, wall).filter(|_| is_free(wall) && !maze.is_open(wall))?;
    let [mut first, mut second] = ends.map(|end| way_back(maze, distances, end));
    if first.is_empty() || second.is_empty() {
        return None;
    }
    while !first.is_empty() && first.last() == second.last() {
        first.pop();
        second.pop();
    }
    first.append(&mut second);
    // On a chessboard, the passages between cells are all of one colour.
    first.retain(|&pos| {
        pos.distance(wall).is_multiple_of(2) && is_free(pos) && passage_ends(maze, pos).is_some()
    });
    random.pick(&first)
}

/// Opens `percent` of those thin walls between corridors that `may_open`.
pub fn add_loops(
    maze: &mut Maze,
    percent: usize,
    may_open: impl Fn(Pos) -> bool,
    random: &mut Random,
) {
    if percent == 0 {
        return;
    }
    let is_thin = |maze: &Maze, pos: Pos| !maze.is_open(pos) && passage_ends(maze, pos).is_some();
    let mut walls: Vec<_> =
        maze.inside().positions().filter(|&pos| is_thin(maze, pos) && may_open(pos)).collect();
    random.shuffle(&mut walls);
    for &pos in walls.iter().take((walls.len() * percent).div_ceil(100)) {
        if is_thin(maze, pos) {
            maze.set(pos, Square::Floor);
        }
    }
}

/// The squares that join every part of `parts` to the one that holds `origin`, each by the cheapest
/// bridge from those that are joined already. No bridge crosses a square that has no cost.
pub fn bridges(parts: &Mask, origin: Pos, cost: impl Fn(Pos) -> Option<u32>) -> Vec<Pos> {
    let area = parts.area();
    let index = |pos: Pos| pos.row * area.width() + pos.col;
    let mut costs = vec![u32::MAX; area.width() * area.height()];
    let mut entered = vec![Direction::North; costs.len()];
    let (mut apart, mut found) = (parts.clone(), Vec::new());
    // Of bridges that cost the same, the lowest wins, so letters are joined at their feet.
    let mut waiting = BinaryHeap::from([(Reverse(0), origin)]);
    let mut left = apart.count();
    costs[index(origin)] = 0;
    while let Some((Reverse(so_far), pos)) = waiting.pop() {
        let mut from = vec![pos];
        if apart.has(pos) {
            let back = |&pos: &Pos| Some(pos.step(entered[index(pos)].opposite()));
            let way =
                std::iter::successors(Some(pos), back).take_while(|&pos| costs[index(pos)] > 0);
            found.extend(way.skip(1));
            from = apart.take_joined([pos]);
            from.iter().for_each(|&pos| costs[index(pos)] = 0);
            left -= from.len();
        } else if so_far > costs[index(pos)] {
            continue;
        }
        if left == 0 {
            break;
        }
        for (pos, way) in from.into_iter().flat_map(|pos| Direction::ALL.map(|way| (pos, way))) {
            let next = pos.step(way);
            let step = if parts.has(next) {
                Some(1)
            } else {
                area.contains(next).then(|| cost(next)).flatten()
            };
            let Some(total) = step.map(|step| costs[index(pos)] + step) else { continue };
            if total < costs[index(next)] {
                (costs[index(next)], entered[index(next)]) = (total, way);
                waiting.push((Reverse(total), next));
            }
        }
    }
    found
}

/// Squares in groups that can be joined, as a union-find structure.
pub struct Pieces {
    width: usize,
    /// Each square points towards the one that stands for its group.
    parents: Vec<u32>,
}

impl Pieces {
    /// A grid in which each square is a group of its own.
    pub fn apart(width: usize, height: usize) -> Self {
        Self { width, parents: (0..(width * height) as u32).collect() }
    }

    /// Groups the squares for which `is_part` holds with those that they touch, if only at a corner.
    pub fn of(maze: &Maze, is_part: impl Fn(Pos) -> bool) -> Self {
        let mut pieces = Self::apart(maze.width(), maze.height());
        for pos in maze.area().positions().filter(|&pos| is_part(pos)) {
            for (down, right) in [(0, -1), (-1, -1), (-1, 0), (-1, 1)] {
                let earlier = pos.shifted(down, right);
                if maze.contains(earlier) && is_part(earlier) {
                    pieces.join(pos, earlier);
                }
            }
        }
        pieces
    }

    fn root(&mut self, pos: Pos) -> usize {
        let mut index = pos.row * self.width + pos.col;
        while self.parents[index] as usize != index {
            self.parents[index] = self.parents[self.parents[index] as usize];
            index = self.parents[index] as usize;
        }
        index
    }

    pub fn are_joined(&mut self, a: Pos, b: Pos) -> bool {
        self.root(a) == self.root(b)
    }

    /// Returns whether the two were apart until now.
    pub fn join(&mut self, a: Pos, b: Pos) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a] = b as u32;
        a != b
    }
}

/// Puts S and E on their sides of a maze whose floor is all joined, at open squares where there are any.
/// A side that they share must be at least 5 long.
pub fn place_doors(maze: &mut Maze, [start_side, exit_side]: [Direction; 2], random: &mut Random) {
    let exits: Vec<_> = maze.doors_on(exit_side).collect();
    let leaves_room = |start: &Pos| exits.iter().any(|exit| exit.distance(*start) > 1);
    let starts = maze.doors_on(start_side).filter(leaves_room).collect();
    let start = open_door(maze, starts, start_side, random);
    let exits = exits.into_iter().filter(|exit| exit.distance(start) > 1).collect();
    let exit = open_door(maze, exits, exit_side, random);
    maze.set(start, Square::Start);
    maze.set(exit, Square::Exit);
}

fn open_door(maze: &mut Maze, doors: Vec<Pos>, side: Direction, random: &mut Random) -> Pos {
    let open: Vec<_> =
        doors.iter().copied().filter(|door| maze.is_open(door.step(side.opposite()))).collect();
    let door = random.pick(if open.is_empty() { &doors } else { &open }).unwrap_or_default();
    open_up(maze, door.step(side.opposite()));
    door
}
