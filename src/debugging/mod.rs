//! Why a program fails: its own walks, its named mistake, its suspect lines, and the edits that mend it.

mod debuggee;
mod edits;
mod explaining;
mod mending;
mod messages;
mod probes;
mod prompt_verdict;
mod ranking;
mod sanitizer;
mod specimen;
mod suspects;
mod switchboard;
mod walks;

#[cfg(feature = "gui")]
pub use explaining::Explained;
pub use explaining::{explain, maze_to_follow};
pub use prompt_verdict::test_programs;
#[cfg(feature = "gui")]
pub use specimen::{Outing, Specimen};
