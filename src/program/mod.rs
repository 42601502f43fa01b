//! Testing one program: build it, find an input that it fails on, shrink that, and explain it.

mod failure;
mod findings;
mod judge;
mod notes;
mod remark;
mod shrink;
mod summary;
mod testing;
mod verdict;

pub use findings::{Failure, Findings};
pub use remark::Remark;
pub use summary::Summary;
pub use testing::{Options, Tests, test_program};
pub use verdict::Verdict;
