//! Reading the files that a command is given.

use std::path::Path;
use std::sync::OnceLock;

use super::output;
use crate::disk::file;
use crate::format::{Decoded, Document, Hints, Source};
use crate::language::Message;
use crate::parallel::SolvedFile;
use crate::text::Encoding;

/// What `--encoding` gave. It holds for every file that the command reads.
pub static ENCODING: OnceLock<Encoding> = OnceLock::new();

pub fn encoding() -> Option<Encoding> {
    ENCODING.get().copied()
}

/// The bytes of a file, or of standard input.
pub fn load(path: &Path) -> Result<Vec<u8>, Message> {
    file::load_argument(path).map_err(|cause| file::cannot_read(path, cause))
}

/// "a.txt: ...".
pub fn about(path: &Path, detail: impl Into<Message>) -> Message {
    Message::about(file::argument_name(path), detail)
}

/// Adds the mazes of a file. If there is a note on how they were read, it is printed.
pub fn read_into(document: &mut Document, path: &Path, hints: Hints) -> Result<Source, Message> {
    let read =
        Decoded::of(load(path)?, encoding()).and_then(|file| file.with(hints).read_into(document));
    read.inspect(|source| print_note(path, source)).map_err(|refusal| about(path, refusal))
}

pub fn read(path: &Path) -> Result<Document, Message> {
    let mut document = Document::default();
    read_into(&mut document, path, Hints::default())?;
    Ok(document)
}

/// Like [`read`], but keeps only the counts.
pub fn solve<'a>(path: &Path, file: &'a Decoded) -> Result<SolvedFile<'a>, Message> {
    let solved = SolvedFile::of(file).map_err(|refusal| about(path, refusal))?;
    print_note(path, &solved.source);
    Ok(solved)
}

fn print_note(path: &Path, source: &Source) {
    if let Some(note) = &source.note {
        output::note(about(path, note));
    }
}
