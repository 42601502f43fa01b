//! A week's homework, from the roster to the gradebook.

pub mod collect;
mod file_names;
pub mod grading;
pub mod homework;
pub mod own_files;
pub mod returns;
pub mod review;
#[cfg(test)]
mod samples;
pub mod student;
