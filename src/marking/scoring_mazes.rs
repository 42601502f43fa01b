//! The mazes that programs are scored on. No command shows them, and no short cut is right on them.

use super::mistakes::{Case, Mistake, MistakeForm};
use super::wrong_searches::shortest_without;
use crate::generate::{Random, Recipe, Style};
use crate::maze::{Direction, Maze};
use crate::solve::{RouteKind, Solver};

/// S is on each side in turn, three times.
pub const COUNT: usize = 12;

/// Below this, a maze that defeats every short cut is too hard to find.
pub const LEAST_LONGEST_SIDE: usize = 15;
/// Larger mazes would make a slow search lose the counts that it does compute.
pub const USUAL_LONGEST_SIDE: usize = 23;
const SHORTEST_SIDE: usize = 13;
const LOOPS: usize = 14;

/// It keeps these mazes apart from the random ones of the same seed, which students may be shown.
const OWN_STREAM: u64 = 0x5C0_4E5;

/// A count is off by one of these if it is right, or if it takes in S and E wrongly.
pub const OFFSETS: [isize; 4] = [0, -1, 1, -2];

/// These mistakes find some other route, which is easier to find. The cheapest to try come first.
const SHORT_CUTS: [Mistake; 6] = [
    Mistake::Manhattan,
    Mistake::DiagonalMoves,
    Mistake::AheadFirst,
    Mistake::DistinctSquares,
    Mistake::DropsDeadEnds,
    Mistake::DepthFirstShortest,
];

/// Returns the mazes with their counts. `longest_side` is at least [`LEAST_LONGEST_SIDE`].
pub fn make(seed: u64, longest_side: usize) -> Vec<(Maze, [usize; 3])> {
    let (mut random, mut solver) = (Random::new(seed ^ OWN_STREAM), Solver::new());
    let mut made = Vec::<(Maze, [usize; 3])>::new();
    while made.len() < COUNT {
        let [width, height] = [(); 2].map(|()| random.between(SHORTEST_SIDE, longest_side));
        // E then faces S, so that a search with one bound too wide finds no way round the outside.
        let start_side = Some(Direction::ALL[made.len() % 4]);
        let plain = Recipe::new(width, height, Style::Backtracker);
        let maze = Recipe { loops: LOOPS, start_side, ..plain }.make(&mut random);
        let case = Case { right: solver.counts(&maze), previous: None, maze };
        let counts = RouteKind::ALL.map(|kind| case.right.get(kind).unwrap_or(0));
        let is_new = made.iter().all(|(_, other)| (0..3).all(|kind| other[kind] != counts[kind]));
        if width != height && is_new && defeats_short_cuts(&case, counts) {
            made.push((case.maze, counts));
        }
    }
    made
}

fn defeats_short_cuts(case: &Case, counts: [usize; 3]) -> bool {
    let [left, right, shortest] = counts;
    let is_far = |given: Option<usize>, count: usize| given.is_none_or(|it| it.abs_diff(count) > 2);
    let needs_every_direction =
        || Direction::ALL.iter().all(|&way| is_far(shortest_without(&case.maze, way), shortest));
    let is_defeated = |form: MistakeForm| {
        let answer = form.answer(case, case.right).unwrap_or_default();
        let mut rerouted = RouteKind::ALL.into_iter().filter(|&kind| form.reroutes(kind));
        rerouted.all(|kind| is_far(answer.get(kind), counts[kind as usize]))
    };
    is_far(Some(left), right)
        && is_far(Some(left.min(right)), shortest)
        && needs_every_direction()
        && SHORT_CUTS.into_iter().flat_map(Mistake::forms_in_programs).all(is_defeated)
}

#[test]
fn they_obey_the_rules_and_are_the_same_every_time() {
    let made = make(3083, LEAST_LONGEST_SIDE);
    assert_eq!(made, make(3083, LEAST_LONGEST_SIDE));
    for (maze, [left, right, shortest]) in &made {
        assert_eq!(Solver::new().inspect(maze).breaches, [], "{maze:?}");
        assert!(maze.width().max(maze.height()) <= LEAST_LONGEST_SIDE);
        assert!(left != right && left.min(right) > shortest, "{maze:?}");
    }
}
