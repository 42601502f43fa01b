//! The kinds of maze that a strong set of tests has.

use crate::language::{Fact, Message, message};
use crate::marking::Case;
use crate::maze::{Direction, Size, Square};
use crate::solve::{Markers, RouteKind};

/// A long route has at least these counts. They are beyond what a loop-free maze of straight
/// corridors gives, so arrays sized by habit overflow.
const LONG: [usize; 3] = [1700, 1700, 800];
/// An open room has sides of at least this many squares.
const SMALLEST_OPEN_ROOM: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeShape {
    Sides(Direction, Direction),
    RoundACorner,
    Size(usize, usize),
    OpenRoom,
    Long(RouteKind),
    SmallAfterLarge,
}

impl MazeShape {
    pub fn all() -> impl Iterator<Item = Self> {
        let sides = Direction::ALL
            .into_iter()
            .flat_map(|start| Direction::ALL.map(|exit| Self::Sides(start, exit)));
        let sizes =
            [(3, 3), (40, 3), (3, 40), (40, 40)].map(|(width, height)| Self::Size(width, height));
        sides.chain(sizes).chain(RouteKind::ALL.map(Self::Long)).chain([
            Self::RoundACorner,
            Self::OpenRoom,
            Self::SmallAfterLarge,
        ])
    }

    pub fn fits(self, Case { maze, previous, right }: &Case) -> bool {
        let ends = || Markers::of(maze).ends();
        match self {
            Self::Sides(from, to) => ends().is_some_and(|(start, exit)| {
                (maze.side_of(start), maze.side_of(exit)) == (Some(from), Some(to))
            }),
            Self::RoundACorner => ends().is_some_and(|(start, exit)| {
                start.row.abs_diff(exit.row) == 1 && start.col.abs_diff(exit.col) == 1
            }),
            Self::Size(width, height) => (maze.width(), maze.height()) == (width, height),
            Self::OpenRoom => {
                maze.width().min(maze.height()) >= SMALLEST_OPEN_ROOM
                    && maze.inside().positions().all(|pos| maze.get(pos) == Square::Floor)
            }
            Self::Long(kind) => right.get(kind) >= Some(LONG[kind as usize]),
            Self::SmallAfterLarge => previous.as_ref().is_some_and(|large| {
                large.width() > maze.width() + 1 && large.height() > maze.height() + 1
            }),
        }
    }
}

impl Fact for MazeShape {
    fn message(&self) -> Message {
        match *self {
            Self::Sides(start, exit) => {
                message!("lack-sides", start = start.side_name(), exit = exit.side_name())
            }
            Self::RoundACorner => message!("lack-round-a-corner"),
            Self::Size(width, height) => Size { width, height }.message(),
            Self::OpenRoom => message!("lack-open-room"),
            Self::Long(kind) => {
                message!("lack-long-route", route = kind.in_sentence(), least = LONG[kind as usize])
            }
            Self::SmallAfterLarge => message!("lack-small-after-large"),
        }
    }
}
