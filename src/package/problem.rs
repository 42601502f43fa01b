//! One model of the problem, from which every format is written.

use super::cases::TestFile;
use super::story::Story;
use super::subtasks::{self, Scoring, Subtask};
use crate::format::Entry;
use crate::language::{Language, Message};
use crate::picture::portable_png;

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
    pub const MEGABYTES: usize = 256;

    /// The tests with the numbers that judges show, from 1.
    pub fn numbered_tests(&self) -> impl Iterator<Item = (usize, &TestFile)> {
        (1..).zip(&self.tests)
    }

    /// A PNG of the three walks through the sample's first maze.
    pub fn picture(&self, language: Language) -> Result<Vec<u8>, Message> {
        portable_png(&[Entry::from(self.sample.mazes[0].maze.clone())], language)
    }

    /// The points out of 100, given whether each test was passed. It is `None` if the package sets no points.
    pub fn points_earned(&self, passed: &[bool]) -> Option<usize> {
        subtasks::points_earned(self.scoring, &self.subtasks, passed)
    }
}
