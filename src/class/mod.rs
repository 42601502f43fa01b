//! A whole class: finding its submissions, grading them, and reporting the grades.

mod grade;
mod grading;
pub mod report;

pub use grade::Grade;
pub use grading::{CLASS_SEED, Class, grade_class};
