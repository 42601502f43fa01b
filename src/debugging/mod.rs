//! Why a program fails: its named mistake, its suspect lines, and the edits that mend it.

mod debuggee;
mod edits;
mod explaining;
mod mending;
mod probes;
mod suspects;
mod switchboard;

pub use explaining::{explain, test_programs};
