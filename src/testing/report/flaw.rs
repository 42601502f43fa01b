//! The mistakes that only a program can make. Each is named only after a probe has confirmed it.

use crate::language::{Fact, Message, facts, message};
use crate::marking::Mistake;
use crate::maze::Direction;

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

/// A direction as it is seen on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct PageDirection(#[serde(with = "DirectionNames")] pub Direction);

#[derive(serde::Serialize, serde::Deserialize)]
#[serde(remote = "Direction")]
enum DirectionNames {
    North,
    East,
    South,
    West,
}

impl Fact for PageDirection {
    fn message(&self) -> Message {
        match self.0 {
            Direction::North => message!("cause-step-up"),
            Direction::East => message!("cause-step-right"),
            Direction::South => message!("cause-step-down"),
            Direction::West => message!("cause-step-left"),
        }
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
            Self::Program(flaw) => flaw.name(),
        }
    }
}

impl Flaw {
    pub fn id(self) -> &'static str {
        match self {
            Self::CountLineUnread => "count-line-unread",
            Self::OneMazeOnly => "one-maze-only",
            Self::TooManyMazes { .. } => "too-many-mazes",
            Self::NumberMissing => "number-missing",
            Self::ExtraOutput => "extra-output",
            Self::OpensAFile => "opens-a-file",
            Self::WaitsForKey => "waits-for-key",
            Self::NotReset => "not-reset",
            Self::MissingDirection { .. } => "missing-direction",
            Self::WrapsAround => "wraps-around",
            Self::WidthHeightSwapped => "width-height-swapped",
            Self::PreviousMaze => Mistake::PreviousMaze.id(),
        }
    }

    fn name(self) -> Message {
        match self {
            Self::CountLineUnread => message!("mistake-count-line-unread"),
            Self::OneMazeOnly => message!("mistake-one-maze-only"),
            Self::TooManyMazes { .. } => message!("mistake-too-many-mazes"),
            Self::NumberMissing => message!("mistake-number-missing"),
            Self::ExtraOutput => message!("mistake-extra-output"),
            Self::OpensAFile => message!("mistake-opens-a-file"),
            Self::WaitsForKey => message!("mistake-waits-for-key"),
            Self::NotReset => message!("mistake-not-reset"),
            Self::MissingDirection { .. } => message!("mistake-missing-direction"),
            Self::WrapsAround => message!("mistake-wraps-around"),
            Self::WidthHeightSwapped => message!("mistake-width-height-swapped"),
            Self::PreviousMaze => Mistake::PreviousMaze.message(),
        }
    }

    pub fn explanation(self) -> Message {
        match self {
            Self::CountLineUnread => message!("mistake-count-line-unread-why"),
            Self::OneMazeOnly => message!("mistake-one-maze-only-why"),
            Self::TooManyMazes { most } => message!("mistake-too-many-mazes-why", most),
            Self::NumberMissing => message!("mistake-number-missing-why"),
            Self::ExtraOutput => message!("mistake-extra-output-why"),
            Self::OpensAFile => message!("mistake-opens-a-file-why"),
            Self::WaitsForKey => message!("mistake-waits-for-key-why"),
            Self::NotReset => message!("mistake-not-reset-why"),
            Self::MissingDirection { step } => message!("mistake-missing-direction-why", step),
            Self::WrapsAround => message!("mistake-wraps-around-why"),
            Self::WidthHeightSwapped => message!("mistake-width-height-swapped-why"),
            Self::PreviousMaze => message!("mistake-previous-squares-why"),
        }
    }
}
