use super::Random;
use super::connect::open_up;
use crate::maze::{Direction, Maze, Pos, Square};

/// Puts S and E on their sides of a maze whose floor is all joined, at open squares where there are any.
/// A side that they share must be at least 5 long.
pub fn place(maze: &mut Maze, start_side: Direction, exit_side: Direction, random: &mut Random) {
    let exits: Vec<_> = maze.doors_on(exit_side).collect();
    let leaves_room = |start: &Pos| exits.iter().any(|exit| exit.distance(*start) > 1);
    let starts = maze.doors_on(start_side).filter(leaves_room).collect();
    let start = open_door(maze, starts, start_side, random);
    let exit = open_door(
        maze,
        exits.into_iter().filter(|exit| exit.distance(start) > 1).collect(),
        exit_side,
        random,
    );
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
