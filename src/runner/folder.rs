//! The files that someone handed in.

use std::path::{Path, PathBuf};

use crate::format::file;

const DEEPEST_FOLDER: usize = 6;
const MOST_FILES_A_STUDENT: usize = 500;

/// What tools and archives leave behind.
const CLUTTER: [&str; 11] = [
    "CMakeFiles",
    "build",
    "x64",
    "__MACOSX",
    "__pycache__",
    "Thumbs.db",
    "desktop.ini",
    "target",
    "cmake-build-debug",
    "venv",
    "node_modules",
];

pub fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let is_wanted = |path: &PathBuf| {
        !file::name(path).starts_with(['.', '~']) && !CLUTTER.contains(&file::name(path).as_str())
    };
    let mut paths: Vec<_> =
        folder.read_dir()?.flatten().map(|entry| entry.path()).filter(is_wanted).collect();
    paths.sort();
    Ok(paths)
}

/// Links are not followed: one could lead to another student's work, or to the teacher's files.
pub fn files_under(path: &Path) -> Vec<PathBuf> {
    let (mut files, mut pending) = (Vec::new(), vec![(path.to_owned(), 0)]);
    while let Some((path, depth)) = pending.pop().filter(|_| files.len() < MOST_FILES_A_STUDENT) {
        if path.is_symlink() {
            continue;
        }
        if path.is_file() {
            files.push(path);
        } else if depth < DEEPEST_FOLDER {
            pending.extend(
                entries(&path).unwrap_or_default().into_iter().map(|inner| (inner, depth + 1)),
            );
        }
    }
    files
}

pub fn written(path: &Path) -> Option<std::time::SystemTime> {
    path.metadata().and_then(|about| about.modified()).ok()
}
