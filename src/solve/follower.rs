//! The hand-on-the-wall rule, as a table.

use std::sync::LazyLock;

use crate::maze::{Direction, Maze, Pos};

/// Quarter turns clockwise that the left and the right hand try, in order.
const PREFERENCES: [[usize; 4]; 2] = [[3, 0, 1, 2], [1, 0, 3, 2]];

/// The way that a follower faces on S. From a side it faces into the maze, and otherwise towards
/// the first open neighbour.
pub fn first_heading(maze: &Maze, start: Pos) -> Direction {
    let first_open = || Direction::ALL.into_iter().find(|&way| maze.is_open(start.step(way)));
    maze.side_of(start).map(Direction::opposite).or_else(first_open).unwrap_or(Direction::North)
}

/// A move, with all that the next one needs, so that a step is two loads and an addition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Move {
    /// What the move adds to the cell's index.
    offset: i32,
    /// The start of the direction's row in the table, which is 16 times the direction.
    row: u8,
}

/// One hand's move for each heading and each set of open ways.
#[derive(Clone, Debug)]
pub struct Moves([Move; 64]);

impl Moves {
    /// The tables for the left hand and the right, on a grid where each direction adds its `offsets`.
    pub fn of_both_hands(offsets: [usize; 4]) -> [Self; 2] {
        static TURNS: LazyLock<[[u8; 64]; 2]> = LazyLock::new(|| {
            PREFERENCES.map(|preferences| {
                std::array::from_fn(|entry| {
                    let (heading, ways) = (Direction::ALL[entry / 16], entry % 16);
                    let tries = preferences.map(|quarters| heading.turned(quarters) as u8);
                    tries.into_iter().find(|way| ways & (1 << way) != 0).unwrap_or(0)
                })
            })
        });
        let step = |way: u8| Move { offset: offsets[usize::from(way) % 4] as i32, row: way * 16 };
        TURNS.map(|turns| Self(turns.map(step)))
    }

    fn after(&self, row: u8, ways: u8) -> Move {
        self.0[usize::from(row | ways) % 64]
    }
}

/// A walk in progress. `ways` has, for each cell, a bit for each direction that is open.
pub struct Follower<'a> {
    moves: &'a Moves,
    ways: &'a [u8],
    start: usize,
    exit: usize,
    first: Move,
    cell: usize,
    next: Move,
    count: usize,
}

impl<'a> Follower<'a> {
    /// S must have a way open.
    pub fn new(
        moves: &'a Moves,
        ways: &'a [u8],
        [start, exit]: [usize; 2],
        heading: Direction,
    ) -> Self {
        let first = moves.after(heading as u8 * 16, ways[start]);
        Self { moves, ways, start, exit, first, cell: start, next: first, count: 1 }
    }

    /// Makes one move, and says whether the walk goes on.
    #[inline(always)]
    fn step(&mut self) -> bool {
        self.cell = self.cell.wrapping_add_signed(self.next.offset as isize);
        self.count += 1;
        self.next = self.moves.after(self.next.row, self.ways[self.cell]);
        // Each move has one move before it, so a walk that never arrives comes back to its first.
        self.cell != self.exit && (self.cell != self.start || self.next.row != self.first.row)
    }

    fn arrival(&self) -> Option<usize> {
        (self.cell == self.exit).then_some(self.count)
    }

    /// Walks to the end, telling `moved` of each move. Returns the count, if it arrives.
    pub fn finish(mut self, mut moved: impl FnMut(Direction)) -> Option<usize> {
        loop {
            moved(Direction::ALL[usize::from(self.next.row / 16) % 4]);
            if !self.step() {
                return self.arrival();
            }
        }
    }

    /// Each step must wait for the one before, so two walks side by side cost little more than one.
    pub fn finish_both([mut left, mut right]: [Self; 2]) -> [Option<usize>; 2] {
        loop {
            if !left.step() {
                return [left.arrival(), right.finish(|_| {})];
            }
            if !right.step() {
                return [left.finish(|_| {}), right.arrival()];
            }
        }
    }
}
