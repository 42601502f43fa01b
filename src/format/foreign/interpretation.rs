//! This module turns a grid of symbols into a maze and a note on how it was read, or into a question.

use std::cmp::Reverse;

use super::grid::SymbolGrid;
use super::hints::{Hints, Legend};
use super::roles::roles;
use super::symbol::Symbol;
use crate::format::source::Doors;
use crate::format::{Cause, Refusal};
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
    let roles = roles(grid, &hints.legend);
    if roles.contains(&None) {
        return Err(question(grid, &roles));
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

fn commonest_first(grid: &SymbolGrid) -> Vec<(usize, usize)> {
    let mut counted: Vec<_> = grid.counts().into_iter().enumerate().collect();
    counted.sort_by_key(|&(_, count)| Reverse(count));
    counted
}

/// The commonest symbols, each with its count.
fn census(grid: &SymbolGrid) -> Message {
    let counted = commonest_first(grid).into_iter().take(MOST_LISTED);
    Message::list(
        counted.map(|(at, count)| message!("symbol-count", symbol = &grid.symbols[at], count)),
    )
}

/// What the user must decide, with a legend that would do so.
fn question(grid: &SymbolGrid, roles: &[Option<Square>]) -> Refusal {
    let mut open = commonest_first(grid);
    open.retain(|&(place, _)| roles[place].is_none());
    let legend = |roles: &[Square]| {
        let symbols = open.iter().map(|&(place, _)| grid.symbols[place].clone());
        Legend(symbols.zip(roles.iter().copied()).collect()).text()
    };
    let has = |role| roles.contains(&Some(role));
    let symbol = |place: usize| &grid.symbols[place];
    let (mut line, mut column) = (None, None);
    let mut error = match open[..] {
        _ if !has(Square::Wall) => {
            let legend = legend(&[Square::Wall, Square::Floor]);
            message!("read-wall-unclear", symbols = census(grid), legend)
        }
        [(first, 1), (second, 1)] if !has(Square::Start) && !has(Square::Exit) => {
            let legend = legend(&[Square::Start, Square::Exit]);
            message!("read-start-unclear", symbols = vec![symbol(first), symbol(second)], legend)
        }
        _ => {
            let (place, count) = open[0];
            let lacking = [Square::Start, Square::Exit].into_iter().find(|&role| !has(role));
            let role = lacking.filter(|_| count == 1).unwrap_or(Square::Floor);
            // One legend settles all the common symbols, so that the user is not asked again for each.
            let common = open.iter().take(MOST_LISTED).filter(|&&(_, count)| count > 1).count();
            let legend = legend(&vec![role; common.max(1)]);
            let pos = grid.positions_of(place).next().unwrap_or_default();
            (line, column) = (grid.lines.get(pos.row).copied(), grid.columns.get(pos.col).copied());
            message!("read-symbol-unclear", found = symbol(place), legend)
        }
    };
    if grid.frame.is_some() {
        error = message!("read-colours-unclear", size = grid.size(), doubt = error);
    }
    Refusal { line, column, ..Refusal::new(Cause::Question { error }) }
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
