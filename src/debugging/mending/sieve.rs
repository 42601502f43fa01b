//! Sifting edits on a switchboard, and the inputs that they are sifted with.

use std::cmp::Reverse;
use std::time::Duration;

use crate::debugging::switchboard::{SwitchSetting, Switchboard, TrialOutput};
use crate::format::judge_text;
use crate::language::Message;
use crate::marking::{answer_text, squares_in, suite};
use crate::maze::Maze;
use crate::parallel::{cores, spread};
use crate::sandbox::RunLimits;
use crate::solve::RouteKind;
use crate::syntax::SourceLanguage;
use crate::testing::{Judge, first_difference, numbers_in, printed_lines};

/// It holds the numbers of the edits that are made together.
pub type EditSet = Vec<usize>;
pub type Sifted = Result<Vec<EditSet>, Message>;
type Printed = Result<Vec<TrialOutput>, Message>;

/// One process runs at most this many trials, since their list must fit in an environment variable
/// on Windows.
const MOST_TRIALS: usize = 250;
const TIME_FOR_A_PROCESS: Duration = Duration::from_secs(2);
/// A mended program may need this many times the steps of the faulty one.
const HEADROOM: usize = 3;

const FOR_A_RIGHT_COUNT: usize = 4;
/// An edit may make fewer counts than this right by luck.
const FEWEST_GAINED: usize = 3;

/// Some edits that make more counts right, and none wrong.
pub struct Improvement {
    pub edits: EditSet,
    /// This count was wrong on some of the mazes, and is now right on all.
    pub cured: Option<RouteKind>,
}

#[derive(Clone)]
pub struct TestSet {
    pub mazes: Vec<Maze>,
    pub input: String,
    pub expected: String,
}

impl TestSet {
    pub fn new(mazes: &[Maze]) -> Self {
        Self { mazes: mazes.into(), input: judge_text(mazes), expected: answer_text(mazes) }
    }

    /// Takes at most `count` mazes from all over the suite, none with more than `most_squares`.
    pub fn from_suite(count: usize, most_squares: usize) -> Self {
        let has_choices = |maze: &&Maze| maze.width().min(maze.height()) > 3;
        let is_small = |maze: &&Maze| maze.width() * maze.height() <= most_squares;
        let mazes: Vec<_> = suite::grids().filter(has_choices).filter(is_small).cloned().collect();
        let gap = mazes.len().div_ceil(count).max(1);
        Self::new(&mazes.into_iter().step_by(gap).collect::<Vec<_>>())
    }

    /// With a run for each maze, a hang in one does not hide what happens in the next.
    pub fn each_alone(&self) -> Vec<Self> {
        self.mazes.chunks(1).map(Self::new).collect()
    }

    pub fn is_passed(&self, printed: &TrialOutput) -> bool {
        printed.has_ended_well && first_difference(&self.expected, &printed.output).is_none()
    }

    /// Returns the first maze that was not answered rightly, as a test set of its own.
    pub fn first_missed(&self, printed: &TrialOutput) -> Option<Self> {
        let index = first_difference(&self.expected, &printed.output)?;
        Some(Self::new(self.mazes.get(index..=index)?))
    }

    /// Says of each count of the last maze whether it is right, whatever was printed before it.
    fn right_counts(&self, printed: &TrialOutput) -> [bool; 3] {
        let numbers: Vec<_> =
            numbers_in(printed_lines(&printed.output).last().unwrap_or("")).collect();
        let mut given = numbers[numbers.len().saturating_sub(3)..].iter().copied();
        let mut right = numbers_in(self.expected.lines().last().unwrap_or(""));
        std::array::from_fn(|_| given.next() == right.next())
    }

    /// The score is higher for output that is nearer to right, so that mending one of two faults shows.
    pub fn score(&self, printed: &TrialOutput) -> usize {
        let mut score = usize::from(printed.has_ended_well) + usize::from(self.is_passed(printed));
        for (ours, theirs) in self.expected.lines().zip(printed_lines(&printed.output)) {
            for (ours, theirs) in ours.split(' ').zip(theirs.split_whitespace()) {
                score += if ours == theirs { FOR_A_RIGHT_COUNT } else { 1 };
            }
        }
        score
    }
}

/// A pace says how many steps a trial may take. Most edits that do harm make an endless loop, so
/// fewer is faster.
#[derive(Clone, Copy)]
pub struct Pace {
    for_a_maze: usize,
    for_a_square: usize,
}

impl Pace {
    /// C programs clear a few arrays of the largest size for each maze. A step of Python does more.
    pub fn usual(language: SourceLanguage) -> Self {
        match language {
            SourceLanguage::Python => Self { for_a_maze: 6_000, for_a_square: 150 },
            SourceLanguage::Java => Self { for_a_maze: 20_000, for_a_square: 300 },
            _ => Self { for_a_maze: 60_000, for_a_square: 400 },
        }
    }

    pub fn times(self, factor: usize) -> Self {
        Self { for_a_maze: self.for_a_maze * factor, for_a_square: self.for_a_square * factor }
    }

    fn steps(self, test_set: &TestSet) -> usize {
        self.for_a_maze * test_set.mazes.len() + self.for_a_square * squares_in(&test_set.mazes)
    }
}

#[derive(Clone, Copy)]
pub struct Sieve<'a> {
    pub judge: Judge<'a>,
    pub switchboard: &'a Switchboard,
    pub pace: Pace,
}

impl Sieve<'_> {
    fn run_settings(self, settings: &[SwitchSetting], test_set: &TestSet) -> Printed {
        let Judge { memory, task, .. } = self.judge;
        let limits =
            RunLimits { time: TIME_FOR_A_PROCESS, memory, output: 4 << 20, reserves_freely: false };
        let length = settings.len().div_ceil(cores()).clamp(MOST_TRIALS / 10, MOST_TRIALS);
        let slices: Vec<_> = settings.chunks(length).collect();
        let mut printed = Vec::new();
        for slice in spread(&slices, |it| self.switchboard.run(it, &test_set.input, limits, task)) {
            printed.extend(slice?);
        }
        Ok(printed)
    }

    fn run(self, candidates: &[EditSet], test_set: &TestSet) -> Printed {
        let steps = self.pace.steps(test_set);
        let setting = |edits: &EditSet| SwitchSetting { rewrites: edits.clone(), steps };
        self.run_settings(&Vec::from_iter(candidates.iter().map(setting)), test_set)
    }

    pub fn run_one(self, candidate: &[usize], test_set: &TestSet) -> Result<TrialOutput, Message> {
        Ok(self.run(&[candidate.into()], test_set)?.remove(0))
    }

    pub fn survivors(self, mut candidates: Vec<EditSet>, test_set: &TestSet) -> Sifted {
        let mut printed = self.run(&candidates, test_set)?.into_iter();
        candidates.retain(|_| printed.next().is_some_and(|it| test_set.is_passed(&it)));
        Ok(candidates)
    }

    /// Returns the candidates that do better than no edit, the best first.
    pub fn improvers(self, mut candidates: Vec<EditSet>, test_sets: &[TestSet]) -> Sifted {
        candidates.push(Vec::new());
        let mut scores = vec![0; candidates.len()];
        for test_set in test_sets {
            for (score, printed) in scores.iter_mut().zip(self.run(&candidates, test_set)?) {
                *score += test_set.score(&printed);
            }
        }
        let unedited = scores[scores.len() - 1];
        let mut scored: Vec<_> =
            scores.into_iter().zip(candidates).filter(|it| it.0 > unedited).collect();
        scored.sort_by_key(|it| Reverse(it.0));
        Ok(scored.into_iter().map(|it| it.1).collect())
    }

    /// Returns the candidates that make more counts right and none wrong, the best first. Each test
    /// set has one maze. If a walk is known to hang or crash, its count must be one that gains.
    pub fn improvements(
        self,
        mut candidates: Vec<EditSet>,
        test_sets: &[TestSet],
        stuck: Option<RouteKind>,
    ) -> Result<Vec<Improvement>, Message> {
        candidates.push(Vec::new());
        let mut tallies = vec![[0; 3]; candidates.len()];
        for test_set in test_sets {
            let printed = self.run(&candidates, test_set)?;
            // An edit that only cuts a walk short lets the other counts be printed.
            let fewest = if printed[printed.len() - 1].has_ended_well { 1 } else { 2 };
            for (tally, printed) in tallies.iter_mut().zip(printed) {
                let right = test_set.right_counts(&printed).map(usize::from);
                if right.iter().sum::<usize>() >= fewest {
                    *tally = std::array::from_fn(|kind| tally[kind] + right[kind]);
                }
            }
        }
        let unedited = tallies[tallies.len() - 1];
        let mut improvements = Vec::new();
        for (edits, tally) in candidates.into_iter().zip(tallies) {
            let is_cured = |&kind: &RouteKind| {
                tally[kind as usize] == test_sets.len() && unedited[kind as usize] < test_sets.len()
            };
            let cured = stuck.map_or(RouteKind::ALL.into_iter().find(is_cured), |kind| {
                Some(kind).filter(is_cured)
            });
            let frees_it = stuck
                .is_none_or(|kind| tally[kind as usize] >= unedited[kind as usize] + FEWEST_GAINED);
            let [gain, before] = [tally, unedited].map(|it| it.iter().sum::<usize>());
            let does_no_harm = tally.iter().zip(unedited).all(|(&now, before)| now >= before);
            if does_no_harm && (cured.is_some() || (frees_it && gain >= before + FEWEST_GAINED)) {
                improvements.push((Reverse((cured.is_some(), gain)), Improvement { edits, cured }));
            }
        }
        improvements.sort_by_key(|(rank, _)| *rank);
        Ok(improvements.into_iter().map(|(_, improvement)| improvement).collect())
    }

    /// Returns a pace that fits the steps that the unedited program takes for a maze, if it answers any.
    pub fn fitted_pace(self, test_set: &TestSet) -> Result<Pace, Message> {
        let most = self.pace.steps(test_set) * 8;
        let rung = |halvings| SwitchSetting { rewrites: Vec::new(), steps: most >> halvings };
        let ladder: Vec<_> = (0..12_usize).rev().map(rung).collect();
        let printed = self.run_settings(&ladder, test_set)?;
        let answers =
            |it: &TrialOutput| printed_lines(&it.output).count().min(test_set.mazes.len());
        let most_answers = printed.iter().map(answers).max().unwrap_or(0);
        let enough = printed.iter().position(|it| most_answers > 0 && answers(it) == most_answers);
        let Some(enough) = enough else { return Ok(self.pace) };
        let for_a_maze =
            (ladder[enough].steps / most_answers * HEADROOM).clamp(self.pace.for_a_maze / 4, most);
        Ok(Pace { for_a_maze, ..self.pace })
    }
}
