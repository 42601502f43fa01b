//! Asking about all the symbols that have no role, with the legend that the evidence favours.

use super::conventions::{floor_likeness, is_usual_wall};
use super::grid::SymbolGrid;
use super::hints::Legend;
use super::roles::{ends, stands_like_a_wall};
use super::symbol::Symbol;
use crate::format::{Cause, Refusal};
use crate::language::{Message, message};
use crate::maze::Square::{self, Exit, Floor, Start, Wall};

/// A message names at most this many symbols. No maze has more, but a photograph may.
const MOST_NAMED: usize = 16;

/// The commonest symbols, each with its count.
pub fn census(grid: &SymbolGrid) -> Message {
    let counts = grid.counts();
    let counted =
        |at: usize| message!("symbol-count", symbol = grid.symbols[at], count = counts[at]);
    Message::list(grid.commonest_first().into_iter().take(MOST_NAMED).map(counted))
}

/// What the user must decide, with a legend that would do so.
pub fn question(grid: &SymbolGrid, roles: &[Option<Square>], given: &Legend) -> Refusal {
    let (mut open, counts) = (grid.commonest_first(), grid.counts());
    open.retain(|&place| roles[place].is_none());
    open.truncate(MOST_NAMED);
    let mut legend = given.clone();
    advice(grid, roles, &open).into_iter().for_each(|(symbol, role)| legend.set(symbol, role));
    let legend = legend.text();
    let symbols = Message::list(open.iter().map(|&place| &grid.symbols[place]));
    let has = |role| roles.contains(&Some(role));
    let is_pair = open.len() == 2 && counts[open[0]] == 1 && !has(Start) && !has(Exit);
    let (mut line, mut column) = (None, None);
    let mut error = if !has(Wall) {
        message!("read-wall-unclear", symbols = census(grid), legend)
    } else if is_pair {
        message!("read-start-unclear", symbols, legend)
    } else {
        let pos = grid.positions_of(open[0]).next().unwrap_or_default();
        (line, column) = (grid.lines.get(pos.row).copied(), grid.columns.get(pos.col).copied());
        message!("read-symbols-unclear", count = open.len(), symbols, legend)
    };
    if grid.frame.is_some() {
        error = message!("read-colours-unclear", size = grid.size(), doubt = error);
    }
    Refusal { line, column, ..Refusal::new(Cause::Question { error }) }
}

/// What a legend should add for the `open` symbols. If it names a wall, it names them all, since no
/// other is then looked for.
fn advice(grid: &SymbolGrid, known: &[Option<Square>], open: &[usize]) -> Vec<(Symbol, Square)> {
    let roles = suggested(grid, known.to_vec(), open);
    let names_a_wall = open.iter().any(|&place| roles[place] == Some(Wall));
    let walls = (0..known.len()).filter(|&place| names_a_wall && known[place] == Some(Wall));
    let entry = |place: usize| Some((grid.symbols[place].clone(), roles[place]?));
    walls.chain(open.iter().copied()).filter_map(entry).collect()
}

/// Gives each of the `open` symbols a role, by the strongest evidence that there is for it.
fn suggested(
    grid: &SymbolGrid,
    mut roles: Vec<Option<Square>>,
    open: &[usize],
) -> Vec<Option<Square>> {
    let counts = grid.counts();
    let (singles, mut common): (Vec<usize>, Vec<usize>) =
        open.iter().partition(|&&place| counts[place] == 1);
    let lacking = [Start, Exit].into_iter().filter(|&role| !roles.contains(&Some(role)));
    let may_be_markers = singles.len() == lacking.count();
    for place in singles {
        let lacking = [Start, Exit].into_iter().find(|&role| !roles.contains(&Some(role)));
        let is_marker = may_be_markers || grid.border_count(place) == 1;
        roles[place] = lacking.filter(|_| is_marker).or(Some(Floor));
    }

    // What looks most like floor comes first. Of two alike, the one that closes the border comes last.
    common.sort_by_key(|&it| (!floor_likeness(&grid.symbols[it]), grid.border_count(it)));
    let has_floor = (0..roles.len()).any(|it| roles[it] == Some(Floor) && counts[it] > 2);
    for &place in &common {
        if grid.is_frame(place) || (has_floor && is_usual_wall(&grid.symbols[place])) {
            roles[place] = Some(Wall);
        }
    }
    if !roles.contains(&Some(Wall))
        && let Some(wall) = common.pop()
    {
        roles[wall] = Some(Wall);
    }
    common.retain(|&place| roles[place].is_none());
    let mut needed = common.clone();
    needed.retain(|&place| is_on_every_route(grid, &roles, place));
    if needed.is_empty() && !has_floor {
        needed.extend(common.first());
    }
    needed.iter().for_each(|&place| roles[place] = Some(Floor));
    for place in common.into_iter().filter(|place| !needed.contains(place)) {
        roles[place] = Some(if stands_like_a_wall(grid, &roles, place) { Wall } else { Floor });
    }
    roles
}

/// Says whether the maze can be solved, but not if the symbol at `place` were wall.
fn is_on_every_route(grid: &SymbolGrid, roles: &[Option<Square>], place: usize) -> bool {
    let Some([start, exit]) = ends(grid, roles) else { return false };
    let is_open = |pos| roles[grid.at(pos)] != Some(Wall);
    grid.reach(start, is_open)(exit)
        && !grid.reach(start, |pos| is_open(pos) && grid.at(pos) != place)(exit)
}
