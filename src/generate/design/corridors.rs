//! What makes corridors look like rubble, so that tuning can avoid it.

use crate::maze::{Direction, Maze, Pos};

/// Tuning makes this many more changes rather than add a blemish.
const BLEMISH_COST: usize = 2;

/// Tuning never adds more blemishes than this. Some counts need a few: corridors that keep to a lattice
/// make the shortest route longer or shorter only by four squares at a time.
pub fn most_blemishes(maze: &Maze) -> isize {
    3 + maze.squares().len() as isize / 300
}

/// What some added blemishes cost, in changes.
pub fn blemish_cost(added: isize) -> usize {
    BLEMISH_COST * added.max(0).unsigned_abs()
}

/// Counts the blemishes that a flip of `pos` could make or mend: floor two squares wide, walls that
/// touch only at a corner, and walls that stand alone. `is_open` says what each square is.
fn blemishes_at(pos: Pos, is_open: impl Fn(Pos) -> bool) -> isize {
    let is_pillar =
        |pos: Pos| !is_open(pos) && Direction::ALL.iter().all(|&way| is_open(pos.step(way)));
    let (here, mut count) = (is_open(pos), isize::from(is_pillar(pos)));
    for way in Direction::ALL {
        let (ahead, beside) = (pos.step(way), pos.step(way.turned(1)));
        let [ahead_is_open, beside_is_open, corner_is_open] =
            [ahead, beside, ahead.step(way.turned(1))].map(&is_open);
        let is_checked_or_open =
            here == corner_is_open && ahead_is_open == beside_is_open && (here || ahead_is_open);
        count += isize::from(is_checked_or_open) + isize::from(is_pillar(ahead));
    }
    count
}

/// How many more blemishes the maze would have if `pos` were flipped.
pub fn added_blemishes(maze: &Maze, pos: Pos) -> isize {
    blemishes_at(pos, |other| maze.is_open(other) != (other == pos))
        - blemishes_at(pos, |other| maze.is_open(other))
}

/// How many more blemishes `maze` has than `original`.
pub fn blemishes_since(original: &Maze, maze: &Maze) -> isize {
    let added = |pos: Pos| {
        let before =
            blemishes_at(pos, |other| if other < pos { maze } else { original }.is_open(other));
        blemishes_at(pos, |other| if other <= pos { maze } else { original }.is_open(other))
            - before
    };
    original.differences(maze).map(added).sum()
}
