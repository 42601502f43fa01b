use super::{Assignment, Student};
use crate::testing::Options;

/// How a class is graded.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub options: &'a Options,
    /// With one, each student is marked on their own mazes.
    pub assignment: Option<&'a Assignment>,
    pub encoding: Option<crate::text::Encoding>,
}

/// The place of their sheet in `assignment`. A name will do only where numbers cannot tell.
pub fn sheet_of(assignment: &Assignment, student: &Student) -> Option<usize> {
    let is_theirs = |other: &Student| {
        if student.id.is_empty() || other.id.is_empty() {
            !student.name.is_empty() && other.name == student.name
        } else {
            other.id == student.id
        }
    };
    let mut places =
        (0..assignment.sheets.len()).filter(|&at| is_theirs(&assignment.sheets[at].student));
    places.next().filter(|_| places.next().is_none())
}
