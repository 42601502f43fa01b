//! The inputs that edits are sifted with.

use crate::debugging::switchboard::TrialOutput;
use crate::format::judge_text;
use crate::marking::{answer_text, suite};
use crate::maze::Maze;
use crate::testing::{first_difference, printed_lines};

const FOR_A_RIGHT_COUNT: usize = 4;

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

    pub fn squares(&self) -> usize {
        self.mazes.iter().map(|maze| maze.width() * maze.height()).sum()
    }

    pub fn is_passed(&self, printed: &TrialOutput) -> bool {
        printed.has_ended_well && first_difference(&self.expected, &printed.output).is_none()
    }

    /// Returns the first maze that was not answered rightly, as a test set of its own.
    pub fn first_missed(&self, printed: &TrialOutput) -> Option<Self> {
        let index = first_difference(&self.expected, &printed.output)?;
        Some(Self::new(self.mazes.get(index..=index)?))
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
