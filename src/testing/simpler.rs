//! Inputs that are simpler than a given one. Some may break a rule.

use std::ops::Range;

use crate::marking::suite;
use crate::maze::{Maze, Pos, Spot, Square, Transform};
use crate::solve::mended;

/// Each of these may stand in place of some mazes. The most promising come first.
pub type SimplerInputs = Box<dyn Iterator<Item = Vec<Maze>>>;

fn squares(mazes: &[Maze]) -> usize {
    mazes.iter().map(|maze| maze.squares().len()).sum()
}

/// Returns inputs with fewer squares: the tiniest mazes first, then `mazes` with the same bands cut
/// out of each.
pub fn smaller(mazes: &[Maze]) -> SimplerInputs {
    let mut tiny = match mazes {
        [maze] => tiny_like(maze).into_iter().map(|maze| vec![maze]).collect(),
        [_, _] => suite::leftover_pairs(),
        _ => Vec::new(),
    };
    tiny.insert(0, vec![Maze::room(3, 3); mazes.len()]);
    tiny.retain(|candidate| squares(candidate) < squares(mazes));
    tiny.sort_by_key(|candidate| squares(candidate));
    Box::new(tiny.into_iter().chain(cuts(mazes.to_vec())))
}

/// Returns small rooms, and the tiniest mazes with S on the same side, on which many faults depend.
fn tiny_like(maze: &Maze) -> Vec<Maze> {
    let start_side =
        |maze: &Maze| maze.find(Square::Start).next().and_then(|pos| maze.side_of(pos));
    let shapes =
        ["#S# #.# #E#", "#S# #.E ###", "#S# E.# ###", "#S## #..# #..# ##E#", "##S# #..# #..# #E##"];
    let turned = shapes.into_iter().filter_map(|rows| rows.parse().ok()).flat_map(Maze::turns);
    let alike = turned.filter(|tiny| start_side(tiny) == start_side(maze));
    alike.chain([4, 5, 6].map(|side| Maze::room(side, side))).collect()
}

/// Wide bands come first. Cutting the same rows or columns from each maze keeps what one leaves
/// behind in its place beside the next.
fn cuts(mazes: Vec<Maze>) -> impl Iterator<Item = Vec<Maze>> {
    let width = mazes.iter().map(Maze::width).min().unwrap_or(3);
    let height = mazes.iter().map(Maze::height).min().unwrap_or(3);
    let halved = |length: &usize| Some(length / 2).filter(|&half| half > 0);
    let lengths = std::iter::successors(Some(width.max(height) / 2), halved);
    let bands = lengths.flat_map(move |length| {
        let rows = bands(height, length).map(|band| (band, true));
        rows.chain(bands(width, length).map(|band| (band, false)))
    });
    bands.map(move |(band, is_rows)| {
        let without = if is_rows { without_rows } else { without_columns };
        mazes.iter().map(|maze| without(maze, band.clone())).collect()
    })
}

fn without_columns(maze: &Maze, columns: Range<usize>) -> Maze {
    without_rows(&maze.transformed(Transform::RotateRight), columns)
        .transformed(Transform::RotateLeft)
}

fn bands(side: usize, length: usize) -> impl Iterator<Item = Range<usize>> {
    (1..side - 1)
        .step_by(length)
        .map(move |start| start..(start + length).min(side - 1))
        .filter(move |band| side - band.len() >= 3)
}

/// S and E move to the nearest row that stays, and walls open if they must.
fn without_rows(maze: &Maze, rows: Range<usize>) -> Maze {
    let source = |row| if row < rows.start { row } else { row + rows.len() };
    let mut cut = Maze::from_fn(maze.width(), maze.height() - rows.len(), |pos| {
        maze.get(Pos::new(source(pos.row), pos.col))
    });
    for (pos, marker) in maze.markers().filter(|(pos, _)| rows.contains(&pos.row)) {
        cut.set(
            Spot::from(Pos::new(rows.start.min(cut.height() - 2), pos.col)).clamped(&cut),
            marker,
        );
    }
    mended(&cut)
}

/// Returns the first of `mazes` with one more wall, which leaves less to look at.
pub fn tidier(mazes: &[Maze]) -> SimplerInputs {
    let (maze, mazes) = (&mazes[0], mazes.to_vec());
    let is_small = maze.squares().len() <= 150;
    let floor: Vec<_> =
        maze.inside().positions().filter(|&pos| is_small && maze.is_open(pos)).collect();
    Box::new(floor.into_iter().map(move |pos| {
        let mut walled = mazes.clone();
        walled[0].set(pos, Square::Wall);
        walled
    }))
}
