//! Homework in which each student has mazes of their own.

mod saved;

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
        Roster { students: self.sheets.iter().map(|sheet| sheet.student.clone()).collect() }
    }
}
