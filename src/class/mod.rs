//! A whole class: finding its submissions, grading them, and reporting the grades.

mod grade;
mod grading;
mod own_files;
mod report;
mod sheet;
mod table;

pub use grade::{Grade, tally};
pub use grading::{CLASS_SEED, Class, grade_class};
pub use own_files::is_ours;
pub use report::{column_headings, report};
pub use table::table;
