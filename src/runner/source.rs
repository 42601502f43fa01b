//! What a student handed in.

use std::path::{Path, PathBuf};

use anyhow::Context as _;

use super::Language;
use crate::format::encoding::{Quirks, decode};
use crate::format::file;

const LARGEST_SOURCE: u64 = 4 << 20;

#[derive(Clone, Debug)]
pub enum Submission {
    /// With the other files of the same program.
    Source {
        language: Language,
        main: PathBuf,
        others: Vec<PathBuf>,
    },
    Executable(PathBuf),
    /// A line for the shell, run in the current folder.
    Command(String),
}

impl Submission {
    /// The program in a file or a folder, if there is one.
    pub fn at(path: &Path) -> anyhow::Result<Option<Self>> {
        if !path.is_dir() {
            return Self::of_file(path);
        }
        let files = super::folder::files_under(path);
        Ok(Self::of_files(&files)
            .or_else(|| files.iter().find_map(|file| Self::of_file(file).ok().flatten())))
    }

    fn of_file(path: &Path) -> anyhow::Result<Option<Self>> {
        let bytes = file::load(path).with_context(|| format!("cannot read {}", path.display()))?;
        let is_binary =
            [&b"\x7FELF"[..], b"MZ", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE\0\0\0\x02"]
                .iter()
                .any(|magic| bytes.starts_with(magic));
        let by_content = || Language::of_text(&decode(&bytes, &mut Quirks::default()).ok()?);
        let source = |language| Self::Source {
            language,
            main: path.into(),
            others: headers_beside(path, &bytes),
        };
        Ok(match Language::of_path(path) {
            Some(language) => Some(source(language)),
            None if is_binary || bytes.starts_with(b"#!") => Some(Self::Executable(path.into())),
            None if matches!(file::extension(path).as_str(), "" | "txt") => {
                by_content().map(source)
            }
            None => None,
        })
    }

    /// The program among one student's files: the newest source with a `main`, and its helpers.
    fn of_files(files: &[PathBuf]) -> Option<Self> {
        let has_main = |path: &PathBuf| {
            let signs: &[&str] = if Language::of_path(path) == Some(Language::Python) {
                &["input(", "stdin", "open("]
            } else {
                &["main(", "main ("]
            };
            read_text(path).is_ok_and(|text| signs.iter().any(|sign| text.contains(sign)))
        };
        let sources = || files.iter().filter(|path| Language::of_path(path).is_some());
        let written = |path: &PathBuf| path.metadata().and_then(|about| about.modified()).ok();
        let main = sources().max_by_key(|path| (has_main(path), written(path)))?;
        let language = Language::of_path(main)?;
        let is_helper = |path: &&PathBuf| {
            let is_kin = Language::of_path(path) == Some(language)
                && (language == Language::Python || !has_main(path));
            *path != main && (is_kin || is_header(path))
        };
        Some(Self::Source {
            language,
            main: main.clone(),
            others: files.iter().filter(is_helper).cloned().collect(),
        })
    }

    /// The main source as text, if there is one.
    pub fn text(&self) -> Option<String> {
        let Self::Source { main, .. } = self else { return None };
        read_text(main).ok()
    }
}

fn is_header(path: &Path) -> bool {
    matches!(file::extension(path).as_str(), "h" | "hpp")
}

/// The headers in the same folder that a source names.
fn headers_beside(path: &Path, source: &[u8]) -> Vec<PathBuf> {
    let text = String::from_utf8_lossy(source);
    let named =
        text.lines().filter_map(|line| line.trim().strip_prefix("#include")?.split('"').nth(1));
    let beside =
        named.filter(|name| !name.contains(['/', '\\', ':'])).map(|name| path.with_file_name(name));
    beside.filter(|header| is_header(header) && header.is_file() && !header.is_symlink()).collect()
}

fn read_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    let bytes = file::load(path).with_context(|| format!("cannot read {}", path.display()))?;
    anyhow::ensure!(
        bytes.len() as u64 <= LARGEST_SOURCE,
        "{} is beyond the limit of 4 MiB of source",
        path.display()
    );
    Ok(bytes)
}

pub(super) fn read_text(path: &Path) -> anyhow::Result<String> {
    let bytes = read_bytes(path)?;
    Ok(decode(&bytes, &mut Quirks::default())
        .unwrap_or_else(|_| String::from_utf8_lossy(&bytes))
        .into_owned())
}

/// The bytes to give a compiler: UTF-8, unless the source names its own encoding.
pub(super) fn prepared(path: &Path, language: Language) -> anyhow::Result<Vec<u8>> {
    let text = read_text(path)?;
    let names_encoding =
        text.lines().take(2).any(|line| line.starts_with('#') && line.contains("coding"));
    if language == Language::Python && names_encoding {
        read_bytes(path)
    } else {
        Ok(text.into_bytes())
    }
}
