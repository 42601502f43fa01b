//! A homework: what was set and for whom, and the folder that keeps it with all that is handed in.

mod assignment;
mod details;
mod folder;
mod handed_in;
mod printing;
mod saved;
mod setting;
#[cfg(test)]
mod tests;
mod writing;

pub use assignment::{Assignment, HomeworkKind, Printing};
pub use details::{Details, Due, TestLimits};
pub use folder::{
    ClassFiles, Homework, Inputs, earlier_homework, folder_of, holds_homework, read_roster,
};
pub use setting::{Questions, USUAL_LOOPS};
