use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::gui::purpose::PathRequest;
use crate::language::{Language, say};

/// A missing dialog answers just as Cancel does, but faster than a person can.
const TOO_QUICK_FOR_A_PERSON: Duration = Duration::from_millis(600);

pub enum Choice {
    Path(PathBuf),
    Cancelled,
    /// This system has no dialog for files.
    Unavailable,
}

/// Shows the system's dialog, and waits for it.
pub fn choose_path(request: &PathRequest, language: Language) -> Choice {
    let mut dialog = rfd::FileDialog::new()
        .set_title(say!(language, request.title))
        .set_directory(&request.folder);
    for (name, extensions) in &request.kinds {
        dialog = dialog.add_filter(say!(language, name), extensions);
    }
    let started = Instant::now();
    let path = match &request.new_name {
        Some(name) => dialog.set_file_name(name).save_file(),
        None if request.wants_folder => dialog.pick_folder(),
        None => dialog.pick_file(),
    };
    match path {
        Some(path) => Choice::Path(path),
        None if started.elapsed() < TOO_QUICK_FOR_A_PERSON => Choice::Unavailable,
        None => Choice::Cancelled,
    }
}
