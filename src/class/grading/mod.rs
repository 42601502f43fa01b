//! From hand-ins to grades. Both faces call [`grade_class`].
//!
//! Marking gives results, which a homework saves. The teacher's rubric and decisions then make
//! grades of them, without running anything.

mod cache;
mod contents;
mod grade;
mod graded;
mod grader;
mod loose_ends;
mod own_sheets;
mod pipeline;
mod programs;
mod results;
mod score;
mod sheet;
pub mod similarity;
#[cfg(test)]
mod tests;
mod wrong_key;

pub use grade::{Grade, WrongMaze, head_count, tally};
pub use graded::GradedClass;
pub use pipeline::{GradingError, GradingEvent, GradingRequest, Reuse, grade_class};
pub use score::{named_mistakes, two_places};
