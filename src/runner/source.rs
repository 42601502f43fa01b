//! What a student handed in.

use std::path::{Component, Path, PathBuf};

use super::SourceLanguage;
use crate::disk::{file, folder};
use crate::format::Quirks;
use crate::format::encoding::decode;
use crate::language::{Message, message};

const LARGEST_SOURCE: u64 = 4 << 20;

const READING: [&str; 8] =
    ["scanf", "cin", "getchar", "gets", "stdin", "input(", "open(0", "System.in"];

#[derive(Clone, Debug)]
pub enum Submission {
    /// With the other files of the same program.
    Source {
        language: SourceLanguage,
        main: PathBuf,
        others: Vec<PathBuf>,
    },
    Executable(PathBuf),
    /// A line for the shell, run in the current folder.
    Command(String),
}

impl Submission {
    /// The program in a file or a folder, if there is one.
    pub fn at(path: &Path) -> Result<Option<Self>, Message> {
        if !path.is_dir() {
            return Self::of_file(path);
        }
        let files = folder::files_under(path);
        Ok(Self::of_files(&files)
            .or_else(|| files.iter().find_map(|file| Self::of_file(file).ok().flatten())))
    }

    /// Like [`Self::at`], for a path that the user says is a program.
    pub fn chosen(path: &Path) -> Result<Self, Message> {
        Self::at(path)?.ok_or_else(|| message!("run-not-a-program", file = path))
    }

    fn of_file(path: &Path) -> Result<Option<Self>, Message> {
        let bytes = file::load(path).map_err(|cause| file::cannot_read(path, cause))?;
        let is_binary =
            [&b"\x7FELF"[..], b"MZ", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE\0\0\0\x02"]
                .iter()
                .any(|magic| bytes.starts_with(magic));
        let by_content = || SourceLanguage::of_text(&decode(&bytes, &mut Quirks::default()).ok()?);
        let source = |language| Self::Source {
            language,
            main: path.into(),
            others: named_beside(path, language),
        };
        Ok(match SourceLanguage::of_path(path) {
            Some(language) => Some(source(language)),
            None if is_binary || bytes.starts_with(b"#!") => Some(Self::Executable(path.into())),
            None if matches!(file::extension(path).as_str(), "" | "txt") => {
                by_content().map(source)
            }
            None => None,
        })
    }

    /// The program among one student's files: the source with a `main` that reads input,
    /// preferring one named main, and then the newest.
    fn of_files(files: &[PathBuf]) -> Option<Self> {
        let sources: Vec<_> =
            files.iter().filter(|path| SourceLanguage::of_path(path).is_some()).cloned().collect();
        let is_named =
            |path: &Path| path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("main"));
        let main = sources.iter().max_by_key(|path| {
            (has_main(path), is_named(path), mentions(path, &READING), folder::written(path))
        })?;
        let language = SourceLanguage::of_path(main)?;
        let mut others = named_beside(main, language);
        // A header's own source is linked in, though nothing names it.
        let is_linked = |path: &&PathBuf| {
            *path != main
                && !has_main(path)
                && others
                    .iter()
                    .any(|header| is_header(header) && header.file_stem() == path.file_stem())
        };
        others.extend(sources.iter().filter(is_linked).cloned().collect::<Vec<_>>());
        Some(Self::Source { language, main: main.clone(), others })
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Source { main: path, .. } | Self::Executable(path) => Some(path),
            Self::Command(_) => None,
        }
    }

    /// False only for source that shows no sign of it.
    pub fn reads_input(&self) -> bool {
        let Self::Source { main, others, .. } = self else { return true };
        others.iter().chain([main]).any(|path| mentions(path, &READING))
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

/// The lines of a source that are not comments.
fn code(path: &Path) -> Vec<String> {
    let text = read_text(path).unwrap_or_default();
    text.lines()
        .filter_map(|line| line.split("//").next())
        .map(|line| line.trim().to_owned())
        .collect()
}

fn mentions(path: &Path, signs: &[&str]) -> bool {
    code(path).iter().any(|line| signs.iter().any(|sign| line.contains(sign)))
}

fn has_main(path: &Path) -> bool {
    mentions(
        path,
        if SourceLanguage::of_path(path) == Some(SourceLanguage::Python) {
            &["input(", "stdin", "open(0", "__main__"]
        } else {
            &["main(", "main ("]
        },
    )
}

/// The sources beside and below `main` that it names, and those that they name.
fn named_beside(main: &Path, language: SourceLanguage) -> Vec<PathBuf> {
    let Some(home) =
        std::path::absolute(main).ok().and_then(|main| Some(main.parent()?.to_owned()))
    else {
        return Vec::new();
    };
    let (mut found, mut pending) = (Vec::new(), vec![home.join(file::name(main))]);
    while let Some(source) = pending.pop().filter(|_| found.len() < 100) {
        for name in code(&source).iter().flat_map(|line| names_in(line, language)) {
            let is_below =
                Path::new(&name).components().all(|part| matches!(part, Component::Normal(_)));
            let path = source.with_file_name(&name);
            let path = if path.is_file() { path } else { home.join(&name) };
            let is_own = is_below
                && path.is_file()
                && !path.ancestors().take_while(|folder| *folder != home).any(Path::is_symlink);
            // Among loose submissions, another student's program must not pass for a helper.
            if is_own
                && (is_header(&path)
                    || (SourceLanguage::of_path(&path).is_some() && !is_whole_program(&path)))
                && !found.contains(&path)
            {
                found.push(path.clone());
                pending.push(path);
            }
        }
    }
    found.retain(|path| !file::same(path, main));
    found
}

fn is_whole_program(path: &Path) -> bool {
    has_main(path) && mentions(path, &READING)
}

/// The files that a line of code may be asking for.
fn names_in(line: &str, language: SourceLanguage) -> Vec<String> {
    let words = || {
        line.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.')
            .filter(|word| !word.is_empty())
    };
    match language {
        SourceLanguage::C | SourceLanguage::Cpp => line
            .strip_prefix("#include")
            .and_then(|rest| rest.split('"').nth(1))
            .map(String::from)
            .into_iter()
            .collect(),
        SourceLanguage::Python if line.contains("import ") => {
            words().map(|module| format!("{}.py", module.replace('.', "/"))).collect()
        }
        SourceLanguage::Java => words()
            .flat_map(|word| word.split('.'))
            .filter(|word| word.starts_with(char::is_uppercase))
            .map(|class| format!("{class}.java"))
            .collect(),
        SourceLanguage::Rust if line.contains("mod ") => {
            words().map(|module| format!("{module}.rs")).collect()
        }
        _ => Vec::new(),
    }
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Message> {
    let bytes = file::load(path).map_err(|cause| file::cannot_read(path, cause))?;
    if bytes.len() as u64 > LARGEST_SOURCE {
        return Err(file::cannot_read(path, message!("run-source-too-large")));
    }
    Ok(bytes)
}

pub(super) fn read_text(path: &Path) -> Result<String, Message> {
    let bytes = read_bytes(path)?;
    Ok(decode(&bytes, &mut Quirks::default())
        .unwrap_or_else(|_| String::from_utf8_lossy(&bytes))
        .into_owned())
}

/// The bytes to give a compiler: UTF-8, unless the source names its own encoding.
pub(super) fn prepared(path: &Path, language: SourceLanguage) -> Result<Vec<u8>, Message> {
    let text = read_text(path)?;
    let names_encoding =
        text.lines().take(2).any(|line| line.starts_with('#') && line.contains("coding"));
    if language == SourceLanguage::Python && names_encoding {
        read_bytes(path)
    } else {
        Ok(text.into_bytes())
    }
}
