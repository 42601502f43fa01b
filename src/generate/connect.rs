//! Opening walls to join floor up.

use super::Random;
use crate::maze::{Direction, Maze, Pos, Square};
use crate::solve::{Tunnels, fewest_walls};

pub fn any_inside(maze: &Maze, random: &mut Random) -> Pos {
    Pos::new(random.between(1, maze.height() - 2), random.between(1, maze.width() - 2))
}

/// The square that all floor is joined to: S, or else the first open square.
fn origin(maze: &Maze) -> Option<Pos> {
    maze.find(Square::Start)
        .next()
        .or_else(|| maze.inside().positions().find(|&pos| maze.is_open(pos)))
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
pub fn open_up(maze: &mut Maze, pos: Pos) {
    let walls = origin(maze).filter(|_| !maze.is_open(pos) && maze.open_neighbours(pos) == 0);
    let walls = walls.and_then(|origin| fewest_walls(maze, origin, pos)).unwrap_or_default();
    walls.into_iter().chain([pos]).for_each(|wall| maze.set(wall, Square::Floor));
}

/// Leaves no side with a double wall.
pub fn reach_every_side(maze: &mut Maze, random: &mut Random) {
    for side in Direction::ALL {
        let line: Vec<_> = maze.doors_on(side).map(|door| door.step(side.opposite())).collect();
        if let Some(pos) = random.pick(&line).filter(|_| !line.iter().any(|&pos| maze.is_open(pos)))
        {
            open_up(maze, pos);
        }
    }
}

pub fn add_loops(maze: &mut Maze, percent: usize, random: &mut Random) {
    let is_thin = |maze: &Maze, pos: Pos| {
        let [north, east, south, west] = Direction::ALL.map(|way| maze.is_open(pos.step(way)));
        !maze.is_open(pos) && north == south && east == west && north != east
    };
    let mut walls: Vec<_> =
        maze.inside().positions().filter(|&pos| percent > 0 && is_thin(maze, pos)).collect();
    random.shuffle(&mut walls);
    for &pos in walls.iter().take((walls.len() * percent).div_ceil(100)) {
        if is_thin(maze, pos) {
            maze.set(pos, Square::Floor);
        }
    }
}
