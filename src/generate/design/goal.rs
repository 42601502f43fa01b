use std::fmt;

use anyhow::ensure;

use crate::generate::recipe::check_size;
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
    pub fn check(self, width: usize, height: usize) -> anyhow::Result<()> {
        check_size(width, height)?;
        let Self::Exactly([left, right, shortest]) = self else { return Ok(()) };
        let (most_shortest, most_hands) = ceilings(width, height);
        ensure!(
            shortest >= 3,
            "impossible by size: S and E are apart, so every count is at least 3"
        );
        ensure!(
            shortest <= left.min(right),
            "impossible by order: no hand can beat the shortest route"
        );
        ensure!(
            left % 2 == shortest % 2 && right % 2 == shortest % 2,
            "impossible by parity: the three counts are all odd or all even, as on a chessboard"
        );
        ensure!(
            shortest <= most_shortest,
            "impossible by size: at {width}x{height} the shortest count is at most {most_shortest}"
        );
        ensure!(
            left.saturating_add(right) <= most_hands,
            "impossible by size: at {width}x{height} left and right add up to at most {most_hands}"
        );
        Ok(())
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

    pub fn describe(self, score: i64) -> String {
        match self {
            Self::Exactly(_) => format!("off by {}", -score),
            _ => format!("best {score}"),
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

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Most(RouteKind::Left) => f.write_str("Longest left hand"),
            Self::Most(RouteKind::Right) => f.write_str("Longest right hand"),
            Self::Most(RouteKind::Shortest) => f.write_str("Longest shortest route"),
            Self::Both => f.write_str("Longest for both hands"),
            Self::Exactly([left, right, shortest]) => {
                write!(f, "Aiming at {left} {right} {shortest}")
            }
        }
    }
}
