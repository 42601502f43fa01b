//! From hand-ins to grades. Both faces call [`grade_class`].

mod cache;
mod grade;
mod grader;
mod own_sheets;
mod pipeline;
mod programs;
mod request;
mod sheet;
pub mod similarity;

pub use grade::{Grade, USUAL_POINTS, apply_review, tally};
pub use pipeline::{GradedClass, GradingEvent, grade_class};
pub use request::{CLASS_SEED, ClassFiles, GradingRequest};
