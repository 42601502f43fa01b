//! Testing one program: build it, find an input that it fails on, shrink that, and explain it.

mod failure;
mod findings;
mod judge;
mod notes;
mod shrink;
mod testing;

pub use findings::{Failure, Findings};
pub use judge::Verdict;
pub use testing::{Options, Tests, test_program};
