//! The list of a class, as schools write it.

use super::Student;

#[derive(Clone, Debug, Default)]
pub struct Roster {
    pub students: Vec<Student>,
}
