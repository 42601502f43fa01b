//! The files that someone handed in.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::file;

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

fn is_wanted(path: &Path) -> bool {
    let name = file::name(path);
    !name.starts_with(['.', '~']) && !CLUTTER.contains(&name.as_str())
}

pub fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths: Vec<_> = folder
        .read_dir()?
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| is_wanted(path))
        .collect();
    paths.sort();
    Ok(paths)
}

/// Links are not followed: one could lead to another student's work, or to the teacher's files.
pub fn files_under(path: &Path) -> Vec<PathBuf> {
    let walk =
        WalkDir::new(path).follow_root_links(false).max_depth(DEEPEST_FOLDER).sort_by_file_name();
    let entries =
        walk.into_iter().filter_entry(|entry| entry.depth() == 0 || is_wanted(entry.path()));
    let files = entries.flatten().filter(|entry| entry.file_type().is_file());
    files.take(MOST_FILES_A_STUDENT).map(walkdir::DirEntry::into_path).collect()
}

pub fn written(path: &Path) -> Option<std::time::SystemTime> {
    path.metadata().and_then(|about| about.modified()).ok()
}
