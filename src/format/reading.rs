use std::borrow::Cow;

use super::encoding::{self, Quirks};
use super::{
    Document, Entry, Format, MAX_BYTES, Origin, ReadError, Source, TOO_LARGE, foreign, ron, text,
};
use crate::words::listed;

/// A document, and how it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// At least one maze.
    pub document: Document,
    /// Says how the file was read, if a judge would not have taken it or something was left out.
    pub note: Option<String>,
}

/// Reads mazes. The content decides the format.
///
/// # Errors
/// If the bytes are ambiguous, damaged, beyond a limit, or hold no maze.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    let mut document = Document::default();
    match Decoded::of(bytes)?.read_into(&mut document) {
        Ok(source) => Ok(Reading { document, note: source.note }),
        Err(error) => Err(ReadError { salvaged: document, ..error }),
    }
}

/// A file that is ready to be read, as often as need be.
pub enum Decoded<'a> {
    Picture(Cow<'a, [u8]>),
    Ron { text: Cow<'a, str>, has_comments: bool },
    Text(Cow<'a, str>, Quirks),
}

impl<'a> Decoded<'a> {
    /// Bytes that are given away are freed as soon as they are decoded.
    pub fn of(bytes: impl Into<Cow<'a, [u8]>>) -> Result<Self, ReadError> {
        let bytes = bytes.into();
        if bytes.len() as u64 > MAX_BYTES {
            return Err(ReadError::new(TOO_LARGE));
        }
        if foreign::is_picture(&bytes) {
            return Ok(Self::Picture(bytes));
        }
        let mut quirks = Quirks::default();
        let text = encoding::decode(bytes, &mut quirks)?;
        if ron::is_ron(&text) {
            let (text, has_comments) = ron::mended(text);
            return Ok(Self::Ron { text, has_comments });
        }
        let text = encoding::plain_lines(text, &mut quirks);
        if text.trim().is_empty() {
            return Err(ReadError::new("the file is empty"));
        }
        Ok(Self::Text(text, quirks))
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Picture(bytes) => bytes.len(),
            Self::Ron { text, .. } | Self::Text(text, _) => text.len(),
        }
    }

    /// Adds the file's title and mazes. After an error, `document` has the mazes that came before it.
    pub fn read_into(&self, document: &mut Document) -> Result<Source, ReadError> {
        let source = self.read_each(&mut |entry| document.mazes.push(entry))?;
        if !document.title.is_empty() && !source.title.is_empty() {
            document.title.push('\n');
        }
        document.title.push_str(&source.title);
        Ok(source)
    }

    /// Gives `found` each maze as it is read, so that a large file need not be held twice.
    pub fn read_each(&self, found: &mut dyn FnMut(Entry)) -> Result<Source, ReadError> {
        match self {
            Self::Picture(bytes) => foreign::read_picture(bytes, found),
            Self::Ron { text, has_comments } => ron::read(text, *has_comments, found),
            Self::Text(text, quirks) => read_text(text, quirks, found),
        }
    }
}

fn read_text(
    text: &str,
    quirks: &Quirks,
    found: &mut dyn FnMut(Entry),
) -> Result<Source, ReadError> {
    if let Some(result) = foreign::read_text(text, found) {
        return result;
    }
    let mut has_mazes = false;
    let result = read_judge_text(text, quirks.clone(), &mut |entry| {
        has_mazes = true;
        found(entry);
    });
    match result {
        // Quotes come last, since a title or a legend above other mazes may have them too.
        Err(error) if !has_mazes => foreign::read_quoted(text, found)?.ok_or(error),
        result => result,
    }
}

fn read_judge_text(
    text: &str,
    mut quirks: Quirks,
    found: &mut dyn FnMut(Entry),
) -> Result<Source, ReadError> {
    let mut took_doors = false;
    let around = text::read(text, &mut quirks, &mut |mut maze, is_sized| {
        // Sized text may be a draft of our own, which must come back unchanged.
        took_doors |= !is_sized && foreign::adopt_doors(&mut maze) == foreign::TOOK_DOORS;
        found(maze.into());
    })?;
    let note = (!quirks.names().is_empty()).then(|| {
        let doors = if took_doors { foreign::TOOK_DOORS } else { "" };
        let left_out = around
            .left_out()
            .map(|text| format!("; it was read without {text}"))
            .unwrap_or_default();
        format!(
            "read as judge text, though a judge would not take {}{doors}{left_out}",
            listed(quirks.names())
        )
    });
    Ok(Source {
        origin: if took_doors { Origin::Foreign } else { Origin::Own(Format::JudgeText) },
        note,
        left_out: around.left_out().into_iter().collect(),
        title: around.title,
    })
}
