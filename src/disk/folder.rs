//! The files that someone handed in.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{BufRead as _, BufReader};
use std::path::{Path, PathBuf};

use sha1_smol::Sha1;
use walkdir::WalkDir;

use super::file;
use crate::text::is_among;
use crate::text::{Encoding, Guess, decode};

/// What tools and archives leave behind. No one's own work is in them.
const CLUTTER: &str =
    "CMakeFiles _deps __MACOSX __pycache__ Thumbs.db desktop.ini node_modules site-packages";
/// Tools fill these folders too, but some students keep their source there.
const OUTPUT_FOLDERS: &str = "build x64 target cmake-build-debug venv";
/// The endings of source in C, C++, Java, Python and Rust.
pub const SOURCE_ENDINGS: [&str; 5] = ["c", "cpp cc cxx c++ cp", "java", "py py3", "rs"];
pub const HEADER_ENDINGS: &str = "h hpp hh hxx";
/// A Python environment has one of these, whatever it is called.
const ENVIRONMENT_MARKS: [&str; 2] = ["pyvenv.cfg", "conda-meta"];
const ENVIRONMENT_PARTS: &str = "pyvenv.cfg conda-meta bin Scripts lib Lib lib64 libs include Include share etc DLLs Library Tools";

fn is_clutter(name: &str) -> bool {
    name.starts_with(['.', '~']) || is_among(CLUTTER, name)
}

/// Whether a file may be someone's work, going only by its path in a folder or an archive.
pub fn may_be_work(below: &Path) -> bool {
    let names = Vec::from_iter(below.iter().map(OsStr::to_string_lossy));
    let is_environment =
        |pair: &[Cow<str>]| pair[0] == "venv" && is_among(ENVIRONMENT_PARTS, &pair[1]);
    if names.iter().any(|name| is_clutter(name)) || names.windows(2).any(is_environment) {
        return false;
    }
    let is_in_output = names.iter().rev().skip(1).any(|name| is_among(OUTPUT_FOLDERS, name));
    let is_its_ending = |endings| is_among(endings, &file::extension(below));
    !is_in_output || SOURCE_ENDINGS.into_iter().chain([HEADER_ENDINGS]).any(is_its_ending)
}

/// Whether a file or a folder on the disk is worth a look.
pub fn is_wanted(path: &Path) -> bool {
    let (name, parent) = (file::name(path), path.parent().unwrap_or(path));
    if is_among(ENVIRONMENT_PARTS, &name) {
        return !ENVIRONMENT_MARKS.iter().any(|mark| parent.join(mark).exists());
    }
    if is_among(OUTPUT_FOLDERS, &name) {
        let mut files = walk(path, |it| !is_clutter(&file::name(it)));
        return files.any(|file| file.strip_prefix(parent).is_ok_and(may_be_work));
    }
    !is_clutter(&name)
}

/// Links are not followed: one could lead to another student's work, or to the teacher's files.
fn walk(path: &Path, enters: fn(&Path) -> bool) -> impl Iterator<Item = PathBuf> {
    let walk = WalkDir::new(path).follow_root_links(false).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(move |entry| entry.depth() == 0 || enters(entry.path()));
    entries.flatten().filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path)
}

pub fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let paths = folder.read_dir()?.flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = paths.filter(|path| is_wanted(path)).collect();
    paths.sort();
    Ok(paths)
}

/// Returns all that may be work, however much that is. A download's limits are kept where it is opened.
pub fn files_under(path: &Path) -> Vec<PathBuf> {
    each_file_under(path).collect()
}

pub fn each_file_under(path: &Path) -> impl Iterator<Item = PathBuf> {
    walk(path, is_wanted).filter(move |file| file.strip_prefix(path).is_ok_and(may_be_work))
}

pub fn written(path: &Path) -> Option<std::time::SystemTime> {
    path.metadata().and_then(|about| about.modified()).ok()
}

/// Makes the folders above `to`, and keeps the file's time, which ranks a student's files.
pub fn copy_file(from: &Path, to: &Path) -> std::io::Result<()> {
    std::fs::create_dir_all(to.parent().unwrap_or(to))?;
    let mut copy = File::create(to)?;
    std::io::copy(&mut File::open(from)?, &mut copy)?;
    if let Some(time) = written(from) {
        let _ = copy.set_modified(time);
    }
    // A program may have been handed in ready to run.
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt as _;
        let mode = from.metadata()?.permissions().mode() & 0o777 | 0o600;
        let _ = copy.set_permissions(std::fs::Permissions::from_mode(mode));
    }
    Ok(())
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
        // It is added as one part, but a piece at a time, since it may be a huge log.
        let mut file = BufReader::new(File::open(path).ok()?);
        self.0.update(&(file.get_ref().metadata().ok()?.len() as usize).to_le_bytes());
        while let piece @ [_, ..] = file.fill_buf().ok()? {
            self.0.update(piece);
            let length = piece.len();
            file.consume(length);
        }
        Some(())
    }

    pub fn finish(self) -> String {
        self.0.digest().to_string()
    }
}

#[test]
fn work_is_found_among_what_tools_leave() {
    let folder = tempfile::tempdir().unwrap();
    let work = [
        "a/b/c/d/e/f/g/h/i/j/k/l/m/n/deep.py",
        "lib/own.py",
        "my-env/solve.py",
        "target/Main.java",
        "venv/main.py",
        "x64/Debug/maze.h",
    ];
    let litter = [
        "build/CMakeCache.txt",
        "build/CMakeFiles/3.22/CMakeCCompilerId.c",
        "my-env/Scripts/activate_this.py",
        "my-env/pyvenv.cfg",
        "other/site-packages/six.py",
        "venv/bin/activate_this.py",
        "x64/Debug/maze.exe",
    ];
    for path in work.iter().chain(&litter).map(|name| folder.path().join(name)) {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, "").unwrap();
    }
    assert_eq!(files_under(folder.path()), work.map(|name| folder.path().join(name)));
    assert!(!entries(folder.path()).unwrap().contains(&folder.path().join("build")));
}

#[test]
fn a_file_is_digested_as_its_name_and_its_bytes() {
    let (folder, bytes) = (tempfile::tempdir().unwrap(), "maze".repeat(9000));
    std::fs::write(folder.path().join("a"), &bytes).unwrap();
    let (mut of_file, mut of_parts) = (Digest::default(), Digest::default());
    of_file.add_file(&folder.path().join("a"), folder.path()).unwrap();
    ["a", &bytes].into_iter().for_each(|part| of_parts.add(part));
    assert_eq!(of_file.finish(), of_parts.finish());
}
