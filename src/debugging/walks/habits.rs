//! Learning which code walks each hand and which searches, and how the program lays out its grid.
//!
//! A small failing maze fits many guesses. So the program is first run on a maze with no symmetry,
//! where only its own layout keeps it on open squares.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::candidates::{CONVINCING, Candidate, FIRST_LOOKS, MOST_LOOKS, OPENING, best_candidate};
use super::chart::Chart;
use super::layout::Layout;
use super::log::{Index, Root};
use super::paths::Path;
use super::tracker::{Cue, Recording, Tracker};
use crate::marking::suite::drawn;
use crate::maze::{Maze, Spot};
use crate::solve::Solver;

/// A root that runs more often for one maze is only a part of a walk.
const MOST_RUNS: usize = 4;
/// Its hands part at once, and both meet dead ends. It is given with S on each side in turn.
pub fn trial_maze() -> Maze {
    drawn(
        "###S####### #.....#...# #.#.#.#.#.# #.#.#...#.# #...###..## ##.##...### #..#..#...E ###########",
    )
}

#[derive(Clone, Default)]
pub struct Habits {
    /// These follow the left hand, the right hand and the search.
    pub trackers: [Option<Tracker>; 3],
    /// It is true if both hands were seen to walk the right routes.
    pub are_hands_exact: bool,
    /// It is true if no hand starts on S, because S is kept with its row and column exchanged.
    pub starts_transposed: bool,
}

impl Habits {
    pub fn learn(recordings: &[Recording], chart: &Chart) -> Self {
        let mut candidates = Vec::new();
        for (root, ordinal) in runs(recordings, chart) {
            candidates.extend(best_candidate(root, ordinal, recordings, chart));
        }
        candidates.sort_by_cached_key(Candidate::rank);
        let mut hands = Vec::<Candidate>::new();
        for candidate in candidates {
            if hands.len() < 2 && !hands.iter().any(|other| other.overlaps(&candidate)) {
                hands.push(candidate);
            }
        }
        let are_hands_exact =
            hands.len() == 2 && hands.iter().all(|hand| hand.exact() == recordings.len());
        let search = search(recordings, &hands, chart);
        let starts_transposed = hands.is_empty() && starts_transposed(recordings, chart);
        let [left, right] = by_hand(hands, recordings, chart);
        Self { trackers: [left, right, search], are_hands_exact, starts_transposed }
    }

    /// Looks for a hand that no trial reached, because the other hand never ended there.
    pub fn with_late_hand(
        &self,
        recording: &Recording,
        trials: &[Recording],
        chart: &Chart,
    ) -> Self {
        let mut habits = self.clone();
        let (known, missing) = match &self.trackers {
            [Some(known), None, _] => (known, 1),
            [None, Some(known), _] => (known, 0),
            _ => return habits,
        };
        let is_new = |root| trials.iter().all(|trial| trial.log.spans_of(root).next().is_none());
        let recordings = std::slice::from_ref(recording);
        habits.trackers[missing] =
            runs(recordings, chart).into_iter().find_map(|(root, ordinal)| {
                let cue = Cue::LooksAround { site: None };
                let tracker = Tracker { root, ordinal, cue, ..known.clone() };
                let span = recording.log.spans_of(root).nth(ordinal).filter(|_| is_new(root))?;
                let looks = cue.looks(&tracker.array, span, &recording.log, chart);
                let path = tracker.path(&looks, span, recording, chart);
                // In a corridor a search looks like a walk, but it never comes back to a square.
                let comes_back = HashSet::<Spot>::from_iter(path.spots()).len() < path.steps.len();
                (comes_back && !path.is_lost && !path.has_retraced).then_some(tracker)
            });
        habits
    }
}

/// Returns each run of a root that could be a whole walk or search.
fn runs(recordings: &[Recording], chart: &Chart) -> Vec<(Root, usize)> {
    let reads: Vec<_> = chart.statements.iter().map(|it| it.reads_input()).collect();
    let mut most = BTreeMap::<Root, usize>::new();
    for Recording { log, .. } in recordings {
        let is_read = |&time: &usize| reads[log.moments[time].statement];
        let read_times: Vec<_> = (0..log.moments.len()).filter(is_read).collect();
        let mut counts = BTreeMap::<Root, usize>::new();
        for span in &log.spans {
            let next = read_times.partition_point(|&time| time < span.moments.start);
            let reads_input = read_times.get(next).is_some_and(|time| span.moments.contains(time));
            *counts.entry(span.root).or_default() += if reads_input { MOST_RUNS + 1 } else { 1 };
        }
        for (root, count) in counts {
            most.entry(root).and_modify(|most| *most = count.max(*most)).or_insert(count);
        }
    }
    most.retain(|_, count| *count <= MOST_RUNS);
    most.into_iter()
        .flat_map(|(root, count)| (0..count).map(move |ordinal| (root, ordinal)))
        .collect()
}

/// Returns the left hand's tracker and the right hand's.
fn by_hand(
    mut hands: Vec<Candidate>,
    recordings: &[Recording],
    chart: &Chart,
) -> [Option<Tracker>; 2] {
    hands.sort_by_key(|hand| hand.sightings[0].span.moments.start);
    // What a walk is printed as counts for more than how it turns, which may be its very fault.
    let leans =
        |hand: &Candidate| [hand.print_s_lean(), hand.name_s_lean(chart), hand.turns_lean()];
    let (is_left_first, mut trackers) = match &hands[..] {
        [first, second] => {
            (leans(first) >= leans(second), [first, second].map(|it| Some(it.tracker.clone())))
        }
        [only] => (
            leans(only) >= [0; 3] || only.is_printed_for_both(),
            [Some(only.tracker.clone()), twin(only, recordings)],
        ),
        _ => return [None, None],
    };
    if !is_left_first {
        trackers.reverse();
    }
    trackers
}

/// The other hand may run the same code, and have gone wrong at once or never been reached.
fn twin(hand: &Candidate, recordings: &[Recording]) -> Option<Tracker> {
    let Tracker { root, ordinal, .. } = hand.tracker;
    let runs_twice = recordings.iter().any(|it| it.log.spans_of(root).count() == 2);
    let never_ends = hand.sightings.iter().all(|it| !it.span.has_ended);
    let ordinal = 1_usize.checked_sub(ordinal)?;
    (runs_twice || never_ends).then(|| Tracker { ordinal, ..hand.tracker.clone() })
}

/// A program that lays its grid out transposed starts in the same place, but it can then be followed.
fn starts_transposed(recordings: &[Recording], chart: &Chart) -> bool {
    let starts_there = |root, origin: i64| {
        let is_there = |recording: &Recording| {
            let (log, start) = (&recording.log, recording.ends[0]);
            let span = log.spans_of(root).next()?;
            let Index::Pair(row, col) = log.looks[span.looks.clone()].first()?.index else {
                return None;
            };
            Some(
                (row - origin).abs_diff(start.col as i64)
                    + (col - origin).abs_diff(start.row as i64)
                    <= 1,
            )
        };
        let starts: Vec<_> = recordings.iter().filter_map(is_there).collect();
        starts.len() > 1 && starts.into_iter().all(|is_there| is_there)
    };
    runs(recordings, chart)
        .into_iter()
        .any(|(root, _)| starts_there(root, 0) || starts_there(root, 1))
}

fn search(recordings: &[Recording], hands: &[Candidate], chart: &Chart) -> Option<Tracker> {
    let mut found = Vec::new();
    for (root, ordinal) in runs(recordings, chart) {
        let has_one = |it: &&Recording| it.log.spans_of(root).count() == 1;
        let Some(recording) = recordings.iter().find(has_one).filter(|_| ordinal == 0) else {
            continue;
        };
        let (log, span) = (&recording.log, recording.log.spans_of(root).next()?);
        if hands.iter().flat_map(|hand| &hand.sightings).any(|it| it.holds(recording, span)) {
            continue;
        }
        let arrays = log.looks[span.looks.clone()].iter().map(|look| &chart.sites[look.site].array);
        for array in BTreeSet::from_iter(arrays) {
            let looks = Cue::Search.looks(array, span, log, chart);
            let indices: Vec<_> =
                looks.iter().take(FIRST_LOOKS).map(|&it| log.looks[it].index).collect();
            let mut layouts: Vec<_> = hands.iter().map(|hand| hand.tracker.layout).collect();
            if layouts.is_empty() {
                layouts = Layout::candidates(&indices);
            }
            for (layout, is_reversed) in
                layouts.into_iter().flat_map(|it| [(it, false), (it, true)])
            {
                let (array, cue) = (array.clone(), Cue::Search);
                let tracker = Tracker {
                    root,
                    ordinal,
                    array,
                    cue,
                    layout,
                    is_reversed,
                    arrives_blind: false,
                };
                let Some(path) = tracker.spread(&looks[..looks.len().min(MOST_LOOKS)], recording)
                else {
                    continue;
                };
                let reach = path.spots().iter().filter(|it| it.is_open_in(&recording.maze)).count();
                // A hand that could not be followed spreads too, but not in rings.
                let is_certain = hands.len() == 2
                    || (reach > OPENING && is_breadth_first(&path, &recording.maze));
                if reach >= CONVINCING && is_certain {
                    let (_, goal) = recording.ends(is_reversed);
                    let tracker =
                        Tracker { arrives_blind: !path.spots().contains(&goal), ..tracker };
                    found.push(((Reverse(reach), span.moments.len()), tracker));
                }
            }
        }
    }
    found.into_iter().min_by_key(|(rank, _)| *rank).map(|(_, tracker)| tracker)
}

/// Returns whether a search reached the squares of the maze in the order of their distance.
pub fn is_breadth_first(path: &Path, maze: &Maze) -> bool {
    let squares: Vec<_> = path.steps.iter().filter_map(|step| step.spot.inside(maze)).collect();
    let distances = Solver::new().distances(maze, squares[0]);
    squares.iter().map(|&pos| distances[maze.index(pos)]).is_sorted()
}

#[test]
fn the_trial_mazes_keep_the_rules_and_part_the_hands_early() {
    for maze in trial_maze().turns() {
        assert_eq!(Solver::new().inspect(&maze).breaches, []);
        let [left, right, _] = Solver::new().routes(&maze).unwrap();
        assert!(left.step(2).pos != right.step(2).pos && left.squares() != right.squares());
    }
}
