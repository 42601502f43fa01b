use crate::format::source::Doors;
use crate::maze::{Maze, Square};

/// Makes S and E of exactly two gaps in the border of a maze that has neither. `None` if it has one.
pub fn adopt_doors(maze: &mut Maze) -> Option<Doors> {
    if maze.markers().next().is_some() {
        return None;
    }
    match maze.border().filter(|&pos| maze.is_open(pos)).take(3).collect::<Vec<_>>()[..] {
        [start, exit] if start.distance(exit) > 1 => {
            maze.set(start, Square::Start);
            maze.set(exit, Square::Exit);
            Some(Doors::TakenFromGaps)
        }
        _ => Some(Doors::NotFound),
    }
}
