//! The files that someone handed in.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use walkdir::WalkDir;

use super::file;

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

/// The deepest folder that has all of `files` in or below it.
pub fn holding(files: &[impl AsRef<Path>]) -> PathBuf {
    let folders = files.first().into_iter().flat_map(|first| first.as_ref().ancestors().skip(1));
    let mut common = folders.filter(|it| files.iter().all(|file| file.as_ref().starts_with(it)));
    common.next().map(PathBuf::from).unwrap_or_default()
}

/// Reads file names that are not UTF-8, as an archive made on Windows leaves them.
#[derive(Clone, Copy)]
pub struct Names(&'static Encoding);

impl Names {
    /// One name is too short to tell its encoding from, so all are judged together.
    pub fn of<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Self {
        let parts = paths.into_iter().flatten().filter(|part| part.to_str().is_none());
        Self::of_bytes(&parts.map(OsStr::as_encoded_bytes).collect::<Vec<_>>())
    }

    /// For names that are not UTF-8.
    pub fn of_bytes(names: &[&[u8]]) -> Self {
        let text = names.join(&b' ');
        // Even all together may be few. Bytes that pair up as common Chinese characters get a hint.
        let is_chinese = |pair: &[u8]| matches!(pair, [0xB0..=0xD7, 0xA1..=0xFE]);
        let looks_chinese = text.split(u8::is_ascii).all(|run| run.chunks(2).all(is_chinese));
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&text, true);
        Self(detector.guess(looks_chinese.then_some(b"cn"), Utf8Detection::Deny))
    }

    pub fn decode(self, name: &[u8]) -> String {
        self.0.decode_without_bom_handling(name).0.into_owned()
    }

    /// A name or a relative path, for people.
    pub fn read(self, path: impl AsRef<Path>) -> String {
        let part = |part: &OsStr| match part.to_str() {
            Some(text) => text.to_owned(),
            None => self.decode(part.as_encoded_bytes()),
        };
        path.as_ref().iter().map(part).collect::<Vec<_>>().join("/")
    }

    /// The last part of a path.
    pub fn last(self, path: &Path) -> String {
        self.read(path.file_name().unwrap_or(path.as_os_str()))
    }
}
