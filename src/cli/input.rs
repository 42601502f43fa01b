use std::path::Path;

use anyhow::Context as _;

use super::output;
use crate::disk::file;
use crate::format::{Decoded, Document, Source};

/// The bytes of a file or of standard input, and what to call them in messages.
pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn name_of(path: &Path) -> String {
        if file::is_standard_stream(path) {
            "standard input".into()
        } else {
            path.display().to_string()
        }
    }

    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let name = Self::name_of(path);
        Ok(Self {
            bytes: file::load_argument(path).with_context(|| format!("cannot read {name}"))?,
            name,
        })
    }
}

/// Adds the mazes of a file. If there is a note on how they were read, it is printed.
pub fn read_into(document: &mut Document, path: &Path) -> anyhow::Result<Source> {
    let Input { name, bytes } = Input::load(path)?;
    let source = Decoded::of(bytes)
        .and_then(|file| file.read_into(document))
        .with_context(|| name.clone())?;
    print_note(&name, &source);
    Ok(source)
}

pub fn read(path: &Path) -> anyhow::Result<Document> {
    let mut document = Document::default();
    read_into(&mut document, path).map(|_| document)
}

pub fn print_note(name: &str, source: &Source) {
    if let Some(note) = &source.note {
        output::note(format_args!("{name}: {note}"));
    }
}
