//! Trying every way of following one piece of code as a hand, and telling the true one from chance.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use super::chart::Chart;
use super::layout::Layout;
use super::log::{Root, Span};
use super::paths::Path;
use super::tracker::{Cue, Recording, Tracker, asking_statement};
use crate::maze::Spot;

/// A walk of this many squares is too long to fit by chance.
pub const CONVINCING: usize = 5;
/// This many squares take either hand through two junctions.
pub const OPENING: usize = 11;
/// More looks than this are a loop's.
pub const MOST_LOOKS: usize = 1500;

/// This many looks show how long the rows of a flat array are.
pub const FIRST_LOOKS: usize = 40;

/// A tracker, and what it saw on each of the recordings in which its root ran.
pub struct Candidate<'a> {
    pub tracker: Tracker,
    pub sightings: Vec<Sighting<'a>>,
}

pub struct Sighting<'a> {
    recording: &'a Recording,
    pub span: &'a Span,
    path: Path,
    is_first_look_at_start: bool,
}

/// One run of a root, with the looks that some cue takes from it.
struct Trail<'a> {
    recording: &'a Recording,
    span: &'a Span,
    looks: Vec<usize>,
}

/// Returns the best way of following this run of `root` as a hand, if there is a sure one.
pub fn best_candidate<'a>(
    root: Root,
    ordinal: usize,
    recordings: &'a [Recording],
    chart: &Chart,
) -> Option<Candidate<'a>> {
    let span_in = |it: &'a Recording| Some((it, it.log.spans_of(root).nth(ordinal)?));
    let spans: Vec<_> = recordings.iter().filter_map(span_in).collect();
    let mut candidates = Vec::new();
    for (cue, array) in cues(&spans, chart) {
        let trail = |&(recording, span): &(&'a Recording, &'a Span)| {
            let looks = span.looks.start..span.looks.end.min(span.looks.start + MOST_LOOKS);
            let beginning = Span { looks, moments: span.moments.clone(), ..*span };
            Trail { recording, span, looks: cue.looks(array, &beginning, &recording.log, chart) }
        };
        let trails: Vec<_> = spans.iter().map(trail).collect();
        let Some(first) = trails.iter().find(|trail| !trail.looks.is_empty()) else { continue };
        for (layout, is_reversed) in first.likely_layouts() {
            let array = array.to_owned();
            let tracker =
                Tracker { root, ordinal, array, cue, layout, is_reversed, arrives_blind: true };
            let sightings = trails.iter().map(|trail| trail.sighting(&tracker, chart)).collect();
            candidates.extend(Some(Candidate { tracker, sightings }).filter(Candidate::is_a_hand));
        }
    }
    let mut best = candidates.into_iter().min_by_key(Candidate::rank)?;
    let sighted = Tracker { arrives_blind: false, ..best.tracker.clone() };
    best.tracker.arrives_blind =
        best.sightings.iter().any(|Sighting { recording, span, path, .. }| {
            let looks = sighted.cue.looks(&sighted.array, span, &recording.log, chart);
            span.has_ended
                && sighted.path(&looks, span, recording, chart).steps.len() < path.steps.len()
        });
    Some(best)
}

/// Returns every cue that the looks in `spans` offer, each with its array.
fn cues<'c>(spans: &[(&Recording, &Span)], chart: &'c Chart) -> BTreeSet<(Cue, &'c str)> {
    let mut cues = BTreeSet::new();
    for &(Recording { log, .. }, span) in spans {
        for look in log.looks[span.looks.clone()].iter().take(MOST_LOOKS) {
            let (site, statement) = (look.site, asking_statement(look, span, log, chart));
            let all = [
                Cue::Footprints { site, statement },
                Cue::LooksAround { site: None },
                Cue::LooksAround { site: Some(site) },
            ];
            cues.extend(all.map(|cue| (cue, chart.sites[site].array.as_str())));
        }
    }
    cues
}

impl<'a> Trail<'a> {
    /// Returns the layouts that put the first look near S, or near E for a walk that is reversed.
    fn likely_layouts(&self) -> Vec<(Layout, bool)> {
        let Recording { log, maze, .. } = self.recording;
        let indices: Vec<_> =
            self.looks.iter().take(FIRST_LOOKS).map(|&it| log.looks[it].index).collect();
        let starts_near = |&(layout, is_reversed): &(Layout, bool)| {
            let (start, _) = self.recording.ends(is_reversed);
            let first = layout.squares(indices.iter().copied(), maze, start).next();
            first.is_some_and(|it| it.row.abs_diff(start.row) + it.col.abs_diff(start.col) <= 2)
        };
        let layouts = Layout::candidates(&indices).into_iter();
        layouts.flat_map(|layout| [(layout, false), (layout, true)]).filter(starts_near).collect()
    }

    fn sighting(&self, tracker: &Tracker, chart: &Chart) -> Sighting<'a> {
        let Self { recording, span, ref looks } = *self;
        let mut path = tracker.path(looks, span, recording, chart);
        path.is_lost |= looks.is_empty();
        let (start, _) = recording.ends(tracker.is_reversed);
        let square = |&look: &usize| {
            tracker.layout.square(recording.log.looks[look].index, &recording.maze, start)
        };
        let is_first_look_at_start = looks.first().and_then(square) == Some(start);
        Sighting { recording, span, path, is_first_look_at_start }
    }
}

impl Sighting<'_> {
    pub fn holds(&self, recording: &Recording, span: &Span) -> bool {
        let (own, other) = (&self.span.moments, &span.moments);
        std::ptr::eq(self.recording, recording) && own.start < other.end && other.start < own.end
    }

    /// Returns how many different squares it stood on before it first left the floor.
    fn reach(&self) -> usize {
        let spots = self.path.steps.iter().map(|step| step.spot);
        HashSet::<Spot>::from_iter(spots.take_while(|it| it.is_open_in(&self.recording.maze))).len()
    }

    fn route(&self, hand: usize) -> Vec<Spot> {
        self.recording.route(hand, self.path.steps[0].spot == self.recording.ends[1])
    }

    fn is_exact(&self) -> bool {
        !self.path.is_lost && (0..2).any(|hand| self.route(hand) == self.path.spots())
    }

    /// Returns the counts that the program printed for the two hands.
    fn printed(&self) -> Option<[usize; 2]> {
        let [left, right, _] =
            self.recording.log.counts(1)?.map(|count| count.try_into().unwrap_or(0));
        Some([left, right])
    }

    /// Returns how often it passed an opening that the left hand takes, and one that the right does.
    fn openings_passed(&self) -> [usize; 2] {
        let spots = self.path.spots();
        let passed = |quarters| {
            let passes = |three: &&[Spot]| {
                three[0].way_to(three[1]).is_some_and(|facing| {
                    let side = three[1].step(facing.turned(quarters));
                    side != three[2] && side.is_open_in(&self.recording.maze)
                })
            };
            spots.windows(3).take(100).filter(passes).count()
        };
        let is_reversed = spots[0] == self.recording.ends[1];
        if is_reversed { [1, 3] } else { [3, 1] }.map(passed)
    }
}

impl Candidate<'_> {
    pub fn exact(&self) -> usize {
        self.sightings.iter().filter(|it| it.is_exact()).count()
    }

    fn is_convincing(&self) -> bool {
        self.sightings.iter().any(|it| it.reach() >= CONVINCING)
    }

    /// A wrong layout may fit a few steps by chance, but it soon leads into a wall.
    fn keeps_off_the_walls(&self) -> bool {
        let enters_a_wall = |it: &Sighting| {
            let maze = &it.recording.maze;
            it.path
                .steps
                .iter()
                .filter_map(|step| step.spot.inside(maze))
                .any(|pos| !maze.is_open(pos))
        };
        let convincing = self.sightings.iter().filter(|it| it.reach() >= CONVINCING).count();
        convincing * 2 >= self.sightings.len() && !self.sightings.iter().any(enters_a_wall)
    }

    /// The plain layout is certain if its first footprint is on the start, wherever that is.
    fn starts_on_its_mark(&self) -> bool {
        matches!(self.tracker.cue, Cue::Footprints { .. })
            && self.tracker.layout.is_plain()
            && self.sightings.len() > 1
            && self.sightings.iter().all(|it| it.is_first_look_at_start)
    }

    fn is_a_hand(&self) -> bool {
        let sightings = &self.sightings;
        // A program that counts both hands rightly has walked them rightly.
        let belies_its_counts = |it: &Sighting| {
            it.printed() == Some([0, 1].map(|hand| it.recording.routes[hand].len()))
                && !it.is_exact()
        };
        let is_regular = sightings.iter().all(|it| !it.path.is_lost && !it.path.has_retraced);
        // A search that goes deep first is lost or retraces too, but it keeps to no hand.
        let keeps_to = |hand| {
            let opens_alike =
                |it: &&Sighting| it.path.spots().starts_with(&it.route(hand)[..OPENING]);
            sightings.iter().filter(opens_alike).count() * 2 > sightings.len()
        };
        let is_more_than_a_look =
            self.is_convincing() || sightings.iter().all(|it| !it.span.has_ended);
        let is_sure =
            self.keeps_off_the_walls() || (self.starts_on_its_mark() && is_more_than_a_look);
        ((is_regular && is_sure) || keeps_to(0) || keeps_to(1))
            && !sightings.iter().any(belies_its_counts)
    }

    /// The best candidate has the least rank. Of several roots around one walk the innermost is the
    /// walk's own, unless it is so short that it may be only the first step's.
    pub fn rank(&self) -> impl Ord + use<> {
        let reach: usize = self.sightings.iter().map(Sighting::reach).sum();
        let size: usize = self.sightings.iter().map(|it| it.span.moments.len()).sum();
        let is_by_footprints = matches!(self.tracker.cue, Cue::Footprints { .. });
        let size = if self.is_convincing() { size } else { usize::MAX - size };
        (Reverse(self.exact()), Reverse(reach), size, !is_by_footprints)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.sightings
            .iter()
            .any(|own| other.sightings.iter().any(|other| own.holds(other.recording, other.span)))
    }

    /// Returns a positive number for a walker that seems meant as the left hand, and a negative one
    /// for the right, by the names of its function and of what it is called with.
    pub fn name_s_lean(&self, chart: &Chart) -> isize {
        let Sighting { recording, span, .. } = &self.sightings[0];
        let Some(moment) = recording.log.moments.get(span.moments.start) else { return 0 };
        let function = chart.statements[moment.statement].function;
        let name = function.map_or(String::new(), |it| chart.functions[it].name.to_lowercase());
        isize::from(name.contains("left")) - isize::from(name.contains("right"))
    }

    /// As [`Self::name_s_lean`], by where the walk's length is printed.
    pub fn print_s_lean(&self) -> isize {
        let lean = |it: &Sighting| {
            let [left, right] =
                it.printed()?.map(|count| isize::from(count == it.path.steps.len()));
            Some(left - right)
        };
        self.sightings.iter().filter_map(lean).sum::<isize>().signum()
    }

    /// A program that prints one walk for both hands has written only the left.
    pub fn is_printed_for_both(&self) -> bool {
        self.exact() == 0
            && self.sightings.iter().any(|it| it.printed() == Some([it.path.steps.len(); 2]))
    }

    /// As [`Self::name_s_lean`], by the side whose openings it takes far more often.
    pub fn turns_lean(&self) -> isize {
        let [left, right]: [usize; 2] =
            [0, 1].map(|hand| self.sightings.iter().map(|it| it.openings_passed()[hand]).sum());
        isize::from(left * 2 < right) - isize::from(right * 2 < left)
    }
}
