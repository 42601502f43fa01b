//! The programs in what a student handed in.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read as _;
use std::path::{Path, PathBuf};

use super::source::{
    Named, Reach, as_utf8, ask, is_header, named_by, plain_path, prepared, read_text,
};
use crate::disk::{file, folder};
use crate::language::{Message, message};
use crate::syntax::{Code, SourceFile, SourceLanguage};
use crate::text::{Encoding, Guess, decode};

/// A folder with more is not one program, but perhaps a home folder that was named by mistake.
const MOST_FILES_SEARCHED: usize = 10_000;

#[derive(Clone, Debug)]
pub enum Submission {
    Source(SourceProgram),
    Executable(PathBuf),
    /// This line is for the shell, and is run in the current folder.
    Command(String),
}

#[derive(Clone, Debug)]
pub struct SourceProgram {
    pub language: SourceLanguage,
    /// The main file comes first.
    pub(super) files: Vec<PathBuf>,
    /// This is what the search for the other files found.
    pub(super) named: Box<Named>,
    /// If it is not empty, this is built in place of what the files hold.
    texts: Vec<String>,
    /// The user chose it for files that are not Unicode.
    encoding: Option<Encoding>,
}

impl SourceProgram {
    /// Returns what the student calls each file, the main one first.
    pub(super) fn names(&self) -> Vec<String> {
        let names = folder::Names::of(self.files.iter().map(PathBuf::as_path), self.encoding);
        self.files.iter().map(|path| names.last(path)).collect()
    }

    /// Returns what the compiler gets for the file at `index`.
    pub(super) fn bytes(&self, index: usize) -> Result<Vec<u8>, Message> {
        let path = &self.files[index];
        let bytes = match self.texts.get(index) {
            Some(text) => as_utf8(text, self.language).into(),
            None => prepared(path, self.language, self.encoding)?,
        };
        Ok(match String::from_utf8(bytes) {
            Ok(text) => self.named.respelled(path, text).into(),
            Err(other) => other.into_bytes(),
        })
    }
}

/// Returns the system that an executable starting with these bytes was built for.
pub(super) fn system_of(head: &[u8]) -> Option<&'static str> {
    match head {
        [0x7F, b'E', b'L', b'F', ..] => Some("Linux"),
        [b'M', b'Z', rest @ ..] if rest.contains(&0) => Some("Windows"),
        [0xCF, 0xFA, 0xED, 0xFE, ..] | [0xCA, 0xFE, 0xBA, 0xBE, 0, 0, 0, 2, ..] => Some("macOS"),
        _ => None,
    }
}

impl Submission {
    /// Returns the programs in one student's file or folder, the likeliest first.
    pub fn handed_in(path: &Path) -> Vec<Self> {
        let reach = Reach { root: &home(path), is_loose: !path.is_dir() };
        Self::all(path, &folder::files_under(path), reach)
    }

    /// Returns the programs at a path that the user says is one. They may include headers from the
    /// folder above.
    pub fn chosen(path: &Path) -> Result<Vec<Self>, Message> {
        let files = if path.is_dir() {
            folder::each_file_under(&path.join(".")).take(MOST_FILES_SEARCHED + 1).collect()
        } else {
            File::open(path).map_err(|cause| file::cannot_read(path, cause))?;
            vec![path.into()]
        };
        if files.len() > MOST_FILES_SEARCHED {
            return Err(message!("run-too-many-files", folder = path, most = MOST_FILES_SEARCHED));
        }
        let home = home(path);
        let reach = Reach { root: home.parent().unwrap_or(&home), is_loose: false };
        let programs = Self::all(path, &files, reach);
        if programs.is_empty() {
            return Err(message!("run-not-a-program", file = path));
        }
        Ok(programs)
    }

    /// Nothing beyond `reach` becomes part of a program.
    fn all(path: &Path, files: &[PathBuf], reach: Reach) -> Vec<Self> {
        let linkable = if path.is_dir() { files } else { &[] };
        let mut programs: Vec<_> =
            files.iter().filter_map(|file| Self::of_file(file, linkable, reach)).collect();
        let parts: Vec<_> = programs.iter().flat_map(|program| program.files().skip(1)).collect();
        let parts: Vec<_> = parts.into_iter().map(plain_path).collect();
        let is_whole = |program: &Self| {
            let Self::Source(SourceProgram { language, files, .. }) = program else { return false };
            let is_script = *language == SourceLanguage::Python && program.reads_input();
            !parts.contains(&plain_path(&files[0]))
                && (is_script || ask(&files[0], *language, |code| code.has_main()))
        };
        // An executable may be stale or someone else's, so it never stands in for real source.
        if programs.iter().any(|program| is_whole(program) && program.reads_input()) {
            programs.retain(is_whole);
        } else if programs.iter().any(is_whole) {
            programs.retain(|program| is_whole(program) || matches!(program, Self::Executable(_)));
        }
        programs.sort_by_cached_key(|program| {
            let path = program.path().unwrap_or(path);
            let is_named_as_source = SourceLanguage::of_path(path).is_some();
            Reverse((program.reads_input(), is_named_as_source, folder::written(path)))
        });
        programs
    }

    fn of_file(path: &Path, linkable: &[PathBuf], reach: Reach) -> Option<Self> {
        let language = match SourceLanguage::of_path(path) {
            Some(language) => language,
            None if is_executable(path) => return Some(Self::Executable(path.into())),
            None if matches!(file::extension(path).as_str(), "" | "txt") => {
                Code::recognise(&read_text(path, None).ok()?)?.language
            }
            None => return None,
        };
        let mut starts = vec![path.to_owned()];
        let headers = named_by(&starts, language, reach).own;
        // A header's own source is linked in, though nothing names it.
        let stem = |path: &Path| path.file_stem().map(OsStr::to_ascii_lowercase);
        let is_linked = |other: &&PathBuf| {
            *other != path
                && headers.iter().any(|it| is_header(it) && stem(it) == stem(other))
                && SourceLanguage::of_path(other).is_some_and(SourceLanguage::is_native)
                && !ask(other, language, |code| code.has_main())
        };
        starts.extend(linkable.iter().filter(is_linked).map(|other| plain_path(other)));
        let named = named_by(&starts, language, reach);
        let files = [&starts[..1], &named.own[..], &starts[1..]].concat();
        Some(Self::Source(SourceProgram {
            language,
            files,
            named: named.into(),
            texts: Vec::new(),
            encoding: None,
        }))
    }

    pub fn path(&self) -> Option<&Path> {
        self.files().next()
    }

    /// Returns all the files that it is made of, the main one first.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let files = match self {
            Self::Source(source) => &source.files[..],
            Self::Executable(path) => std::slice::from_ref(path),
            Self::Command(_) => &[],
        };
        files.iter().map(PathBuf::as_path)
    }

    /// Returns the text of its sources, the main file first.
    pub fn listing(&self) -> Vec<SourceFile> {
        let Self::Source(source) = self else { return Vec::new() };
        let texts = self.files().map(|path| read_text(path, source.encoding).unwrap_or_default());
        source
            .names()
            .into_iter()
            .zip(texts)
            .map(|(name, text)| SourceFile { name, text })
            .collect()
    }

    /// Returns the same program, whose files are in `encoding` unless they are Unicode.
    pub fn with_encoding(self, encoding: Option<Encoding>) -> Self {
        match self {
            Self::Source(source) => Self::Source(SourceProgram { encoding, ..source }),
            other => other,
        }
    }

    /// The encoding that one of its sources is taken to have, if that had to be guessed.
    pub fn guess(&self) -> Option<Guess> {
        let Self::Source(source) = self else { return None };
        self.files().find_map(|path| decode(file::load(path).ok()?, source.encoding).guess)
    }

    /// Returns the same program with other text in its files, which are left as they are.
    pub fn with_texts(&self, texts: Vec<String>) -> Self {
        match self {
            Self::Source(source) => Self::Source(SourceProgram { texts, ..source.clone() }),
            other => other.clone(),
        }
    }

    /// This is true only for source that shows a sign of reading.
    pub fn reads_input(&self) -> bool {
        let Self::Source(source) = self else { return false };
        self.files().any(|path| ask(path, source.language, |code| code.reads_input()))
    }

    /// Asks something of the main source, if there is one.
    pub fn ask<T>(&self, question: impl Fn(&Code) -> T) -> Option<T> {
        let Self::Source(source) = self else { return None };
        Some(ask(&source.files[0], source.language, question))
    }
}

/// Returns a folder itself, or the one that a file is in.
fn home(path: &Path) -> PathBuf {
    plain_path(&if path.is_dir() { path.into() } else { path.join("..") })
}

pub fn is_executable(path: &Path) -> bool {
    let mut head = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(64).read_to_end(&mut head));
    let is_part = ["o", "obj", "so", "dll", "dylib"].contains(&file::extension(path).as_str());
    !is_part && (head.starts_with(b"#!") || system_of(&head).is_some())
}
