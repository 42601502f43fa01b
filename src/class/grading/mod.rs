//! From hand-ins to grades. Both faces call [`grade_class`].

mod cache;
mod contents;
mod grade;
mod grader;
mod loose_ends;
mod own_sheets;
mod pipeline;
mod programs;
mod request;
mod sheet;
pub mod similarity;
#[cfg(test)]
mod tests;
mod wrong_key;

pub use grade::{Grade, USUAL_POINTS, apply_review, tally};
pub use pipeline::{GradedClass, GradingEvent, grade_class};
pub use request::{CLASS_SEED, ClassFiles, GradingError, GradingRequest};
