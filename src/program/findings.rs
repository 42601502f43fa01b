use super::Verdict;
use crate::marking::Diagnosis;
use crate::maze::Maze;

/// An input that a fresh run failed on.
#[derive(Clone, Debug)]
pub struct Failure {
    pub mazes: Vec<Maze>,
    pub expected: String,
    pub output: String,
    /// The index of the maze to look at.
    pub culprit: usize,
    pub diagnosis: Diagnosis,
}

#[derive(Clone, Debug)]
pub struct Findings {
    pub verdict: Verdict,
    /// One sentence, without its capital and full stop.
    pub summary: String,
    pub failure: Option<Failure>,
    /// The compiler's words, or what the program wrote to standard error.
    pub messages: String,
    /// How it was built.
    pub recipe: String,
    pub notes: Vec<String>,
    pub mazes_passed: usize,
}

impl Findings {
    pub fn new(verdict: Verdict, summary: impl Into<String>) -> Self {
        let (messages, recipe) = Default::default();
        Self {
            verdict,
            summary: summary.into(),
            failure: None,
            messages,
            recipe,
            notes: Vec::new(),
            mazes_passed: 0,
        }
    }

    pub fn diagnosis(&self) -> Vec<&'static str> {
        self.failure.as_ref().map(|failure| failure.diagnosis.ids()).unwrap_or_default()
    }

    /// Why the numbers are wrong, if they are.
    pub fn explanation(&self) -> Vec<String> {
        self.failure
            .iter()
            .filter(|_| self.verdict == Verdict::WrongAnswer)
            .flat_map(|failure| failure.diagnosis.sentences())
            .collect()
    }
}
