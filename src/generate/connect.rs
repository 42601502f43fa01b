//! Which squares are joined, and which walls to open so that all the floor and both doors are.

use super::Random;
use crate::maze::{Direction, Maze, Pos, Square};
use crate::solve::{Tunnels, fewest_walls};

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

/// Opens `percent` of the thin walls between corridors.
pub fn add_loops(maze: &mut Maze, percent: usize, random: &mut Random) {
    if percent == 0 {
        return;
    }
    let is_thin = |maze: &Maze, pos: Pos| {
        let [north, east, south, west] = Direction::ALL.map(|way| maze.is_open(pos.step(way)));
        !maze.is_open(pos) && north == south && east == west && north != east
    };
    let mut walls: Vec<_> = maze.inside().positions().filter(|&pos| is_thin(maze, pos)).collect();
    random.shuffle(&mut walls);
    for &pos in walls.iter().take((walls.len() * percent).div_ceil(100)) {
        if is_thin(maze, pos) {
            maze.set(pos, Square::Floor);
        }
    }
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
