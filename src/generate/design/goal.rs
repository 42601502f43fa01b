use crate::generate::Impossible;
use crate::generate::recipe::check_size;
use crate::language::{Fact, Message, message};
use crate::maze::Maze;
use crate::solve::{Counts, RouteKind, Solver};

/// The longest induced path in an n by n box, for n from 1 (OEIS A331968).
const LONGEST_PATHS: [usize; 17] =
    [1, 3, 7, 11, 17, 24, 33, 42, 53, 64, 77, 92, 107, 123, 142, 162, 182];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Most(RouteKind),
    /// The most for the smaller of the two hands.
    Both,
    Exactly([usize; 3]),
}

/// No maze of this size has a longer shortest route, or a larger sum of left and right.
///
/// Floor without loops needs a third of (width - 3)(height - 3) walls, by counting the edges of
/// the grid. The two hands together go once round the floor's outline, and loops only shorten that.
fn ceilings(width: usize, height: usize) -> (usize, usize) {
    let thirds_of_floor = 3 * ((width - 2) * (height - 2) + 2) - (width - 3) * (height - 3);
    let published = LONGEST_PATHS.get(width.max(height) - 3).map_or(usize::MAX, |path| path + 2);
    ((thirds_of_floor / 3).min(published), 2 * thirds_of_floor / 3 / 2 * 2)
}

impl Goal {
    /// Refuses what no maze of this size can reach.
    pub fn check(self, width: usize, height: usize) -> Result<(), Impossible> {
        check_size(width, height)?;
        let Self::Exactly([left, right, shortest]) = self else { return Ok(()) };
        let (most_shortest, most_hands) = ceilings(width, height);
        if shortest < 3 {
            Err(Impossible::CountTooSmall)
        } else if shortest > left.min(right) {
            Err(Impossible::HandBeatsShortest)
        } else if left % 2 != shortest % 2 || right % 2 != shortest % 2 {
            Err(Impossible::Parity)
        } else if shortest > most_shortest {
            Err(Impossible::ShortestTooLong { width, height, most: most_shortest })
        } else if left.saturating_add(right) > most_hands {
            Err(Impossible::HandsTooLong { width, height, most: most_hands })
        } else {
            Ok(())
        }
    }

    /// A score that cannot be bettered, so that a search may stop there.
    pub fn perfect(self, width: usize, height: usize) -> i64 {
        let (shortest, hands) = ceilings(width, height);
        (match self {
            Self::Most(RouteKind::Shortest) => shortest,
            Self::Most(_) => hands - 3,
            Self::Both => hands / 2,
            Self::Exactly(_) => 0,
        }) as i64
    }

    pub fn describe(self, score: i64) -> Message {
        let size = score.unsigned_abs();
        match self {
            Self::Exactly(_) if score == 0 => message!("score-reached"),
            Self::Exactly(_) => message!("score-short", squares = size),
            _ => message!("score-best", count = size),
        }
    }

    /// Higher is better: the count, or minus the distance from the target. `None` if E is cut off.
    pub fn score(self, maze: &Maze, solver: &mut Solver) -> Option<i64> {
        Some(match self {
            Self::Most(kind) => solver.count(maze, kind)? as i64,
            Self::Both => solver
                .count(maze, RouteKind::Left)?
                .min(solver.count(maze, RouteKind::Right)?) as i64,
            Self::Exactly(target) => {
                let Counts { left, right, shortest } = solver.counts(maze);
                let misses = [left?, right?, shortest?]
                    .into_iter()
                    .zip(target)
                    .map(|(count, wanted)| count.abs_diff(wanted));
                -(misses.sum::<usize>() as i64)
            }
        })
    }
}

impl Fact for Goal {
    fn message(&self) -> Message {
        match self {
            Self::Most(RouteKind::Left) => message!("goal-left"),
            Self::Most(RouteKind::Right) => message!("goal-right"),
            Self::Most(RouteKind::Shortest) => message!("goal-shortest"),
            Self::Both => message!("goal-both"),
            Self::Exactly([left, right, shortest]) => {
                message!("goal-exactly", left, right, shortest)
            }
        }
    }
}
