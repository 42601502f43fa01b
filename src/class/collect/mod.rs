//! From a platform's download to one hand-in for each student.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{HandIn, Roster, Student, Work, is_ours};
use crate::disk::file;
use crate::disk::folder::{self, Names};
use crate::language::{Message, message};
use crate::runner::Task;

/// Where a class's work is, and what is known of the class.
#[derive(Clone, Copy)]
pub struct Download<'a> {
    /// A folder, an archive or a form's export.
    pub path: &'a Path,
    /// The teacher's own files, which may lie among the submissions.
    pub others: &'a [&'a Path],
    pub roster: Option<&'a Roster>,
    /// What the teacher has decided: for a hand-in's label, a student's id, or name if they have none.
    pub matches: &'a BTreeMap<String, String>,
}

/// What was unpacked for it is removed when it is dropped.
pub struct Class {
    /// A clause that says which layout was recognised.
    pub layout: Message,
    pub hand_ins: Vec<HandIn>,
    /// How the names of their files are read.
    pub names: Names,
}

impl Class {
    pub fn open(Download { path, others, .. }: Download, _task: &Task) -> Result<Self, Message> {
        let mut paths = folder::entries(path)
            .map_err(|cause| message!("class-unreadable", folder = path, cause))?;
        paths.retain(|path| !others.iter().any(|other| file::same(path, other)));
        paths.retain(|path| !(path.is_file() && is_ours(path)));
        if paths.is_empty() {
            return Err(message!("class-empty", folder = path));
        }
        let files: Vec<_> = paths.iter().flat_map(|path| folder::files_under(path)).collect();
        let names = Names::of(paths.iter().chain(&files).map(PathBuf::as_path));
        let hand_in = |path: &PathBuf| {
            let namesakes = paths.iter().filter(|other| other.file_stem() == path.file_stem());
            let label = match path.file_stem() {
                Some(stem) if !path.is_dir() && namesakes.count() == 1 => names.read(stem),
                _ => names.last(path),
            };
            HandIn {
                label,
                student: Student::default(),
                roster_index: None,
                is_late: false,
                work: Work::Files(path.clone()),
                doubt: None,
                notes: Vec::new(),
            }
        };
        Ok(Self { layout: "".into(), hand_ins: paths.iter().map(hand_in).collect(), names })
    }
}
