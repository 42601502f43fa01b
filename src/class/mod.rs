//! A whole class: finding its submissions, grading them, and reporting the grades.

mod assignment;
mod cache;
mod classmates;
mod collect;
mod grade;
mod grader;
mod grading;
mod hand_in;
mod own_files;
mod plan;
mod report;
mod review;
mod roster;
mod rows;
mod sheet;
mod student;
mod table;

pub use assignment::{Assignment, OwnMazes};
pub use collect::{Class, Download};
pub use grade::{Grade, Ruling, USUAL_POINTS, tally};
pub use grading::{CLASS_SEED, Marked, mark_class};
pub use hand_in::{HandIn, Work};
pub use own_files::is_ours;
pub use plan::Plan;
pub use report::{column_headings, report};
pub use review::{Review, match_key};
pub use roster::Roster;
pub use rows::read_rows;
pub use student::Student;
pub use table::table;
