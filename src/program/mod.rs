//! Testing one program: build it, find an input that it fails on, shrink that, and explain it.

mod attempt;
mod failure;
mod findings;
mod flaw;
mod judge;
mod marks;
mod notes;
mod options;
mod probes;
mod rehearsal;
mod remark;
mod search;
mod shrink;
mod simpler;
mod summary;
mod suspect;
mod suspects;
mod testing;
mod verdict;

pub use findings::{Failure, Findings};
pub use marks::Marks;
pub use options::{Options, Tests, USUAL_HINT_TIME, USUAL_MOST_MAZES};
pub use rehearsal::{Rehearsal, rehearse};
pub use remark::Remark;
pub use summary::Summary;
pub use suspect::{Evidence, Quote, Suspect};
pub use testing::{Judged, judge_programs, test_programs};
pub use verdict::Verdict;
