//! Sharing out the points.

use std::ops::Range;

use crate::marking::suite::{SUITE, Topic};

const FULL_SCORE: usize = 100;

/// How a judge turns passed tests into points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// The package says nothing about points.
    Unscored,
    /// Each test is worth the same.
    ByTest,
    /// A subtask's points are earned only by passing all its tests.
    WholeSubtasks,
    /// Each test earns its share of its subtask's points.
    SharedSubtasks,
}

impl Scoring {
    pub fn has_subtasks(self) -> bool {
        matches!(self, Self::WholeSubtasks | Self::SharedSubtasks)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subtask {
    /// The subtask's topic in the suite. A teacher's own mazes have none.
    pub topic: Option<Topic>,
    pub points: usize,
    /// Indices into the problem's tests.
    pub tests: Range<usize>,
}

impl Subtask {
    /// The index of each test, and its share of the points.
    pub fn shares(&self) -> impl Iterator<Item = (usize, usize)> {
        self.tests.clone().zip(even_shares(self.points, self.tests.len()))
    }
}

/// Whole numbers that add up to `whole`. The larger ones come last.
fn even_shares(whole: usize, parts: usize) -> impl Iterator<Item = usize> {
    (0..parts).map(move |part| (whole + part) / parts)
}

/// The subtasks for the suite's groups, when those are in the order of their topics.
pub fn of_suite() -> Vec<Subtask> {
    let (mut subtasks, mut start) = (Vec::new(), 0);
    for topic in Topic::ALL {
        let end = start + SUITE.iter().filter(|group| group.topic == topic).count();
        let points = match topic {
            Topic::Small | Topic::Many => 30,
            Topic::LoopsAndRooms | Topic::Largest => 20,
        };
        subtasks.push(Subtask { topic: Some(topic), points, tests: start..end });
        start = end;
    }
    subtasks
}

/// A subtask for each test, up to as many as `grade` has groups. More tests than that share them.
pub fn of_own_tests(tests: usize) -> Vec<Subtask> {
    let count = tests.min(SUITE.len());
    let (mut subtasks, mut start) = (Vec::new(), 0);
    for (size, points) in even_shares(tests, count).zip(even_shares(FULL_SCORE, count)) {
        subtasks.push(Subtask { topic: None, points, tests: start..start + size });
        start += size;
    }
    subtasks
}

/// What a program earns, given whether it passed each test.
pub fn points_earned(scoring: Scoring, subtasks: &[Subtask], passed: &[bool]) -> Option<usize> {
    let earned = |subtask: &Subtask| -> usize {
        let (won, lost): (Vec<_>, Vec<_>) = subtask.shares().partition(|&(test, _)| passed[test]);
        if scoring == Scoring::WholeSubtasks && !lost.is_empty() {
            return 0;
        }
        won.iter().map(|(_, share)| share).sum()
    };
    scoring.has_subtasks().then(|| subtasks.iter().map(earned).sum())
}
