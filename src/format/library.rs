//! Reading as the library's users see it, with English in place of typed facts.

use std::fmt;

use super::refusal::placed;
use super::{Decoded, Document, Refusal};
use crate::language::Fact;

/// Why some bytes were refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, counted from 1.
    pub line: Option<usize>,
    /// The column at fault, counted from 1.
    pub column: Option<usize>,
    /// The cause, worded for people. Its wording may change between releases.
    pub cause: String,
    /// The mazes that could be read all the same. There may be none.
    pub salvaged: Document,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        placed(self.line, self.column, self.cause.message()).fmt(f)
    }
}

impl std::error::Error for ReadError {}

/// A document, and how it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The document, which has at least one maze.
    pub document: Document,
    /// The note says how the file was read, if a judge would not have taken it or something was left out.
    pub note: Option<String>,
}

/// Reads mazes. The content decides the format.
///
/// # Errors
/// If the bytes are ambiguous, damaged, beyond a limit, or hold no maze.
#[allow(clippy::result_large_err, reason = "the error holds a document, as the success does")]
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    let mut document = Document::default();
    match Decoded::of(bytes, None).and_then(|file| file.read_into(&mut document)) {
        Ok(source) => Ok(Reading { document, note: source.note.map(|note| note.to_string()) }),
        Err(refusal @ Refusal { line, column, .. }) => {
            let cause = refusal.explanation().to_string();
            Err(ReadError { line, column, cause, salvaged: document })
        }
    }
}
