//! Bytes to mazes and back: RON, and judge text in the many forms that people save it in.
//!
//! ```
//! use cornmaze::format::{read, to_judge_text};
//!
//! let reading = read(b"#S#\r\n#.#\r\n#E#\r\n")?;
//! assert!(reading.note.is_some());
//! assert_eq!(to_judge_text(&reading.document), "1\n3 3\n#S#\n#.#\n#E#\n");
//! # Ok::<(), cornmaze::format::ReadError>(())
//! ```

mod document;
pub(crate) mod encoding;

mod error;

mod foreign;

mod reading;
mod ron;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod writing;

pub use document::{Document, Entry};

pub use error::ReadError;
pub(crate) use reading::Decoded;
pub use reading::{Reading, read};
pub(crate) use source::{Origin, Source};
pub(crate) use writing::{Format, MAX_BYTES, TOO_LARGE, judge_text, sized_text};
pub use writing::{to_judge_text, to_ron};
