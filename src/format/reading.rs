use std::borrow::Cow;

use super::encoding;
use super::source::{Doors, Note, ReadAs};
use super::{
    Cause, Document, Entry, Format, Loss, MAX_BYTES, Origin, Quirks, Refusal, Source, foreign, ron,
    text,
};

/// A file that is ready to be read, as often as need be.
pub enum Decoded<'a> {
    Picture(Cow<'a, [u8]>),
    Ron { text: Cow<'a, str>, has_comments: bool },
    Text(Cow<'a, str>, Quirks),
}

impl<'a> Decoded<'a> {
    /// Bytes that are given away are freed as soon as they are decoded.
    pub fn of(bytes: impl Into<Cow<'a, [u8]>>) -> Result<Self, Refusal> {
        let bytes = bytes.into();
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Refusal::new(Cause::TooLarge));
        }
        if foreign::is_picture(&bytes) {
            return Ok(Self::Picture(bytes));
        }
        let mut quirks = Quirks::default();
        let text = encoding::decode(bytes, &mut quirks)?;
        if ron::is_assignment(&text) {
            return Err(Refusal::new(Cause::Assignment));
        }
        if ron::is_ron(&text) {
            let (text, has_comments) = ron::mended(text);
            return Ok(Self::Ron { text, has_comments });
        }
        let text = encoding::plain_lines(text, &mut quirks);
        if text.trim().is_empty() {
            return Err(Refusal::new(Cause::Empty));
        }
        Ok(Self::Text(text, quirks))
    }

    /// Adds the file's title and mazes. After an error, `document` has the mazes that came before it.
    pub fn read_into(&self, document: &mut Document) -> Result<Source, Refusal> {
        let source = self.read_each(&mut |entry| document.mazes.push(entry))?;
        if !document.title.is_empty() && !source.title.is_empty() {
            document.title.push('\n');
        }
        document.title.push_str(&source.title);
        Ok(source)
    }

    /// Gives `found` each maze as it is read, so that a large file need not be held twice.
    pub fn read_each(&self, found: &mut dyn FnMut(Entry)) -> Result<Source, Refusal> {
        match self {
            Self::Picture(bytes) => foreign::read_picture(bytes, found),
            Self::Ron { text, has_comments } => ron::read(text, *has_comments, found),
            Self::Text(text, quirks) => read_text(text, quirks, found),
        }
    }
}

fn read_text(text: &str, quirks: &Quirks, found: &mut dyn FnMut(Entry)) -> Result<Source, Refusal> {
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
) -> Result<Source, Refusal> {
    let mut doors = None;
    let around = text::read(text, &mut quirks, &mut |mut maze, is_sized| {
        // Sized text may be a draft of our own, which must come back unchanged.
        if !is_sized && foreign::adopt_doors(&mut maze) == Some(Doors::TakenFromGaps) {
            doors = Some(Doors::TakenFromGaps);
        }
        found(maze.into());
    })?;
    let (title, stray_line) = (around.title, around.first_ignored);
    let left_out =
        stray_line.iter().cloned().map(|(line, text)| Loss::StrayText { line, text }).collect();
    let note = (!quirks.0.is_empty()).then_some(Note {
        read_as: ReadAs::JudgeText { quirks: quirks.0 },
        doors,
        stray_line,
    });
    let origin = if doors.is_some() { Origin::Foreign } else { Origin::Own(Format::JudgeText) };
    Ok(Source { origin, title, note, left_out })
}
