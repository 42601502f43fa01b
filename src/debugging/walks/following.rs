//! A program's walks on one maze, once its habits are known.

use std::collections::HashSet;

use super::chart::Chart;
use super::habits::{Habits, is_breadth_first};
use super::log::{Log, Span, last_counts, period};
use super::paths::{Path, PathStep};
use super::telling::tell;
use super::tracker::{Cue, Recording, Tracker};
use crate::maze::{Maze, Spot};
use crate::solve::RouteKind;
use crate::testing::{JudgedRun, ProgramWalk, Stray, Verdict, WalkEnd, WalkStep, Walks};

/// A walk is shown only this far outside the grid.
const FURTHEST_OUTSIDE: usize = 3;
/// A walker that has made this many statements without a look is going nowhere.
const LONGEST_PAUSE: usize = 5_000;

/// A logged run, with the walks that it shows on its last maze.
pub struct Followed {
    pub log: Log,
    pub maze: Maze,
    pub walks: Vec<FollowedWalk>,
    /// These spans should have walked a hand, and did not look at the grid at all.
    pub idle_spans: Vec<usize>,
    /// The copy printed these counts for the maze.
    pub printed: Option<[i64; 3]>,
}

/// A walk, and where in the log it was seen.
pub struct FollowedWalk {
    pub walk: ProgramWalk,
    /// This is an index into the log's spans.
    pub span: usize,
    /// For each step, this is the look that chose it.
    pub choices: Vec<Option<usize>>,
    /// For each of the walk's strays, this is the look.
    pub stray_looks: Vec<usize>,
    /// It is true of a hand that goes back by returning from calls.
    pub has_retraced: bool,
    /// It is true of a search that reaches far squares before near ones.
    pub goes_deep_first: bool,
}

impl Followed {
    /// Leaves out the walks that may be the copy's alone. A program that reads outside an array or
    /// uses a variable that is not set can do otherwise than its copy does.
    pub fn keep_those_like(&mut self, real: &JudgedRun) {
        let has_copy_ended = !self.log.is_full && !self.log.has_crashed;
        let has_ended = matches!(real.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        let counts = last_counts(&real.run.output).zip(self.printed).filter(|_| has_ended);
        self.walks.retain(|FollowedWalk { walk, .. }| {
            let kind = walk.kind as usize;
            match counts {
                Some((real, copy)) => real[kind] == copy[kind],
                None if has_ended => !matches!(walk.ends, WalkEnd::Loop | WalkEnd::Crash),
                None => !has_copy_ended,
            }
        });
    }

    /// Returns whether a hand goes round for ever. One that never leaves a wrong first square does
    /// not count, since the maze may have been misread.
    pub fn has_looped(&self) -> bool {
        let loops = |walk: &ProgramWalk| {
            walk.loop_start.is_some() && (walk.steps.len() > 1 || walk.parts_at != Some(0))
        };
        self.walks.iter().any(|it| loops(&it.walk))
    }
}

/// Returns the walks for a report. There are none if the program could not be followed.
pub fn walks_on(maze: &Maze, followed: Option<&Followed>) -> Walks {
    let walks = followed.iter().flat_map(|it| &it.walks).map(|it| it.walk.clone());
    Walks { maze: maze.clone(), walks: walks.collect() }
}

/// `before` has the earlier mazes of the input, and the log of a run on those alone.
pub fn follow(
    recording: Recording,
    before: Option<(&Log, &[Maze])>,
    habits: &Habits,
    chart: &Chart,
) -> Followed {
    let (log, earlier) = (&recording.log, before.map_or(&[][..], |it| it.1));
    let printed = log.counts(earlier.len() + 1);
    let (mut walks, mut idle_spans) = (Vec::new(), Vec::new());
    for (kind, tracker) in RouteKind::ALL.into_iter().zip(&habits.trackers) {
        let Some(tracker) = tracker else { continue };
        let runs_before = before.map_or(0, |(log, _)| log.spans_of(tracker.root).count());
        let mut runs =
            (0..log.spans.len()).filter(|&it| log.spans[it].root == tracker.root).skip(runs_before);
        // A root that runs more often here than it should is not the whole walk.
        let Some(span) = runs.nth(tracker.ordinal).filter(|_| runs.count() <= 2) else { continue };
        let follower =
            Follower { recording: &recording, chart, tracker, kind, span, earlier, printed };
        let walk = if kind == RouteKind::Shortest { follower.search() } else { follower.hand() };
        if walk.is_none() && kind != RouteKind::Shortest && log.spans[span].looks.len() <= 1 {
            idle_spans.push(span);
        }
        walks.extend(walk);
    }
    Followed { log: recording.log, maze: recording.maze, walks, idle_spans, printed }
}

struct Follower<'a> {
    recording: &'a Recording,
    chart: &'a Chart,
    tracker: &'a Tracker,
    kind: RouteKind,
    span: usize,
    earlier: &'a [Maze],
    printed: Option<[i64; 3]>,
}

impl Follower<'_> {
    fn span(&self) -> &Span {
        &self.recording.log.spans[self.span]
    }

    /// Returns the count that the program printed for this walk.
    fn count(&self) -> Option<i64> {
        self.printed.map(|counts| counts[self.kind as usize])
    }

    fn looks(&self, cue: Cue) -> Vec<usize> {
        cue.looks(&self.tracker.array, self.span(), &self.recording.log, self.chart)
    }

    fn hand(&self) -> Option<FollowedWalk> {
        let (Recording { log, maze, .. }, span) = (self.recording, self.span());
        let looks = self.looks(self.tracker.cue);
        let mut path = self.tracker.path(&looks, span, self.recording, self.chart);
        let is_near = |step: &&PathStep| step.spot.distance_outside(maze) <= FURTHEST_OUTSIDE;
        let near_steps = path.steps.iter().take_while(is_near).count();
        let has_run_off = near_steps < path.steps.len();
        if looks.is_empty() || (path.is_lost && !has_run_off) {
            return None;
        }
        path.steps.truncate(near_steps);
        let loop_start = if has_run_off { None } else { self.cut_to_one_lap(&mut path) };
        let right = self.recording.route(self.kind as usize, self.tracker.is_reversed);
        let spots = path.spots();
        let ends = match loop_start {
            Some(_) => WalkEnd::Loop,
            None if !span.has_ended && log.has_crashed => WalkEnd::Crash,
            None if span.has_ended && spots.last() == right.last() => WalkEnd::Exit,
            None => WalkEnd::Stopped,
        };
        let alike = spots.iter().zip(&right).take_while(|(own, right)| own == right).count();
        let parts_at = (spots != right || !span.has_ended).then_some(alike);
        // A log that ran out while the walk was still right shows nothing.
        let is_cut_short =
            log.is_full && !span.has_ended && loop_start.is_none() && alike == spots.len();
        // Nor is a wrong walk certain if the count is right and is not that walk's.
        let belies_its_count =
            self.count() == Some(right.len() as i64) && spots.len() != right.len();
        if is_cut_short || belies_its_count {
            return None;
        }
        Some(self.walk(&path, parts_at, ends, loop_start))
    }

    /// Returns the step at which a loop starts, if the walk ends in one.
    fn cut_to_one_lap(&self, path: &mut Path) -> Option<usize> {
        let (log, span) = (&self.recording.log, self.span());
        if span.has_ended || !log.is_full {
            return None;
        }
        let last_step = path.steps.last()?.look.map_or(span.moments.start, |it| log.looks[it].time);
        if span.moments.end - last_step > LONGEST_PAUSE.min(span.moments.len() / 2) {
            return log.ends_in_a_loop().then_some(path.steps.len() - 1);
        }
        let spots = path.spots();
        let lap = period(&spots)?;
        let start =
            (0..spots.len() - lap).rfind(|&at| spots[at] != spots[at + lap]).map_or(0, |at| at + 1);
        path.steps.truncate(start + lap + 1);
        Some(start)
    }

    fn search(&self) -> Option<FollowedWalk> {
        let (Recording { log, maze, .. }, span) = (self.recording, self.span());
        let looks = self.looks(Cue::Search);
        let mut path = self.tracker.spread(&looks, self.recording).filter(|_| !looks.is_empty())?;
        path.steps.retain(|step| step.spot.distance_outside(maze) <= FURTHEST_OUTSIDE);
        let (_, goal) = self.recording.ends(self.tracker.is_reversed);
        let is_right = self.count() == Some(self.recording.routes[2].len() as i64);
        let arrives = |spot: &Spot| {
            *spot == goal || (self.tracker.arrives_blind && spot.way_to(goal).is_some())
        };
        let ends = match (span.has_ended, log.has_crashed) {
            (true, _) if is_right || path.spots().iter().any(arrives) => WalkEnd::Exit,
            (false, true) => WalkEnd::Crash,
            (false, false) if log.ends_in_a_loop() => WalkEnd::Loop,
            _ => WalkEnd::Stopped,
        };
        let parts_at = path.steps.iter().position(|step| step.spot.inside(maze).is_none());
        let walk = self.walk(&path, parts_at, ends, None);
        Some(FollowedWalk { goes_deep_first: !is_breadth_first(&path, maze), ..walk })
    }

    /// Returns the look that chose each step. A footprint only shows a step that was chosen before.
    fn choices(&self, path: &Path) -> Vec<Option<usize>> {
        let mut earliest = self.span().looks.start;
        let is_at_grid = |&look: &usize| {
            self.chart.sites[self.recording.log.looks[look].site].array == self.tracker.array
        };
        let footprints: HashSet<_> = self.looks(self.tracker.cue).into_iter().collect();
        let choice = |step: &PathStep| {
            let look = step.look?;
            let between = std::mem::replace(&mut earliest, look)..look;
            let is_by_footprints = matches!(self.tracker.cue, Cue::Footprints { .. });
            let choice = between.rev().filter(is_at_grid).find(|it| !footprints.contains(it));
            choice.filter(|_| is_by_footprints).or(Some(look))
        };
        path.steps.iter().map(choice).collect()
    }

    fn walk(
        &self,
        path: &Path,
        parts_at: Option<usize>,
        ends: WalkEnd,
        loop_start: Option<usize>,
    ) -> FollowedWalk {
        let (log, span) = (&self.recording.log, self.span());
        let choices = self.choices(path);
        let step = |(step, choice): (&PathStep, &Option<usize>)| {
            let first = log.looks[span.looks.start].moment.min(span.moments.start);
            let moment = choice.map_or(first, |look| log.looks[look].moment);
            let statement = &self.chart.statements[log.own_statement(moment, span, self.chart)];
            WalkStep { spot: step.spot, file: statement.file, line: statement.line }
        };
        let (stray_looks, strays) = self.strays(path).into_iter().unzip();
        let mut walk = ProgramWalk {
            kind: self.kind,
            steps: path.steps.iter().zip(&choices).map(step).collect(),
            is_reversed: self.tracker.is_reversed,
            parts_at,
            ends,
            loop_start,
            strays,
            is_at_fault: false,
            sentences: Vec::new(),
        };
        tell(&mut walk, self.recording, span, self.count());
        FollowedWalk {
            walk,
            span: self.span,
            choices,
            stray_looks,
            has_retraced: path.has_retraced,
            goes_deep_first: false,
        }
    }

    /// Returns the first look at each square outside the grid.
    fn strays(&self, path: &Path) -> Vec<(usize, Stray)> {
        let Recording { log, maze, .. } = self.recording;
        let (mut strays, mut seen, mut step) = (Vec::new(), HashSet::new(), 1);
        for look in self.looks(Cue::Search) {
            while path.steps.get(step).is_some_and(|next| next.look.is_none_or(|it| it < look)) {
                step += 1;
            }
            let (index, near) = (log.looks[look].index, path.steps[step - 1].spot);
            let Some(spot) = self.tracker.layout.square(index, maze, near) else { continue };
            if (1..=FURTHEST_OUTSIDE).contains(&spot.distance_outside(maze)) && seen.insert(spot) {
                strays.push((look, Stray { spot, step, is_stale: self.is_left_open(spot) }));
            }
        }
        strays
    }

    fn is_left_open(&self, spot: Spot) -> bool {
        self.earlier
            .iter()
            .rfind(|maze| spot.inside(maze).is_some())
            .is_some_and(|it| spot.is_open_in(it))
    }
}
