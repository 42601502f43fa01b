use crate::generate::recipe::check_size;
use crate::language::{Fact, Message, message};
use crate::maze::Maze;
use crate::solve::{Counts, Inspection, Markers, RouteKind, Solver};

/// The longest induced path in an n by n box, for n from 1 (OEIS A331968).
const LONGEST_PATHS: [usize; 17] =
    [1, 3, 7, 11, 17, 24, 33, 42, 53, 64, 77, 92, 107, 123, 142, 162, 182];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Most(RouteKind),
    /// The smaller of the two hands' counts is to be as large as it can.
    Both,
    /// The maze is to have these counts. One that is `None` may be anything.
    Exactly(Counts),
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

fn given_counts(wanted: Counts) -> Vec<usize> {
    RouteKind::ALL.into_iter().filter_map(|kind| wanted.get(kind)).collect()
}

/// Refuses to tune a maze that breaks a rule, or to counts that no maze with its S and E can have.
pub fn check_tuning(
    wanted: Counts,
    maze: &Maze,
    inspection: &Inspection,
    markers: &Markers,
) -> Result<(), Message> {
    if let Some(breach) = inspection.first_flaw() {
        return Err(message!("make-broken", fault = breach.fault));
    }
    let Some((start, exit)) = markers.ends() else { return Ok(()) };
    let least = maze.least_count(start, exit);
    for count in given_counts(wanted) {
        if count < least {
            return Err(message!("make-ends-too-far", least));
        }
        if count % 2 != least % 2 {
            let is_even = least.is_multiple_of(2);
            return Err(if is_even {
                message!("make-ends-even")
            } else {
                message!("make-ends-odd")
            });
        }
    }
    Ok(())
}

impl Goal {
    /// Refuses what no maze of this size can reach.
    pub fn check(self, width: usize, height: usize) -> Result<(), Message> {
        check_size(width, height)?;
        let Self::Exactly(wanted) = self else { return Ok(()) };
        let (most_shortest, most_hands) = ceilings(width, height);
        let given = given_counts(wanted);
        let least = *given.iter().min().ok_or(message!("make-no-count"))?;
        let shortest = wanted.shortest.unwrap_or(3);
        let [left, right] = [wanted.left, wanted.right].map(|hand| hand.unwrap_or(shortest));
        if least < 3 {
            Err(message!("make-count-too-small"))
        } else if shortest > least {
            Err(message!("make-hand-beats-shortest"))
        } else if given.iter().any(|count| count % 2 != least % 2) {
            Err(message!("make-parity"))
        } else if shortest > most_shortest {
            Err(message!("make-shortest-too-long", width, height, most = most_shortest))
        } else if left.saturating_add(right) > most_hands {
            Err(message!("make-hands-too-long", width, height, most = most_hands))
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

    /// Scores a maze by its count, or by minus its distance from the target, so higher is better.
    /// It returns `None` if E is cut off.
    pub fn score(self, maze: &Maze, solver: &mut Solver) -> Option<i64> {
        Some(match self {
            Self::Most(kind) => solver.count(maze, kind)? as i64,
            Self::Both => {
                let left = solver.count(maze, RouteKind::Left)?;
                left.min(solver.count(maze, RouteKind::Right)?) as i64
            }
            Self::Exactly(wanted) => {
                let (counts, mut miss) = (solver.counts(maze), 0);
                for kind in RouteKind::ALL {
                    let count = counts.get(kind)?;
                    miss += count.abs_diff(wanted.get(kind).unwrap_or(count));
                }
                -(miss as i64)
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
            Self::Exactly(wanted) => match given_counts(*wanted)[..] {
                [left, right, shortest] => message!("goal-exactly", left, right, shortest),
                _ => message!("goal-some-counts"),
            },
        }
    }
}
