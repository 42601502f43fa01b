//! Pairs of mazes in which the first leaves something in a program's array, just outside the second.

use crate::format::Entry;
use crate::maze::{Maze, Transform};

/// In each, what is left lies below the second maze's S.
const PAIRS: [(&str, [&str; 2]); 4] = [
    ("An old E lies next to S", ["#S# #.# #.# #E#", "#E# #.# #S#"]),
    (
        "Old floor leads from S to an old E",
        ["#S# #.# #.# #.# #.# #.# #.# #E#", "#E# #.# #.# #.# #.# #S#"],
    ),
    (
        "Old floor leads round from S to E",
        ["#S### #...# #...# #...# #...# ###E#", "##### #...# #.#.# #S#E#"],
    ),
    ("An old S lies outside", ["#E### #...# #...# #...# ###S#", "#S## #..# #E##"]),
];

/// Each pair, and then each with rows for columns, which puts what is left on the right.
pub fn pairs() -> Vec<Entry> {
    let below = PAIRS.into_iter().flat_map(|(name, pair)| pair.map(|rows| (name, rows)));
    // The rows are constants, and a test checks every maze.
    let below: Vec<(_, Maze)> =
        below.filter_map(|(name, rows)| Some((name, rows.parse().ok()?))).collect();
    let transposed = |maze: &Maze| {
        maze.transformed(Transform::RotateRight).transformed(Transform::FlipHorizontal)
    };
    let right: Vec<_> = below.iter().map(|(name, maze)| (*name, transposed(maze))).collect();
    below.into_iter().chain(right).map(|(name, maze)| Entry::named(name, maze)).collect()
}
