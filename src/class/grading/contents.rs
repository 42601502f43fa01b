//! Sorting one student's files, so that each is used, known not to matter, or named as unread.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::sheet::SheetFile;
use crate::class::collect::{MOST_MEBIBYTES_TOGETHER, PICTURES, place_in, read_document};
use crate::class::homework::HomeworkKind;
use crate::disk::file;
use crate::disk::folder::{self, Names};
use crate::language::{Message, excerpt, message};
use crate::syntax::SourceLanguage;
use crate::text::Encoding;
use crate::toolchain::{Submission, is_executable, is_header};

/// Editors and compilers write these, and no one types their work into them.
const MADE_BY_TOOLS: &str = "exe o obj a lib so dll dylib class jar pyc pdb ilk idb ipch pch gch tlog \
    sln suo vcxproj filters user dsp dsw ncb opt plg dev layout win cbp depend iml cmake yml yaml \
    toml lock xml ini db lnk bak";
const DOCUMENTS: &str = "doc rtf odt wps pages ppt pptx one xps mht htm html";
const OTHER_LANGUAGES: [(&str, &str); 18] = [
    ("cs", "C#"),
    ("dart", "Dart"),
    ("f90", "Fortran"),
    ("go", "Go"),
    ("hs", "Haskell"),
    ("ipynb", "Jupyter"),
    ("jl", "Julia"),
    ("js ts", "JavaScript"),
    ("kt", "Kotlin"),
    ("lua", "Lua"),
    ("m", "MATLAB"),
    ("pas", "Pascal"),
    ("php", "PHP"),
    ("r", "R"),
    ("rb", "Ruby"),
    ("scala", "Scala"),
    ("swift", "Swift"),
    ("vb", "Visual Basic"),
];

#[derive(Default)]
pub struct Contents {
    pub files: Vec<PathBuf>,
    /// The likeliest comes first.
    pub programs: Vec<Submission>,
    /// These are the documents that could be read, with answers or without. The likeliest comes first.
    pub documents: Vec<SheetFile>,
    /// Each clause names a picture or a document that was not read.
    pub unread: Vec<Message>,
    /// Each clause names source in a language that is not built.
    pub unbuilt: Vec<Message>,
    /// These are the names of sources and headers that no program uses.
    pub spare_sources: Vec<String>,
    /// The paths of the programs and the answer sheets that the teacher may choose from.
    pub candidates: Vec<String>,
}

impl Contents {
    /// `mazes` is how many were set. Without any, no document can be an answer sheet.
    /// If the teacher has `chosen` one of the candidates, nothing else is looked at.
    pub fn of(
        path: &Path,
        mazes: Option<usize>,
        chosen: Option<&str>,
        names: Names,
        encoding: Option<Encoding>,
    ) -> Self {
        let place = |file: &Path| names.read(place_in(path, file));
        let programs = Submission::handed_in(path).into_iter();
        let mut programs = Vec::from_iter(programs.map(|program| program.with_encoding(encoding)));
        let (files, mut contents) = (folder::files_under(path), Self::default());
        let used = programs.iter().flat_map(Submission::files);
        let used: HashSet<_> = used.map(|path| path.file_name().map(OsString::from)).collect();
        let mut chosen_sheet = None;
        contents.candidates.extend(programs.iter().filter_map(Submission::path).map(place));
        for path in &files {
            let (ending, name) = (file::extension(path), names.last(path));
            let is = |endings: &str| endings.split(' ').any(|known| known == ending);
            let is_used = used.contains(&path.file_name().map(OsString::from));
            let is_empty = path.metadata().is_ok_and(|about| about.len() == 0);
            let file = excerpt(&name, 120);
            if is_used || is_empty || is(MADE_BY_TOOLS) {
                continue;
            } else if is_header(path) || SourceLanguage::of_path(path).is_some() {
                contents.spare_sources.push(file);
            } else if let Some(&(_, language)) = OTHER_LANGUAGES.iter().find(|it| is(it.0)) {
                contents.unbuilt.push(message!("unread-language", file, language));
            } else if is(PICTURES) {
                contents.unread.push(message!("unread-picture", file));
            } else if is("pdf") {
                contents.unread.push(message!("unread-pdf", file));
            } else if is(DOCUMENTS) {
                contents.unread.push(message!("unread-document", file));
            } else if let Some(mazes) = mazes {
                match contents.read(name, path, mazes, encoding) {
                    Ok(document) => {
                        if document.may_have_answers() {
                            contents.candidates.push(place(path));
                        }
                        if chosen == Some(&place(path)) {
                            chosen_sheet = Some(contents.documents.len());
                        }
                        contents.documents.push(document);
                    }
                    // A compiler's output on Unix has no ending to tell it by.
                    Err(_) if is_executable(path) => {}
                    Err(cause) => contents.unread.push(message!("unread-file", file, cause)),
                }
            }
        }
        if chosen.is_some_and(|chosen| contents.candidates.iter().any(|it| it == chosen)) {
            programs.retain(|program| program.path().map(place).as_deref() == chosen);
            let documents = Vec::from_iter(chosen_sheet.map(|at| contents.documents.remove(at)));
            return Self {
                files,
                programs,
                documents,
                candidates: contents.candidates,
                ..Self::default()
            };
        }
        SheetFile::rank(&mut contents.documents, mazes.unwrap_or(0));
        // Beside a sheet, an executable or source that reads no input is only scratch work.
        if contents.sheet().is_some() {
            programs.retain(Submission::reads_input);
        }
        Self { files, programs, ..contents }
    }

    fn read(
        &self,
        name: String,
        path: &Path,
        mazes: usize,
        encoding: Option<Encoding>,
    ) -> Result<SheetFile, Message> {
        let text_bytes: usize = self.documents.iter().map(|file| file.document.text.len()).sum();
        if text_bytes > MOST_MEBIBYTES_TOGETHER << 20 {
            return Err(message!("unread-past-limit", mebibytes = MOST_MEBIBYTES_TOGETHER));
        }
        SheetFile::of(name, path, read_document(path, encoding)?, mazes)
    }

    /// It is `Either` unless there is only one kind of work.
    pub fn kind(&self) -> HomeworkKind {
        match (self.programs.iter().any(Submission::reads_input), self.sheet()) {
            (true, None) => HomeworkKind::Program,
            (false, Some(_)) => HomeworkKind::Paper,
            _ => HomeworkKind::Either,
        }
    }

    /// Whether what counts depends on what the class was asked for.
    pub fn has_both_kinds(&self) -> bool {
        !self.programs.is_empty() && self.sheet().is_some()
    }

    /// The document that counts, if any may hold an answer.
    pub fn sheet(&self) -> Option<&SheetFile> {
        self.documents.first().filter(|document| document.may_have_answers())
    }
}
