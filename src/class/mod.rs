//! A whole class: finding its submissions, grading them, and reporting the grades.

mod assignment;
mod collect;
mod grade;
mod grading;
mod hand_in;
mod own_files;
mod report;
mod roster;
mod rows;
mod sheet;
mod student;
mod table;

pub use assignment::{Assignment, OwnMazes};
pub use collect::{Class, Download};
pub use grade::{Grade, Marks, Ruling, USUAL_POINTS, tally};
pub use grading::{CLASS_SEED, Marked, Plan, mark_class};
pub use hand_in::{HandIn, Work};
pub use own_files::is_ours;
pub use report::{column_headings, report};
pub use roster::Roster;
pub use rows::read_rows;
pub use student::Student;
pub use table::table;
