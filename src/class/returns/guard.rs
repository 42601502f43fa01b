//! Where a class's results may be written. Both faces ask before they write.

use std::path::{Path, PathBuf};

use super::pages::is_zip;
use crate::class::homework::Inputs;
use crate::class::own_files::{is_ours, is_workbook};
use crate::disk::file;
use crate::language::{Message, message};

#[derive(Clone, Copy, Debug)]
pub enum ReturnKind<'a> {
    GradesFile,
    Report,
    Feedback,
    /// A filled-in copy of this gradebook.
    Gradebook(&'a Path),
}

/// Refuses a place that would lose a file, or from which the next grading would take a student.
pub fn check_place(kind: ReturnKind, path: &Path, inputs: &Inputs) -> Result<(), Message> {
    if file::is_standard_stream(path) {
        return Ok(());
    }
    let mut read: Vec<_> = inputs.files.iter().chain(&inputs.work).map(PathBuf::as_path).collect();
    match kind {
        ReturnKind::Gradebook(_) if is_workbook(path) => {
            return Err(file::cannot_write(path, message!("gradebook-stays-csv")));
        }
        ReturnKind::Gradebook(original) => read.push(original),
        ReturnKind::Feedback if path.exists() && !path.is_dir() && !is_zip(path) => {
            return Err(file::cannot_write(path, message!("disk-file-has-name")));
        }
        // A zip may be a download, which cannot be made again.
        ReturnKind::Feedback if path.is_file() && !is_ours(path) => {
            return Err(file::cannot_write(path, message!("feedback-not-ours")));
        }
        _ => {}
    }
    file::check_distinct(&[path], &read)?;

    if !inputs.work.iter().any(|work| file::is_inside(path, work)) {
        return Ok(());
    }
    // Grading passes over our grades file and our report, so those may lie among the work.
    if !matches!(kind, ReturnKind::GradesFile | ReturnKind::Report) {
        return Err(file::cannot_write(path, message!("save-among-work")));
    }
    if path.exists() && !is_ours(path) {
        return Err(message!("grade-may-be-work", file = path));
    }
    Ok(())
}
