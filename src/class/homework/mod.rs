//! Homework in which each student has mazes of their own.

mod folder;
mod printing;
mod saved;
mod setting;
#[cfg(test)]
mod tests;

pub use folder::holds_homework;
pub use setting::{Homework, Questions};

use super::student::{Roster, Student};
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
        Roster::of(self.sheets.iter().map(|sheet| sheet.student.clone()).collect())
    }
}
