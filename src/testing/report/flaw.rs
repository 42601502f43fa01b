//! The mistakes that only a program can make. Each is named only after a probe has confirmed it.

use crate::language::{Fact, Message, facts, message};
use crate::marking::Mistake;

facts! {
    /// Its message is a clause for the headline.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    pub enum Flaw {
        CountLineUnread => "cause-count-line-unread",
        OneMazeOnly => "cause-one-maze-only",
        TooManyMazes { most: usize } => "cause-too-many-mazes",
        NumberMissing => "cause-number-missing",
        ExtraOutput => "cause-extra-output",
        OpensAFile => "cause-opens-a-file",
        WaitsForKey => "cause-waits-for-key",
        NotReset => "cause-not-reset",
        MissingDirection { step: PageDirection } => "cause-missing-direction",
        WrapsAround => "cause-wraps-around",
        WidthHeightSwapped => "cause-width-height-swapped",
        PreviousMaze => "cause-previous-maze",
    }
}

facts! {
    /// A direction as it is seen on the page.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    pub enum PageDirection {
        Up => "step-up",
        Right => "step-right",
        Down => "step-down",
        Left => "step-left",
    }
}

/// A mistake of either kind. Its message is its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamedMistake {
    Counting(Mistake),
    Program(Flaw),
}

impl NamedMistake {
    pub fn id(self) -> &'static str {
        match self {
            Self::Counting(mistake) => mistake.id(),
            Self::Program(flaw) => flaw.id(),
        }
    }

    pub fn explanation(self) -> Message {
        match self {
            Self::Counting(mistake) => mistake.explanation(),
            Self::Program(flaw) => flaw.explanation(),
        }
    }

    /// Returns a clause for the headline.
    pub fn cause(self) -> Message {
        match self {
            Self::Counting(mistake) => mistake.cause(),
            Self::Program(flaw) => flaw.message(),
        }
    }
}

impl Fact for NamedMistake {
    fn message(&self) -> Message {
        match self {
            Self::Counting(mistake) => mistake.message(),
            Self::Program(flaw) => flaw.message().with_id(format!("mistake-{}", flaw.id())),
        }
    }
}

impl Flaw {
    pub fn id(self) -> &'static str {
        self.message().id_after("cause-")
    }

    pub fn explanation(self) -> Message {
        match self {
            Self::PreviousMaze => message!("mistake-previous-squares-why"),
            _ => self.message().with_id(format!("mistake-{}-why", self.id())),
        }
    }
}
