//! A whole class: finding its submissions, grading them, and reporting the grades.

pub mod alike;
mod assignment;
mod cache;
mod classmates;
mod collect;
mod file_names;
mod grade;
mod gradebook;
mod grader;
mod grading;
mod hand_in;
mod own_files;
mod pages;
mod plan;
mod remarks;
mod review;
mod roster;
#[cfg(test)]
mod samples;
mod sheet;
mod student;
mod table;

pub use assignment::{Assignment, Homework, Questions, holds_homework};
pub use collect::{Class, Download};
pub use grade::{Grade, Ruling, USUAL_POINTS, tally};
pub use gradebook::{Column, Filled, Gradebook};
pub use grading::{CLASS_SEED, mark_class};
pub use hand_in::{HandIn, Work};
pub use own_files::is_ours;
pub use pages::{check_feedback_folder, report, write_feedback};
pub use plan::Plan;
pub use review::{Review, match_key};
pub use roster::Roster;

pub use student::Student;
pub use table::{is_workbook, table};
