//! Why some bytes were refused.

use crate::language::{Fact, Message, facts, message};
use crate::maze::ShapeError;
use crate::text::Guess;

/// Why some bytes were refused, and where. Lines and columns are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub cause: Cause,
    /// A wrong guess at the encoding may be the real cause.
    pub guess: Option<Guess>,
}

impl Refusal {
    pub fn new(cause: impl Into<Cause>) -> Self {
        Self { line: None, column: None, cause: cause.into(), guess: None }
    }

    pub fn at(line: usize, cause: impl Into<Cause>) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    pub fn in_column(self, column: usize) -> Self {
        Self { column: Some(column), ..self }
    }

    /// The cause in words, without its place.
    pub(super) fn explanation(&self) -> Message {
        Message::clauses([self.cause.message()].into_iter().chain(self.guess.map(Message::from)))
    }
}

impl Fact for Refusal {
    fn message(&self) -> Message {
        placed(self.line, self.column, self.explanation())
    }
}

pub(super) fn placed(line: Option<usize>, column: Option<usize>, cause: Message) -> Message {
    match (line, column) {
        (Some(line), Some(column)) => message!("read-at-column", line, column, cause),
        (Some(line), None) => message!("read-at-line", line, cause),
        _ => cause,
    }
}

facts! {
    /// Why some bytes are not mazes. Only what code acts on or shares has a variant of its own.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Cause {
        TooLarge => "read-too-large",
        NoMaze => "read-no-maze",
        UnknownSquareInMaze { found: char, maze: usize } => "read-unknown-square-in-maze",
        RonSyntax { detail: Message } => "read-ron-syntax",
        RonWithoutMazes => "read-ron-no-mazes",
        NewerVersion { version: u64, known: u64 } => "read-ron-newer",
        /// A legend or a grid from the user would settle it.
        Question { error: Message } => "just-the-error",
        Other { error: Message } => "just-the-error",
    }
}

impl Cause {
    pub fn is_question(&self) -> bool {
        matches!(self, Self::Question { .. })
    }
}

impl From<Message> for Cause {
    fn from(error: Message) -> Self {
        Self::Other { error }
    }
}

impl From<ShapeError> for Cause {
    fn from(error: ShapeError) -> Self {
        error.message().into()
    }
}

impl Cause {
    /// Says in our own words what the parser of RON found wrong.
    pub(crate) fn of_ron(error: &ron::Error) -> Self {
        use ron::Error;
        let expected = |symbol: char| message!("ron-expected", symbol);
        let detail = match error {
            Error::ExpectedArray => expected('['),
            Error::ExpectedArrayEnd => expected(']'),
            Error::ExpectedComma => expected(','),
            Error::ExpectedMapColon => expected(':'),
            Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => expected('('),
            Error::ExpectedStructLikeEnd => expected(')'),
            Error::ExpectedString | Error::ExpectedStringEnd => message!("ron-expected-quotes"),
            Error::ExpectedInteger | Error::IntegerOutOfBounds => message!("ron-expected-number"),
            Error::MissingStructField { field, .. } => message!("ron-field-missing", field),
            Error::DuplicateStructField { field, .. } => message!("ron-field-repeated", field),
            Error::ExceededRecursionLimit => message!("ron-too-deep"),
            _ => message!("ron-unexpected"),
        };
        Self::RonSyntax { detail }
    }
}
