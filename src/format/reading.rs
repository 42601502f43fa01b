//! Choosing a reader for some bytes.

use std::borrow::Cow;

use super::foreign::{ForeignClaim, ForeignText, Hints, Pixels, SymbolGrid};
use super::source::Doors;
use super::{
    Cause, Document, Format, Found, Loss, MAX_BYTES, Origin, Refusal, Source, Symbol, embedded,
    foreign, ron, text,
};
use crate::language::{Message, message};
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
    /// The text, and whether it has comments.
    Ron(Cow<'a, str>, bool),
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
            return Err(Refusal::new(message!("read-unread-form", form)));
        }
        if is_xlsx(bytes) {
            let (cells, _) = document_text(bytes, None).map_err(Refusal::new)?;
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
            return Err(Refusal::new(message!("read-assignment")));
        }
        if ron::is_ron(&text) {
            let (text, has_comments) = ron::mended(text);
            return Ok(Self::Ron(text, has_comments));
        }
        if foreign::is_svg(&text) {
            return match embedded::in_svg(&text) {
                Some(ron) => Ok(Self::Embedded(ron)),
                None => Pixels::of_svg(&text).map(Self::Picture).map_err(Refusal::new),
            };
        }
        let text = plain_lines(text, &mut quirks);
        if text.trim().is_empty() {
            return Err(Refusal::new(message!("read-empty")));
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
                Refusal::at(line, message!("read-damaged-text", encoding))
            }
            _ => Refusal::new(Message::from(error)),
        })?;
        Ok(Self { guess: decoding.guess, content: Content::of_text(decoding)?, hints })
    }

    pub fn with(self, hints: Hints) -> Self {
        Self { hints, ..self }
    }

    /// Adds the file's title and mazes. After an error, `document` has the mazes that came before it.
    pub fn read_into(&self, document: &mut Document) -> Result<Source, Refusal> {
        let mut source = self.read_each(&mut |entry| document.mazes.push(entry))?;
        if !document.title.is_empty() && !source.title.is_empty() {
            document.title.push('\n');
        }
        document.title.push_str(&source.title);
        document.is_quiz |= source.is_quiz;
        if document.book.is_blank() {
            document.book = source.book.clone();
        } else if !source.book.is_blank() && source.book != document.book {
            source.remark(message!("note-book-words-left"));
            source.left_out.push(Loss::BookWords);
        }
        if document.judge.is_blank() {
            document.judge = source.judge.clone();
        } else if !source.judge.is_blank() && source.judge != document.judge {
            source.remark(message!("note-judge-settings-left"));
            source.left_out.push(Loss::JudgeSettings);
        }
        Ok(source)
    }

    /// Gives `found` each maze as it is read, so that a large file need not be held twice.
    pub fn read_each(&self, found: Found) -> Result<Source, Refusal> {
        self.read_with(&self.hints, found)
    }

    pub fn read_with(&self, hints: &Hints, found: Found) -> Result<Source, Refusal> {
        let guess = self.guess;
        let mut source =
            self.read_content(hints, found).map_err(|refusal| Refusal { guess, ..refusal })?;
        if let Some(guess) = guess {
            // Of the files that are not UTF-8, only RON has no note yet.
            source.note.get_or_insert(message!("note-ron"));
            source.remark(guess);
            source.is_inferred = true;
        }
        Ok(source)
    }

    fn read_content(&self, hints: &Hints, found: Found) -> Result<Source, Refusal> {
        match &self.content {
            Content::Picture(pixels) => {
                let grid = foreign::find_grid(pixels, hints).map_err(Refusal::new)?;
                let (maze, note) = foreign::interpret(&grid, hints)?;
                found(maze.into());
                Ok(Source::of_symbols(note))
            }
            Content::Embedded(text) => {
                let (source, note) = (ron::read(text, false, found)?, message!("note-own-picture"));
                Ok(Source { origin: Origin::Foreign, note: Some(note), ..source })
            }
            Content::Ron(text, has_comments) => ron::read(text, *has_comments, found),
            Content::Text(text, quirks) => read_mazes(text, quirks, hints, found),
            Content::Workbook(cells) => match read_mazes(cells, &Quirks::default(), hints, found) {
                Ok(source) => Ok(Source { origin: Origin::Foreign, ..source }),
                Err(Refusal { cause: Cause::NoMaze, .. }) => {
                    Err(Refusal::new(message!("read-workbook-without-grid")))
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

fn read_mazes(text: &str, quirks: &Quirks, hints: &Hints, found: Found) -> Result<Source, Refusal> {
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
        None if !foreign::is_judge_file(text) => match (foreign::only_value(text), markup_of(text))
        {
            (Some(value), _) => {
                Err(Refusal::new(message!("read-all-the-same", symbol = Symbol::of_cell(value))))
            }
            (_, Some(form)) => Err(Refusal::new(message!("read-markup-without-grid", form))),
            _ => result,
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

fn read_judge_text(text: &str, mut quirks: Quirks, found: Found) -> Result<Source, Refusal> {
    let mut doors = None;
    let around = text::read(text, &mut quirks, &mut |mut maze, is_sized| {
        // Sized text may be a draft of our own, which must come back unchanged.
        if !is_sized && foreign::adopt_doors(&mut maze) == Some(Doors::TakenFromGaps) {
            doors = Some(Doors::TakenFromGaps);
        }
        found(maze.into());
    })?;
    let origin = if doors.is_some() { Origin::Foreign } else { Origin::Own(Format::JudgeText) };
    let mut source = Source::new(origin, around.title);
    if !quirks.0.is_empty() {
        source.remark(message!("note-judge-text", quirks = quirks.0));
    }
    if let Some(doors) = doors {
        source.remark(doors);
    }
    if let Some((line, text)) = around.first_ignored {
        source.remark(message!("note-stray-text", line, text));
        source.left_out.push(Loss::StrayText { line, text });
    }
    Ok(source)
}
