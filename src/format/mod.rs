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
pub(crate) mod embedded;
mod foreign;
mod library;
#[cfg(any(test, target_family = "wasm"))]
pub(crate) mod link;
mod reading;
mod refusal;
mod ron;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod writing;

pub use document::{Document, Entry};

pub(crate) use document::{BookWords, Found, JudgeSettings, Tracing};
pub(crate) use foreign::{Hints, Legend, Pixels, Symbol, distance, likely_frame, roles};
pub use library::{ReadError, Reading, read};
pub(crate) use reading::Decoded;
pub(crate) use refusal::{Cause, Refusal};
pub(crate) use ron::is_assignment;
pub(crate) use source::{Origin, Source};
pub(crate) use writing::{Format, Loss, MAX_BYTES, judge_text, sized_text};
pub use writing::{to_judge_text, to_ron};
