use super::{Remark, Summary, Suspect, Verdict};
use crate::language::Message;
use crate::marking::{Diagnosis, Mistake};
use crate::maze::Maze;
use crate::runner::{BuiltWith, SourceFile};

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
    pub summary: Summary,
    pub failure: Option<Failure>,
    /// The compiler's words, or what the program wrote to standard error.
    pub messages: String,
    pub recipe: Option<BuiltWith>,
    pub notes: Vec<Remark>,
    pub mazes_passed: usize,
    /// The main file first. An executable, a command and a sheet have none.
    pub sources: Vec<SourceFile>,
    /// The best first.
    pub suspects: Vec<Suspect>,
}

impl Findings {
    pub fn new(verdict: Verdict, summary: Summary) -> Self {
        Self {
            verdict,
            summary,
            failure: None,
            messages: String::new(),
            recipe: None,
            notes: Vec::new(),
            mazes_passed: 0,
            sources: Vec::new(),
            suspects: Vec::new(),
        }
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        self.failure.as_ref().map(|failure| failure.diagnosis.mistakes()).unwrap_or_default()
    }

    /// The ids of the mistakes.
    pub fn diagnosis(&self) -> Vec<&'static str> {
        self.mistakes().into_iter().map(Mistake::id).collect()
    }

    /// Why the numbers are wrong, if they are.
    pub fn explanation(&self) -> Vec<Message> {
        self.failure
            .iter()
            .filter(|_| self.verdict == Verdict::WrongAnswer)
            .flat_map(|failure| failure.diagnosis.sentences())
            .collect()
    }
}
