//! Choosing a reader for some bytes.

use std::borrow::Cow;

use super::foreign::{ForeignClaim, ForeignText, Hints, Pixels, SymbolGrid};
use super::source::{Doors, Note, ReadAs};
use super::{
    Cause, Document, Entry, Format, Loss, MAX_BYTES, Origin, Refusal, Source, embedded, foreign,
    ron, text,
};
use crate::text::{
    Decoding, Encoding, Guess, NotText, Quirk, Quirks, document_text, is_xlsx, plain_lines,
    read_text,
};

/// A file that is ready to be read, as often as need be.
#[derive(Debug)]
pub struct Decoded<'a> {
    content: Content<'a>,
    pub guess: Option<Guess>,
    hints: Hints,
}

#[derive(Debug)]
enum Content<'a> {
    Picture(Pixels),
    /// The RON inside one of our own pictures.
    Embedded(String),
    Ron {
        text: Cow<'a, str>,
        has_comments: bool,
    },
    Text(Cow<'a, str>, Quirks),
    /// Its cells, with tabs between them.
    Workbook(String),
}

impl<'a> Content<'a> {
    /// It is `None` for a file that may be text.
    fn of_binary(bytes: &[u8]) -> Result<Option<Self>, Refusal> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Refusal::new(Cause::TooLarge));
        }
        if foreign::is_picture(bytes) {
            let pixels = Pixels::decode(bytes).map_err(Refusal::new)?;
            let embedded = embedded::in_png(bytes, pixels.samples());
            return Ok(Some(embedded.map_or(Self::Picture(pixels), Self::Embedded)));
        }
        if let Some(form) = foreign::unread_form(bytes) {
            return Err(Refusal::new(Cause::UnreadForm { form }));
        }
        if is_xlsx(bytes) {
            let (cells, _) = document_text(bytes, None)
                .map_err(|error| Refusal::new(Cause::Workbook { error }))?;
            return Ok(Some(Self::Workbook(cells)));
        }
        Ok(None)
    }

    fn of_text(decoding: Decoding<'a>) -> Result<Self, Refusal> {
        let mut quirks = Quirks::default();
        if decoding.encoding != Encoding::UTF_8 {
            quirks.add(Quirk::Encoding { name: decoding.encoding.name() });
        } else if decoding.has_byte_order_mark {
            quirks.add(Quirk::ByteOrderMark);
        }
        let text = decoding.text;
        if ron::is_assignment(&text) {
            return Err(Refusal::new(Cause::Assignment));
        }
        if ron::is_ron(&text) {
            let (text, has_comments) = ron::mended(text);
            return Ok(Self::Ron { text, has_comments });
        }
        if foreign::is_svg(&text) {
            return match embedded::in_svg(&text) {
                Some(ron) => Ok(Self::Embedded(ron)),
                None => Pixels::of_svg(&text).map(Self::Picture).map_err(Refusal::new),
            };
        }
        let text = plain_lines(text, &mut quirks);
        if text.trim().is_empty() {
            return Err(Refusal::new(Cause::Empty));
        }
        Ok(Self::Text(text, quirks))
    }
}

impl<'a> Decoded<'a> {
    /// Bytes that are given away are freed as soon as they are decoded.
    pub fn of(
        bytes: impl Into<Cow<'a, [u8]>>,
        encoding: Option<Encoding>,
    ) -> Result<Self, Refusal> {
        let (bytes, hints) = (bytes.into(), Hints::default());
        if let Some(content) = Content::of_binary(&bytes)? {
            return Ok(Self { content, guess: None, hints });
        }
        let decoding = read_text(bytes, encoding).map_err(|error| match error {
            NotText::Damaged { line, encoding } => {
                Refusal::at(line, Cause::DamagedText { encoding })
            }
            _ => Refusal::new(Cause::NotText { error }),
        })?;
        Ok(Self { guess: decoding.guess, content: Content::of_text(decoding)?, hints })
    }

    pub fn with(self, hints: Hints) -> Self {
        Self { hints, ..self }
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
        self.read_with(&self.hints, found)
    }

    pub fn read_with(
        &self,
        hints: &Hints,
        found: &mut dyn FnMut(Entry),
    ) -> Result<Source, Refusal> {
        let guess = self.guess;
        let mut source =
            self.read_content(hints, found).map_err(|refusal| Refusal { guess, ..refusal })?;
        if guess.is_some() {
            // Of the files that are not UTF-8, only RON has no note yet.
            source.note.get_or_insert(Note::new(ReadAs::Ron, None)).guess = guess;
        }
        Ok(source)
    }

    fn read_content(&self, hints: &Hints, found: &mut dyn FnMut(Entry)) -> Result<Source, Refusal> {
        match &self.content {
            Content::Picture(pixels) => {
                let grid = foreign::find_grid(pixels, hints).map_err(Refusal::new)?;
                let (maze, note) = foreign::interpret(&grid, hints)?;
                found(maze.into());
                Ok(Source::foreign(note))
            }
            Content::Embedded(text) => {
                let title = ron::read(text, false, found)?.title;
                Ok(Source { title, ..Source::foreign(Note::new(ReadAs::OwnPicture, None)) })
            }
            Content::Ron { text, has_comments } => ron::read(text, *has_comments, found),
            Content::Text(text, quirks) => read_mazes(text, quirks, hints, found),
            Content::Workbook(cells) => match read_mazes(cells, &Quirks::default(), hints, found) {
                Ok(source) => Ok(Source { origin: Origin::Foreign, ..source }),
                Err(Refusal { cause: Cause::NoMaze, .. }) => {
                    Err(Refusal::new(Cause::WorkbookWithoutGrid))
                }
                refusal => refusal,
            },
        }
    }

    /// The symbols of its first maze. `None` if it has none, or says for itself what they mean.
    pub fn first_grid(&self, hints: &Hints) -> Option<SymbolGrid> {
        match self.pixels() {
            Some(pixels) => foreign::find_grid(pixels, hints).ok(),
            None => ForeignText::find(self.text()?)?.first.ok(),
        }
    }

    pub fn pixels(&self) -> Option<&Pixels> {
        if let Content::Picture(pixels) = &self.content { Some(pixels) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.content {
            Content::Text(text, _) => Some(text),
            Content::Workbook(cells) => Some(cells),
            _ => None,
        }
    }
}

fn read_mazes(
    text: &str,
    quirks: &Quirks,
    hints: &Hints,
    found: &mut dyn FnMut(Entry),
) -> Result<Source, Refusal> {
    let has_hints = *hints != Hints::default();
    let other =
        if has_hints || !foreign::is_judge_file(text) { ForeignText::find(text) } else { None };
    let claim = other.as_ref().map_or(ForeignClaim::None, |it| {
        if has_hints { ForeignClaim::Certain } else { it.claim() }
    });
    if let (Some(other), ForeignClaim::Certain) = (&other, claim) {
        return other.read(hints, found);
    }
    let mut has_mazes = false;
    let result = read_judge_text(text, quirks.clone(), &mut |entry| {
        has_mazes = true;
        found(entry);
    });
    let cause = match &result {
        Err(refusal) if !has_mazes => &refusal.cause,
        _ => return result,
    };
    let is_unknown_square = matches!(cause, Cause::UnknownSquareInMaze { .. });
    match other {
        Some(other)
            if claim == ForeignClaim::OnRefusal
                || (claim == ForeignClaim::OnUnknownSquare && is_unknown_square) =>
        {
            other.read(hints, found)
        }
        None if !foreign::is_judge_file(text) => match markup_of(text) {
            Some(form) => Err(Refusal::new(Cause::MarkupWithoutGrid { form })),
            None => result,
        },
        _ => result,
    }
}

fn markup_of(text: &str) -> Option<&'static str> {
    let mut characters = text.trim().chars();
    match (characters.next()?, characters.next_back()?) {
        ('{', '}') | ('[', ']') => Some("JSON"),
        ('<', '>') => Some("XML / HTML"),
        _ => None,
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
        guess: None,
    });
    let origin = if doors.is_some() { Origin::Foreign } else { Origin::Own(Format::JudgeText) };
    Ok(Source { origin, title, note, left_out })
}
