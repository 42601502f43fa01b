//! A visitor that hands on one maze at a time.

use std::fmt;
use std::sync::Arc;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Deserialize;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::{ROUTE_NAMES, VERSION};
use crate::format::{
    BookWords, Cause, Entry, Format, Found, JudgeSettings, Loss, Origin, Refusal, Source, Tracing,
};
use crate::language::{excerpt, message};
use crate::maze::{Drawing, MAX_SIDE, Maze, Pos, Run, ShapeError};
use crate::solve::RouteKind;

/// A note names at most this many fields that we do not know.
const MOST_UNKNOWN_FIELDS: usize = 20;

pub fn read(text: &str, has_comments: bool, found: Found) -> Result<Source, Refusal> {
    let (title, judge, book, is_quiz, rows, unknown) = Default::default();
    let mut reader =
        Reader { found, mazes: 0, title, judge, book, is_quiz, rows, unknown, cause: None };
    let parsed = ron::Options::default().from_str_seed(text, PartVisitor(Part::File, &mut reader));
    if let Err(error) = parsed {
        let (place, text) = (error.span.end, text.trim_end());
        let is_cut_short = !text.ends_with(')') && place.line >= text.lines().count();
        let cause = match newer_version(text).or(reader.cause) {
            Some(cause) => cause,
            None if is_cut_short => message!("read-ron-cut-short").into(),
            None => Cause::of_ron(&error.code),
        };
        return Err(Refusal::at(place.line, cause).in_column(place.col));
    }
    if reader.mazes == 0 {
        return Err(Refusal::new(Cause::RonWithoutMazes));
    }
    let source = Source::new(Origin::Own(Format::Ron), reader.title);
    let mut source =
        Source { judge: reader.judge, book: reader.book, is_quiz: reader.is_quiz, ..source };
    if !reader.unknown.is_empty() {
        source.remark(message!("note-unknown-fields", fields = reader.unknown));
        source.left_out.push(Loss::UnknownFields { fields: reader.unknown });
    }
    source.left_out.extend(has_comments.then_some(Loss::Comments));
    Ok(source)
}

/// A newer file may fail in any way before its version is reached.
fn newer_version(text: &str) -> Option<Cause> {
    #[derive(Deserialize)]
    struct VersionOnly {
        version: u64,
    }
    check_version(ron::from_str::<VersionOnly>(text).ok()?.version).err()
}

fn check_version(version: u64) -> Result<(), Cause> {
    match version {
        0 => Err(message!("read-ron-version-zero").into()),
        VERSION => Ok(()),
        _ => Err(Cause::NewerVersion { version, known: VERSION }),
    }
}

/// What is known so far. The visitor is written out, not derived, so that mazes are handed on one
/// at a time and unknown fields are named.
struct Reader<'a> {
    found: Found<'a>,
    mazes: usize,
    title: String,
    judge: JudgeSettings,
    book: BookWords,
    is_quiz: bool,
    /// The rows so far of the maze that is being read.
    rows: Vec<String>,
    unknown: Vec<String>,
    /// Why the visitor stopped. Serde's own errors carry only text.
    cause: Option<Cause>,
}

impl Reader<'_> {
    fn refuse<E: de::Error>(&mut self, cause: impl Into<Cause>) -> E {
        self.cause = Some(cause.into());
        E::custom("")
    }

    fn refuse_shape<E: de::Error>(&mut self, detail: ShapeError) -> E {
        self.refuse(message!("about-maze", maze = self.mazes + 1, detail))
    }

    fn note_unknown(&mut self, field: &str) {
        let name = format!("`{}`", excerpt(field, 40));
        if self.unknown.len() < MOST_UNKNOWN_FIELDS && !self.unknown.contains(&name) {
            self.unknown.push(name);
        }
    }

    /// A row is checked before the parser moves on, so that an error points at its line.
    fn add_row<E: de::Error>(&mut self, text: String) -> Result<(), E> {
        use ShapeError::{Ragged, TooLarge, UnknownSquare};

        let row = self.rows.len() + 1;
        let checked = Maze::from_rows(&[self.rows.first().unwrap_or(&text), &text]);
        self.rows.push(text);
        let detail = match checked {
            Ok(_) => return Ok(()),
            Err(Ragged { found, expected, .. }) => Ragged { row, found, expected },
            Err(UnknownSquare { col, found, .. }) => UnknownSquare { row, col, found },
            Err(TooLarge { width, .. }) => TooLarge { width, height: row },
            Err(other) => other,
        };
        Err(self.refuse_shape(detail))
    }

    fn set_seconds<E: de::Error>(&mut self, seconds: usize) -> Result<(), E> {
        if !(1..=JudgeSettings::MOST_SECONDS).contains(&seconds) {
            return Err(
                self.refuse(message!("read-ron-seconds", most = JudgeSettings::MOST_SECONDS))
            );
        }
        self.judge.seconds = Some(seconds);
        Ok(())
    }

    /// The file counts rows and columns from 1, as the rulers do.
    fn check_drawing<E: de::Error>(&mut self, runs: Vec<Run>, maze: &Maze) -> Result<Drawing, E> {
        let from_zero = |(row, first, last): Run| {
            let run = (row.checked_sub(1)?, first.checked_sub(1)?, last.checked_sub(1)?);
            (first <= last && maze.contains(Pos::new(run.0.into(), run.2.into()))).then_some(run)
        };
        let runs: Option<_> = runs.into_iter().map(from_zero).collect();
        runs.map(Drawing::of_runs)
            .ok_or_else(|| self.refuse(message!("read-ron-locks", maze = self.mazes + 1)))
    }

    fn check_route<E: de::Error>(&mut self, name: String) -> Result<RouteKind, E> {
        let kind = RouteKind::ALL.into_iter().find(|&kind| ROUTE_NAMES[kind as usize] == name);
        kind.ok_or_else(|| self.refuse(message!("read-ron-hides", maze = self.mazes + 1)))
    }

    fn check_tracing<E: de::Error>(&mut self, saved: SavedTracing) -> Result<Arc<Tracing>, E> {
        let SavedTracing { scale, across, down, opacity, png } = saved;
        let is_in_range = scale <= Tracing::LARGEST_SCALE && across.max(down).max(opacity) <= 100;
        match BASE64.decode(png) {
            Ok(png) if is_in_range => {
                Ok(Arc::new(Tracing { png: png.into(), scale, across, down, opacity }))
            }
            _ => Err(self.refuse(message!("read-ron-tracing", maze = self.mazes + 1))),
        }
    }

    fn take_maze<E: de::Error>(&mut self) -> Result<Maze, E> {
        Maze::from_rows(&std::mem::take(&mut self.rows)).map_err(|error| self.refuse_shape(error))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedTracing {
    scale: usize,
    across: usize,
    down: usize,
    opacity: usize,
    png: String,
}

/// RON's field names are identifiers, which a plain `String` would not accept.
#[derive(Deserialize)]
#[serde(field_identifier)]
enum FieldName {
    Any(String),
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    File,
    Judge,
    Book,
    Mazes,
    Maze,
    Rows,
    Row,
}

/// Reads one part of the file into the reader.
struct PartVisitor<'r, 'a>(Part, &'r mut Reader<'a>);

impl<'de> DeserializeSeed<'de> for PartVisitor<'_, '_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        match self.0 {
            // Structs go by their shape, so a name before one is optional.
            Part::File | Part::Judge | Part::Book | Part::Maze => from.deserialize_any(self),
            Part::Mazes | Part::Rows => from.deserialize_seq(self),
            Part::Row => self.1.add_row(String::deserialize(from)?),
        }
    }
}

impl<'de> Visitor<'de> for PartVisitor<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Part::File => "`(version: 1, mazes: [...])`",
            Part::Judge => "the settings for a judge, as `(title: ...)`",
            Part::Book => "the words for a book, as `(author: ...)`",
            _ => "a maze, as `(rows: [...])`",
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let item = match self.0 {
            Part::Mazes => Part::Maze,
            Part::Rows => Part::Row,
            _ => return Err(de::Error::invalid_type(de::Unexpected::Seq, &self)),
        };
        while self.1.rows.len() <= MAX_SIDE
            && list.next_element_seed(PartVisitor(item, self.1))?.is_some()
        {}
        // Too many rows are refused here, since the parser would only miss the list's end.
        if self.1.rows.len() > MAX_SIDE { self.1.take_maze().map(drop) } else { Ok(()) }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Self(part, reader) = self;
        let (mut name, mut notes, mut drawing, mut tracing, mut picture_route) = Default::default();
        let mut seen = Vec::new();
        while let Some(FieldName::Any(field)) = map.next_key()? {
            if seen.contains(&field) {
                return Err(de::Error::custom(format!("duplicate field `{field}`")));
            }
            match (part, field.as_str()) {
                (Part::File, "version") => {
                    check_version(map.next_value()?).map_err(|cause| reader.refuse(cause))?
                }
                (Part::File, "title") => reader.title = map.next_value()?,
                (Part::File, "quiz") => reader.is_quiz = map.next_value()?,
                (Part::File, "mazes") => map.next_value_seed(PartVisitor(Part::Mazes, reader))?,
                (Part::File, "judge") => map.next_value_seed(PartVisitor(Part::Judge, reader))?,
                (Part::File, "book") => map.next_value_seed(PartVisitor(Part::Book, reader))?,
                (Part::Book, "author") => reader.book.author = map.next_value()?,
                (Part::Book, "instructions") => reader.book.instructions = map.next_value()?,
                (Part::Judge, "title") => reader.judge.title = map.next_value()?,
                (Part::Judge, "author") => reader.judge.author = map.next_value()?,
                (Part::Judge, "story") => reader.judge.story = map.next_value()?,
                (Part::Judge, "seconds") => reader.set_seconds(map.next_value()?)?,
                (Part::Maze, "locks") => drawing = map.next_value()?,
                (Part::Maze, "tracing") => tracing = Some(reader.check_tracing(map.next_value()?)?),
                (Part::Maze, "hides") => {
                    picture_route = Some(reader.check_route(map.next_value()?)?)
                }
                (Part::Maze, "name") => name = map.next_value()?,
                (Part::Maze, "notes") => notes = map.next_value()?,
                (Part::Maze, "rows") => map.next_value_seed(PartVisitor(Part::Rows, reader))?,
                _ => {
                    map.next_value::<IgnoredAny>()?;
                    reader.note_unknown(&field);
                    continue;
                }
            }
            seen.push(field);
        }
        let lacks = |field: &str| seen.iter().all(|other| other != field);
        if part != Part::Maze {
            let missing =
                ["mazes", "version"].into_iter().find(|it| part == Part::File && lacks(it));
            return missing.map_or(Ok(()), |field| {
                Err(reader.refuse(message!("read-ron-field-missing", field)))
            });
        }
        if lacks("rows") {
            return Err(reader.refuse(message!("read-ron-no-rows", maze = reader.mazes + 1)));
        }
        let maze = reader.take_maze()?;
        let drawing = reader.check_drawing(drawing, &maze)?;
        reader.mazes += 1;
        (reader.found)(Entry { name, notes, maze, drawing, tracing, picture_route });
        Ok(())
    }
}
