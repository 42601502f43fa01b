//! One source file, and the files that it asks for.

use std::path::{Component, Path, PathBuf};

use crate::disk::file;
use crate::language::{Message, message};
use crate::syntax::{Code, SourceLanguage};
use crate::text::{Encoding, decode};

const LARGEST_SOURCE: u64 = 4 << 20;
const MOST_HELPERS: usize = 100;

pub(super) fn is_header(path: &Path) -> bool {
    matches!(file::extension(path).as_str(), "h" | "hpp" | "hh" | "hxx")
}

/// Asks something of a file's code. A file that cannot be read has none.
pub(super) fn ask<T>(path: &Path, language: SourceLanguage, question: impl Fn(&Code) -> T) -> T {
    question(&Code::new(&read_text(path, None).unwrap_or_default(), language))
}

/// Returns an absolute path without `.` and `..`, whatever is on the disk.
pub(super) fn plain_path(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_else(|_| path.into()).components() {
        match part {
            Component::ParentDir => _ = plain.pop(),
            part => plain.push(part),
        }
    }
    plain
}

#[derive(Default)]
pub(super) struct Named {
    pub own: Vec<PathBuf>,
    /// The source uses this name for a header that exists, but outside the folder that may be read.
    pub outside: Option<String>,
}

/// Returns the sources under `root` that `starts` name, and those that they name. The first start
/// is the main file.
pub(super) fn named_by(starts: &[PathBuf], language: SourceLanguage, root: &Path) -> Named {
    let mut pending: Vec<_> = starts.iter().map(|start| plain_path(start)).collect();
    let (starts, mut named) = (pending.clone(), Named::default());
    while let Some(source) = pending.pop().filter(|_| named.own.len() < MOST_HELPERS) {
        for name in ask(&source, language, |code| code.files_named()) {
            let places = [&source, &starts[0]].map(|file| plain_path(&file.with_file_name(&name)));
            let Some(path) = places.into_iter().find(|path| path.is_file()) else { continue };
            if Path::new(&name).is_absolute() || starts.contains(&path) || named.own.contains(&path)
            {
                continue;
            }
            let mut steps = path.ancestors().take_while(|folder| *folder != root);
            if !path.starts_with(root) || steps.any(Path::is_symlink) {
                named.outside = Some(name).filter(|_| is_header(&path));
            } else if is_helper(&path) {
                named.own.push(path.clone());
                pending.push(path);
            }
        }
    }
    named
}

/// Among loose submissions, another student's program must not pass for a helper.
fn is_helper(path: &Path) -> bool {
    let is_part = |language| ask(path, language, |code| !(code.has_main() && code.reads_input()));
    is_header(path) || SourceLanguage::of_path(path).is_some_and(is_part)
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Message> {
    if path.metadata().is_ok_and(|about| about.len() > LARGEST_SOURCE) {
        return Err(file::cannot_read(path, message!("run-source-too-large")));
    }
    file::load(path).map_err(|cause| file::cannot_read(path, cause))
}

pub(super) fn read_text(path: &Path, encoding: Option<Encoding>) -> Result<String, Message> {
    Ok(decode(read_bytes(path)?, encoding).text.into_owned())
}

/// Returns the bytes to give a compiler: UTF-8, unless the source names its own encoding.
pub(super) fn prepared(
    path: &Path,
    language: SourceLanguage,
    encoding: Option<Encoding>,
) -> Result<Vec<u8>, Message> {
    let text = read_text(path, encoding)?;
    if names_encoding(&text, language) { read_bytes(path) } else { Ok(text.into_bytes()) }
}

/// Returns the bytes for text that has been decoded or edited. Every byte keeps its place.
pub(super) fn as_utf8(text: &str, language: SourceLanguage) -> Vec<u8> {
    if names_encoding(text, language) {
        text.replacen("coding", "      ", 1).into()
    } else {
        text.into()
    }
}

/// Python reads a file's encoding from a comment.
fn names_encoding(text: &str, language: SourceLanguage) -> bool {
    let is_naming = |line: &str| {
        line.starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    language == SourceLanguage::Python && text.lines().take(2).any(is_naming)
}
