//! One model of the problem, from which every format is written, and how its points are shared out.

use std::ops::Range;

use super::cases::TestFile;
use super::story::Story;
use crate::marking::suite::{SUITE, Topic};

const FULL_SCORE: usize = 100;

pub struct Problem {
    /// The title is on one line, as is the author.
    pub title: String,
    pub author: String,
    pub seconds: usize,
    /// The teacher's own story, which replaces the built-in one.
    pub story: Option<Story>,
    pub sample: TestFile,
    pub tests: Vec<TestFile>,
    pub scoring: Scoring,
    /// The list is empty unless the scoring has subtasks.
    pub subtasks: Vec<Subtask>,
}

impl Problem {
    pub const USUAL_TITLE: &str = "Corn Maze";
    pub const MEGABYTES: usize = 256;

    /// The tests with the numbers that judges show, from 1.
    pub fn numbered_tests(&self) -> impl Iterator<Item = (usize, &TestFile)> {
        (1..).zip(&self.tests)
    }

    /// The points out of 100, given whether each test was passed. It is `None` if the package sets no points.
    pub fn points_earned(&self, passed: &[bool]) -> Option<usize> {
        let earned = |subtask: &Subtask| -> usize {
            if self.scoring == Scoring::WholeSubtasks
                && passed[subtask.tests.clone()].contains(&false)
            {
                return 0;
            }
            subtask.shares().filter(|&(test, _)| passed[test]).map(|(_, share)| share).sum()
        };
        self.scoring.has_subtasks().then(|| self.subtasks.iter().map(earned).sum())
    }
}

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
pub fn suite_subtasks() -> Vec<Subtask> {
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
pub fn own_subtasks(tests: usize) -> Vec<Subtask> {
    let count = tests.min(SUITE.len());
    let (mut subtasks, mut start) = (Vec::new(), 0);
    for (size, points) in even_shares(tests, count).zip(even_shares(FULL_SCORE, count)) {
        subtasks.push(Subtask { topic: None, points, tests: start..start + size });
        start += size;
    }
    subtasks
}
