use crate::maze::{Area, Direction, Maze, Pos, Square};
use crate::solve::Markers;

/// The part of a maze that stays put when it is resized: 0, 1 or 2 halves of the way down and across.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Anchor {
    pub down: usize,
    pub across: usize,
}

impl Anchor {
    /// How far the squares of `old` move down and to the right, when it gets this size.
    pub(super) fn shift(self, old: &Maze, width: usize, height: usize) -> (isize, isize) {
        let shift = |new: usize, old: usize, halves: usize| {
            (new as isize - old as isize) * halves as isize / 2
        };
        (shift(height, old.height(), self.down), shift(width, old.width(), self.across))
    }
}

/// The inside of `old` within a new, closed border, with S and E still on their sides.
/// Each new side must be at least 3.
pub fn resized(old: &Maze, width: usize, height: usize, anchor: Anchor) -> Maze {
    if (width, height) == (old.width(), old.height()) {
        return old.clone();
    }
    let (down, right) = anchor.shift(old, width, height);
    let mut maze = Maze::from_fn(width, height, |pos| {
        let source = pos.shifted(-down, -right);
        let was_wall = old.inside().contains(source) && !old.is_open(source);
        let is_inside = Area::of_size(width, height).inside().contains(pos);
        if was_wall || !is_inside { Square::Wall } else { Square::Floor }
    });
    let Markers { starts, exits } = Markers::of(old);
    for pos in starts.into_iter().chain(exits) {
        let moved =
            |at: usize, by: isize, side: usize| at.saturating_add_signed(by).clamp(1, side - 2);
        let within = Pos::new(moved(pos.row, down, height), moved(pos.col, right, width));
        let wanted = match old.side_of(pos) {
            Some(Direction::North) => Pos { row: 0, ..within },
            Some(Direction::South) => Pos { row: height - 1, ..within },
            Some(Direction::West) => Pos { col: 0, ..within },
            Some(Direction::East) => Pos { col: width - 1, ..within },
            None => within,
        };
        let is_free = |&door: &Pos| maze.side_of(door).is_some() && !maze.get(door).is_marker();
        let place = if maze.get(wanted).is_marker() {
            maze.border().filter(is_free).min_by_key(|door| door.distance(wanted))
        } else {
            Some(wanted)
        };
        maze.set(place.unwrap_or(wanted), old.get(pos));
    }
    maze
}
