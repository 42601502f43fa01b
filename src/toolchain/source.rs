//! One source file, and the files that it asks for.

use std::path::{Component, Path, PathBuf};

use crate::disk::file;
use crate::disk::folder::HEADER_ENDINGS;
use crate::language::{Message, message};
use crate::syntax::{Code, SourceLanguage};
use crate::text::{Encoding, decode, is_among};

const LARGEST_SOURCE: u64 = 4 << 20;
pub(super) const MOST_HELPERS: usize = 100;

pub fn is_header(path: &Path) -> bool {
    is_among(HEADER_ENDINGS, &file::extension(path))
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

/// It says where a program's other files may be.
#[derive(Clone, Copy)]
pub(super) struct Reach<'a> {
    pub root: &'a Path,
    /// The main file lies among a class's work, so each folder beside it is a classmate's.
    pub is_loose: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Named {
    pub own: Vec<PathBuf>,
    /// The source uses this name for a header that exists, but outside the folder that may be read.
    pub outside: Option<String>,
    pub has_too_many: bool,
    respellings: Vec<Respelling>,
}

/// A source names a header in a way that only Windows understands.
#[derive(Clone, Debug)]
struct Respelling {
    source: PathBuf,
    written: String,
    real: String,
}

impl Named {
    /// Returns the text of `source` with its headers spelled as on the disk. Every byte keeps its place.
    pub fn respelled(&self, source: &Path, text: String) -> String {
        let own = self.respellings.iter().filter(|it| it.source == plain_path(source));
        own.fold(text, |text, Respelling { written, real, .. }| {
            text.replace(&format!("\"{written}\""), &format!("\"{real}\""))
        })
    }
}

/// Returns the sources within `reach` that `starts` name, and those that they name. The first start
/// is the main file.
pub(super) fn named_by(starts: &[PathBuf], language: SourceLanguage, reach: Reach) -> Named {
    let mut pending: Vec<_> = starts.iter().map(|start| plain_path(start)).collect();
    let (starts, mut named) = (pending.clone(), Named::default());
    while let Some(source) = pending.pop() {
        for name in ask(&source, language, |code| code.files_named()) {
            let find = |beside: &Path| {
                let real =
                    if language.is_native() { spelling(beside, &name)? } else { name.clone() };
                Some((plain_path(&beside.with_file_name(&real)), real)).filter(|it| it.0.is_file())
            };
            let Some((path, real)) = find(&source).or_else(|| find(&starts[0])) else { continue };
            if Path::new(&name).is_absolute() {
                continue;
            }
            let mut steps = path.ancestors().take_while(|folder| *folder != reach.root);
            if !path.starts_with(reach.root) || steps.any(Path::is_symlink) {
                named.outside = Some(name).filter(|_| is_header(&path));
                continue;
            }
            if !starts.contains(&path) && !named.own.contains(&path) {
                if !is_helper(&path, reach) {
                    continue;
                }
                if named.own.len() == MOST_HELPERS {
                    return Named { has_too_many: true, ..named };
                }
                named.own.push(path.clone());
                pending.push(path);
            }
            if real != name {
                named.respellings.push(Respelling { source: source.clone(), written: name, real });
            }
        }
    }
    named
}

/// Follows `name` from the folder of `beside` as Windows does, which minds neither capitals nor the
/// kind of slash. Returns the name as it is on the disk.
fn spelling(beside: &Path, name: &str) -> Option<String> {
    let (mut path, mut parts) = (beside.parent()?.to_owned(), Vec::new());
    for part in name.split(['/', '\\']) {
        let mut real = part.to_owned();
        if !path.join(part).exists() {
            let names = path.read_dir().ok()?.flatten().flat_map(|it| it.file_name().into_string());
            real = names.filter(|other| other.eq_ignore_ascii_case(part)).min()?;
        }
        path.push(&real);
        parts.push(real);
    }
    Some(parts.join("/"))
}

/// Another student's work must not pass for a helper.
fn is_helper(path: &Path, reach: Reach) -> bool {
    let is_part = |language| ask(path, language, |code| !(code.has_main() && code.reads_input()));
    if reach.is_loose && path.parent() != Some(reach.root) {
        false
    } else if is_header(path) {
        !reach.is_loose || is_part(SourceLanguage::Cpp)
    } else {
        SourceLanguage::of_path(path).is_some_and(is_part)
    }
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

/// Makes text that has been decoded or edited fit to be saved as UTF-8. Every byte keeps its place.
pub fn as_utf8(text: &str, language: SourceLanguage) -> String {
    let mut lines: Vec<_> = text.split_inclusive('\n').map(String::from).collect();
    for line in lines.iter_mut().take(2).filter(|line| names_encoding(line, language)) {
        *line = line.replace("coding", "      ");
    }
    lines.concat()
}

/// Python reads a file's encoding from a comment.
fn names_encoding(text: &str, language: SourceLanguage) -> bool {
    let is_naming = |line: &str| {
        line.starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    language == SourceLanguage::Python && text.lines().take(2).any(is_naming)
}

#[test]
fn only_the_comment_that_names_an_encoding_is_blanked() {
    let text = as_utf8("# coding homework\n# coding: gbk\n# coding: x\n", SourceLanguage::Python);
    assert_eq!(text, "# coding homework\n#       : gbk\n# coding: x\n");
}
