//! The one list of known mistakes. Each can be simulated, so that it is named only where it fits.

use std::collections::HashSet;

use super::wrong_searches::{self, Trail};
use crate::language::{Fact, Message, facts};
use crate::maze::{Direction, Maze, Pos, Spot, Square};
use crate::solve::{Counts, Markers, Route, RouteKind, Solver};

/// Larger mazes are marked, but only the mistakes that need no search are tried on them.
const LARGEST_SEARCHED: usize = 256 * 256;

facts! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
    pub enum Mistake {
        HandsSwapped => "mistake-hands-swapped",
        CountsMoves => "mistake-counts-moves",
        CountsOneMore => "mistake-counts-one-more",
        DistinctSquares => "mistake-distinct-squares",
        DropsDeadEnds => "mistake-drops-dead-ends",
        AheadFirst => "mistake-ahead-first",
        WalksOutside => "mistake-walks-outside",
        ShorterHand => "mistake-shorter-hand",
        DepthFirstShortest => "mistake-depth-first-shortest",
        Manhattan => "mistake-manhattan",
        DiagonalMoves => "mistake-diagonal-moves",
        PreviousMaze => "mistake-previous-maze",
    }
}

impl Mistake {
    pub const ALL: [Self; 12] = [
        Self::HandsSwapped,
        Self::CountsMoves,
        Self::CountsOneMore,
        Self::DistinctSquares,
        Self::DropsDeadEnds,
        Self::AheadFirst,
        Self::WalksOutside,
        Self::ShorterHand,
        Self::DepthFirstShortest,
        Self::Manhattan,
        Self::DiagonalMoves,
        Self::PreviousMaze,
    ];

    pub fn id(self) -> &'static str {
        self.message().id_after("mistake-")
    }

    pub fn explanation(self) -> Message {
        self.message().with_id(format!("mistake-{}-why", self.id()))
    }

    /// What a program with this mistake does, as a clause.
    pub fn cause(self) -> Message {
        self.message().with_id(format!("cause-{}", self.id()))
    }

    /// Each way of making the mistake.
    pub fn forms(self) -> Vec<MistakeForm> {
        let count = match self {
            Self::CountsMoves | Self::CountsOneMore => COUNTS_TOUCHED.len(),
            Self::WalksOutside => SIDES_OPENED.len(),
            Self::DepthFirstShortest => DIRECTION_ORDERS,
            Self::PreviousMaze => OLD_EXITS.len(),
            _ => 1,
        };
        (0..count).map(|variant| MistakeForm { mistake: self, variant }).collect()
    }

    /// The same ways as [`Self::forms`], and those that only a program would take.
    pub(super) fn forms_in_programs(self) -> Vec<MistakeForm> {
        let form = |variant| MistakeForm { mistake: self, variant };
        match self {
            Self::DepthFirstShortest => (0..2 * DIRECTION_ORDERS).map(form).collect(),
            _ => self.forms(),
        }
    }

    /// Says whether the mistake changes counts after they were found, so that it can follow any other.
    pub(super) fn is_afterthought(self) -> bool {
        matches!(self, Self::HandsSwapped | Self::CountsMoves | Self::CountsOneMore)
    }
}

const DIRECTION_ORDERS: usize = 24;

/// Each entry says which of the three counts are off by one.
const COUNTS_TOUCHED: [[bool; 3]; 3] = [[true; 3], [false, false, true], [true, true, false]];

/// Each entry has a bit for each direction in which a bound is one too wide.
const SIDES_OPENED: [u8; 7] = [0b1111, 0b0100, 0b0010, 0b0001, 0b1000, 0b0110, 0b1001];

/// Where beside S the previous maze's E is met. `None` is a search that only walks on its floor.
const OLD_EXITS: [Option<Direction>; 3] = [None, Some(Direction::South), Some(Direction::East)];

/// A maze in its place in an input, with its right answer.
#[derive(Clone)]
pub struct Case {
    pub maze: Maze,
    pub previous: Option<Maze>,
    pub right: Counts,
}

impl Case {
    pub fn all<'a>(mazes: impl IntoIterator<Item = &'a Maze>) -> impl Iterator<Item = Self> {
        let (mut solver, mut previous) = (Solver::new(), None);
        mazes.into_iter().map(move |maze| Self {
            previous: previous.replace(maze.clone()),
            right: solver.counts(maze),
            maze: maze.clone(),
        })
    }

    /// The same maze, as if it came first in its input.
    pub fn alone(self) -> Self {
        Self { previous: None, ..self }
    }
}

/// One way of making a mistake, such as one order of directions for a depth-first search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct MistakeForm {
    pub mistake: Mistake,
    variant: usize,
}

pub(super) fn trail_of(route: &Route) -> Trail {
    route.steps().map(|step| step.pos.into()).collect()
}

impl MistakeForm {
    /// The answer of someone who makes this mistake, given the counts that they would have had
    /// without it. It is `None` where they would never finish.
    pub fn answer(self, case: &Case, before: Counts) -> Option<Counts> {
        let mut counts = RouteKind::ALL.map(|kind| before.get(kind));
        match self.mistake {
            Mistake::HandsSwapped => counts.swap(0, 1),
            Mistake::CountsMoves | Mistake::CountsOneMore => {
                let by = if self.mistake == Mistake::CountsMoves { -1 } else { 1 };
                for (count, is_touched) in counts.iter_mut().zip(COUNTS_TOUCHED[self.variant]) {
                    if is_touched {
                        *count = count.map(|count| count.saturating_add_signed(by));
                    }
                }
            }
            Mistake::ShorterHand => counts[2] = counts[0].min(counts[1]),
            _ => {
                for kind in RouteKind::ALL.into_iter().filter(|&kind| self.reroutes(kind)) {
                    let trail = self.trail(case, kind)?;
                    counts[kind as usize] = Some(match self.mistake {
                        Mistake::DistinctSquares => HashSet::<Spot>::from_iter(trail).len(),
                        _ => trail.len(),
                    });
                }
            }
        }
        Some(counts.into())
    }

    pub fn is_caught_by(self, case: &Case) -> bool {
        self.answer(case, case.right) != Some(case.right)
    }

    pub(super) fn reroutes(self, kind: RouteKind) -> bool {
        match self.mistake {
            Mistake::CountsMoves | Mistake::CountsOneMore => false,
            Mistake::HandsSwapped
            | Mistake::DistinctSquares
            | Mistake::DropsDeadEnds
            | Mistake::AheadFirst => kind != RouteKind::Shortest,
            _ => kind == RouteKind::Shortest,
        }
    }

    /// The way that is taken for `kind`, if this mistake has one of its own.
    pub fn trail(self, case: &Case, kind: RouteKind) -> Option<Trail> {
        let maze = &case.maze;
        if !self.reroutes(kind) || maze.squares().len() > LARGEST_SEARCHED {
            return None;
        }
        let (start, exit) = Markers::of(maze).ends()?;
        let route = |maze: &Maze, kind: RouteKind| {
            let route = &Solver::new().routes(maze)?[kind as usize];
            route.arrives.then(|| trail_of(route))
        };
        let own = |kind| route(maze, kind);
        match self.mistake {
            Mistake::HandsSwapped if kind == RouteKind::Left => own(RouteKind::Right),
            Mistake::HandsSwapped => own(RouteKind::Left),
            Mistake::DropsDeadEnds => own(kind).map(wrong_searches::without_retreats),
            Mistake::AheadFirst => {
                wrong_searches::ahead_first(maze, start, exit, [3, 1][kind as usize])
            }
            Mistake::ShorterHand if case.right.right < case.right.left => own(RouteKind::Right),
            Mistake::ShorterHand => own(RouteKind::Left),
            Mistake::DepthFirstShortest if self.variant >= DIRECTION_ORDERS => {
                let order = direction_order(self.variant - DIRECTION_ORDERS);
                wrong_searches::stack_for_queue(maze, start, exit, order)
            }
            Mistake::DepthFirstShortest => {
                wrong_searches::depth_first(maze, start, exit, direction_order(self.variant))
            }
            Mistake::Manhattan => Some(wrong_searches::through_walls(start, exit)),
            Mistake::DiagonalMoves => wrong_searches::with_diagonals(maze, start, exit),
            Mistake::WalksOutside => {
                let widened = with_margin(maze, SIDES_OPENED[self.variant]);
                let unshifted = |Spot { row, col }| Spot { row: row - 1, col: col - 1 };
                Some(route(&widened, RouteKind::Shortest)?.into_iter().map(unshifted).collect())
            }
            Mistake::PreviousMaze => {
                let previous = case.previous.as_ref().unwrap_or(maze);
                match OLD_EXITS[self.variant].map(|way| start.step(way)) {
                    None => route(&laid_over(maze, previous), RouteKind::Shortest),
                    Some(beside)
                        if !maze.contains(beside) && previous.get(beside) == Square::Exit =>
                    {
                        Some(vec![start.into(), beside.into()])
                    }
                    Some(_) => own(RouteKind::Shortest),
                }
            }
            Mistake::DistinctSquares | Mistake::CountsMoves | Mistake::CountsOneMore => own(kind),
        }
    }
}

/// One of the 24 orders of the four directions.
fn direction_order(mut number: usize) -> [Direction; 4] {
    let mut order = Direction::ALL;
    for place in 0..3 {
        order.swap(place, place + number % (4 - place));
        number /= 4 - place;
    }
    order
}

/// Puts `maze` inside a ring that is floor on the given sides.
fn with_margin(maze: &Maze, sides: u8) -> Maze {
    let (width, height) = (maze.width() + 2, maze.height() + 2);
    Maze::from_fn(width, height, |pos| {
        let beyond = [pos.row == 0, pos.col == width - 1, pos.row == height - 1, pos.col == 0];
        let is_open =
            beyond.contains(&true) && (0..4).all(|side| !beyond[side] || sides & (1 << side) != 0);
        if is_open { Square::Floor } else { maze.get(pos.shifted(-1, -1)) }
    })
}

/// What an array holds after `maze` is read into it on top of `previous`.
fn laid_over(maze: &Maze, previous: &Maze) -> Maze {
    let square = |pos: Pos| match previous.is_open(pos) {
        _ if maze.contains(pos) => maze.get(pos),
        true => Square::Floor,
        false => Square::Wall,
    };
    Maze::from_fn(maze.width().max(previous.width()), maze.height().max(previous.height()), square)
}
