//! Homework in which each student has mazes of their own.

mod folder;
mod homework;
mod printing;
mod saved;
#[cfg(test)]
mod tests;

pub use folder::holds_homework;
pub use homework::{Homework, Questions};

use super::{Roster, Student};
use crate::maze::Maze;

#[derive(Clone, Debug)]
pub struct Assignment {
    pub sheets: Vec<OwnMazes>,
}

#[derive(Clone, Debug)]
pub struct OwnMazes {
    pub student: Student,
    pub mazes: Vec<Maze>,
}

impl Assignment {
    pub fn roster(&self) -> Roster {
        let students = self.sheets.iter().map(|sheet| sheet.student.clone()).collect();
        Roster { students, guess: None }
    }
}
