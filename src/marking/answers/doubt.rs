//! Where a sheet can be read in two ways.

use crate::language::{Fact, Message, message};

const MOST_LINES_NAMED: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    AnswerOrNot,
    SkippedHere,
    TooMany { answers: usize, mazes: usize },
    Twice { maze: usize },
    HeaderOrNot,
    HeadingOrTitle,
    NumberingOrCounts,
    Grouping,
}

/// What a person must decide, and about which lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub question: Question,
    pub lines: Vec<usize>,
}

impl Doubt {
    pub(super) fn new(question: Question, lines: impl IntoIterator<Item = usize>) -> Self {
        Self { question, lines: lines.into_iter().take(MOST_LINES_NAMED).collect() }
    }
}

impl Fact for Doubt {
    fn message(&self) -> Message {
        let question = match self.question {
            Question::AnswerOrNot => message!("doubt-answer-or-not"),
            Question::SkippedHere => message!("doubt-skipped-here"),
            Question::TooMany { answers, mazes } => message!("doubt-too-many", answers, mazes),
            Question::Twice { maze } => message!("doubt-twice", maze),
            Question::HeaderOrNot => message!("doubt-header-or-not"),
            Question::HeadingOrTitle => message!("doubt-heading-or-title"),
            Question::NumberingOrCounts => message!("doubt-numbering-or-counts"),
            Question::Grouping => message!("doubt-grouping"),
        };
        message!("doubt-at", count = self.lines.len(), lines = self.lines, question)
    }
}
