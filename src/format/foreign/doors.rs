use crate::format::source::Doors;
use crate::maze::{Maze, Square};

/// Makes S and E of exactly two gaps in the border of a maze that has neither. It returns `None` if
/// the maze has a marker.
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

/// In a picture, a dot just inside each of two gaps says which gap is which.
pub fn move_markers_to_gaps(maze: &mut Maze) -> Option<Doors> {
    let gaps: Vec<_> = maze.border().filter(|&pos| maze.is_open(pos)).take(3).collect();
    let markers: Vec<_> = maze.markers().take(3).collect();
    let gap_beside = |marker| gaps.iter().copied().find(|gap| gap.distance(marker) == 1);
    let [(first, _), (second, _)] = markers[..] else { return None };
    let doors = [gap_beside(first)?, gap_beside(second)?];
    if gaps.len() != 2 || doors[0] == doors[1] || maze.is_border(first) || maze.is_border(second) {
        return None;
    }
    for ((marker, role), door) in markers.into_iter().zip(doors) {
        maze.set(marker, Square::Floor);
        maze.set(door, role);
    }
    Some(Doors::MovedToGaps)
}
