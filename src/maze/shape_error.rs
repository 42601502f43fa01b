use std::fmt;

use crate::language::{Fact, Message, message};

/// The longest side that a maze may have, in squares.
pub const MAX_SIDE: usize = 4096;

/// Why some rows do not make a grid. Rows and columns are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say what the variants and their fields are")]
pub enum ShapeError {
    Empty,
    TooLarge { width: usize, height: usize },
    Ragged { row: usize, found: usize, expected: usize },
    UnknownSquare { row: usize, col: usize, found: char },
}

impl Fact for ShapeError {
    fn message(&self) -> Message {
        match self {
            Self::Empty => message!("shape-empty"),
            Self::TooLarge { width, height } => {
                message!("shape-too-large", width, height, limit = MAX_SIDE)
            }
            Self::Ragged { row, found, expected } => message!("shape-ragged", row, found, expected),
            Self::UnknownSquare { row, col, found } => {
                message!("shape-unknown-square", row, column = col, found)
            }
        }
    }
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for ShapeError {}
