use std::path::PathBuf;

use super::Student;
use crate::language::Message;

/// One student's part of a download, or a student on the roster who has no part.
#[derive(Clone, Debug)]
pub struct HandIn {
    /// What the download calls them. It is unique in a class, and the same each time.
    pub label: String,
    /// From the roster if they were matched to it, with the download's aliases added.
    pub student: Student,
    /// Their place in the roster.
    pub roster_index: Option<usize>,
    pub is_late: bool,
    pub work: Work,
    /// Why a person must decide whose work this is.
    pub doubt: Option<Message>,
    /// Clauses about how it was collected, such as that an earlier attempt was left out.
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug)]
pub enum Work {
    /// A file, or a folder of files under their own names.
    Files(PathBuf),
    Missing,
    /// Why a person must look at it, as when an archive cannot be opened.
    Unopened(Message),
}
