//! The files that someone handed in.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use sha1_smol::Sha1;
use walkdir::WalkDir;

use super::file;
use crate::text::{Encoding, Guess, decode};

const DEEPEST_FOLDER: usize = 12;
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

/// Whether it is neither hidden nor clutter.
pub fn is_wanted(path: &Path) -> bool {
    let name = file::name(path);
    !name.starts_with(['.', '~']) && !CLUTTER.contains(&name.as_str())
}

pub fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let paths = folder.read_dir()?.flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = paths.filter(|path| is_wanted(path)).collect();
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

/// The deepest folder that has all of `files` in or below it.
pub fn holding(files: &[impl AsRef<Path>]) -> PathBuf {
    let folders = files.first().into_iter().flat_map(|first| first.as_ref().ancestors().skip(1));
    let mut common = folders.filter(|it| files.iter().all(|file| file.as_ref().starts_with(it)));
    common.next().map(PathBuf::from).unwrap_or_default()
}

/// Reads file names that are not UTF-8, as an archive made on Windows leaves them.
#[derive(Clone, Copy)]
pub struct Names {
    encoding: Encoding,
    pub guess: Option<Guess>,
}

impl Names {
    /// One name is too short to tell its encoding from, so all are decoded together.
    pub fn of<'a>(paths: impl IntoIterator<Item = &'a Path>, chosen: Option<Encoding>) -> Self {
        let parts = paths.into_iter().flatten().filter(|part| part.to_str().is_none());
        let all = decode(Vec::from_iter(parts.map(OsStr::as_encoded_bytes)).join(&b' '), chosen);
        Self { encoding: all.encoding, guess: all.guess }
    }

    /// A name or a relative path, for people.
    pub fn read(self, path: impl AsRef<Path>) -> String {
        let parts = path.as_ref().iter().map(OsStr::as_encoded_bytes);
        Vec::from_iter(parts.map(|part| decode(part, Some(self.encoding)).text)).join("/")
    }

    /// The last part of a path.
    pub fn last(self, path: &Path) -> String {
        self.read(path.file_name().unwrap_or(path.as_os_str()))
    }
}

/// A short text that changes whenever anything that was added to it does.
#[derive(Default)]
pub struct Digest(Sha1);

impl Digest {
    pub fn add(&mut self, part: impl AsRef<[u8]>) {
        self.0.update(&part.as_ref().len().to_le_bytes());
        self.0.update(part.as_ref());
    }

    /// Adds its name below `top`, and what it holds.
    pub fn add_file(&mut self, path: &Path, top: &Path) -> Option<()> {
        self.add(path.strip_prefix(top).unwrap_or(path).as_os_str().as_encoded_bytes());
        self.add(file::load(path).ok()?);
        Some(())
    }

    pub fn finish(self) -> String {
        self.0.digest().to_string()
    }
}
