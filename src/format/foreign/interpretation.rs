//! This module turns a grid of symbols into a maze and a note on how it was read, or into a question.

use super::grid::SymbolGrid;
use super::hints::Hints;
use super::question::{census, question};
use super::roles::roles;
use super::symbol::Symbol;
use crate::format::Refusal;
use crate::format::source::Doors;
use crate::language::{Message, message};
use crate::maze::{Maze, Square};

/// A message lists at most this many symbols.
const MOST_LISTED: usize = 5;

pub fn interpret(grid: &SymbolGrid, hints: &Hints) -> Result<(Maze, Message), Refusal> {
    if let Some(stated) = hints.grid.filter(|&stated| stated != grid.size()) {
        return Err(Refusal::new(message!("read-wrong-size", stated, found = grid.size())));
    }
    let named_walls = hints.legend.places(&grid.symbols).filter(|&(role, _)| role == Square::Wall);
    let wall_places: Vec<_> = named_walls.map(|(_, place)| place).collect();
    if !wall_places.is_empty() && wall_places.iter().all(Option::is_none) {
        return Err(Refusal::new(message!("read-wall-not-there", symbols = census(grid))));
    }
    if !grid.structure.is_explained() {
        let line = grid.lines.first().copied();
        return Err(Refusal { line, ..Refusal::new(message!("read-drawing-unexplained")) });
    }
    let roles = roles(grid, &hints.legend);
    if roles.contains(&None) {
        return Err(question(grid, &roles, &hints.legend));
    }
    let mut maze = grid.maze(&roles);
    let mut doors = adopt_doors(&mut maze);
    if doors.is_none() && grid.frame.is_some() {
        doors = move_markers_to_gaps(&mut maze);
    }
    let roles = Message::series(meanings(grid, &roles));
    let read_as = message!("note-symbols", form = grid.form, roles);
    Ok((maze, Message::clauses([read_as].into_iter().chain(doors.map(Message::from)))))
}

/// Says what each symbol was taken for, as in "'X' for wall". That S is the start goes without saying.
fn meanings(grid: &SymbolGrid, roles: &[Option<Square>]) -> Vec<Message> {
    let mut meanings = Vec::new();
    for role in [Square::Wall, Square::Floor, Square::Start, Square::Exit] {
        let has_role = |&(_, it): &(&Symbol, &Option<Square>)| *it == Some(role);
        let symbols: Vec<_> =
            grid.symbols.iter().zip(roles).filter(has_role).map(|it| it.0).collect();
        let is_ours = |symbol: &&Symbol| symbol.is_among(&role.symbol().to_string());
        if symbols.is_empty() || (role.is_marker() && symbols.iter().all(is_ours)) {
            continue;
        }
        let symbols = Message::list(symbols.into_iter().take(MOST_LISTED));
        meanings.push(match role {
            Square::Wall => message!("meaning-wall", symbols),
            Square::Floor => message!("meaning-floor", symbols),
            Square::Start => message!("meaning-start", symbols),
            Square::Exit => message!("meaning-exit", symbols),
        });
    }
    meanings
}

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
fn move_markers_to_gaps(maze: &mut Maze) -> Option<Doors> {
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
