//! Visitors that hand on one maze at a time.

use std::cell::{Cell, RefCell};
use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::VERSION;
use crate::format::source::{Note, ReadAs};
use crate::format::{Cause, Entry, Format, Loss, Origin, Refusal, Source};
use crate::language::excerpt;
use crate::maze::{MAX_SIDE, Maze, ShapeError};

/// A note names at most this many fields that we do not know.
const MOST_UNKNOWN_FIELDS: usize = 20;

pub fn read(
    text: &str,
    has_comments: bool,
    found: &mut dyn FnMut(Entry),
) -> Result<Source, Refusal> {
    let reader = Reader {
        found: RefCell::new(found),
        mazes: Cell::new(0),
        unknown: RefCell::default(),
        cause: Cell::new(None),
    };
    let title =
        ron::Options::default().from_str_seed(text, FileVisitor(&reader)).map_err(|error| {
            let place = error.span.end;
            let is_cut_short =
                !text.trim_end().ends_with(')') && place.line >= text.trim_end().lines().count();
            let cause = match newer_version(text).or(reader.cause.take()) {
                Some(cause) => cause,
                None if is_cut_short => Cause::RonCutShort,
                None => Cause::RonSyntax { detail: excerpt(&error.code.to_string(), 200) },
            };
            Refusal::at(place.line, cause).in_column(place.col)
        })?;
    if reader.mazes.get() == 0 {
        return Err(Refusal::new(Cause::RonWithoutMazes));
    }
    let (mut note, mut left_out) = (None, Vec::new());
    let fields = reader.unknown.into_inner();
    if !fields.is_empty() {
        note = Some(Note::new(ReadAs::RonWithUnknownFields { fields: fields.clone() }, None));
        left_out.push(Loss::UnknownFields { fields });
    }
    if has_comments {
        left_out.push(Loss::Comments);
    }
    Ok(Source { origin: Origin::Own(Format::Ron), title, note, left_out })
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
        0 => Err(Cause::VersionZero),
        VERSION => Ok(()),
        _ => Err(Cause::NewerVersion { version, known: VERSION }),
    }
}

/// What the visitors share. They are written out, not derived, so that
/// mazes are handed on one at a time and unknown fields are named.
struct Reader<'a> {
    found: RefCell<&'a mut dyn FnMut(Entry)>,
    mazes: Cell<usize>,
    unknown: RefCell<Vec<String>>,
    /// Why a visitor stopped. Serde's own errors carry only text.
    cause: Cell<Option<Cause>>,
}

impl Reader<'_> {
    fn refuse<E: de::Error>(&self, cause: Cause) -> E {
        self.cause.set(Some(cause));
        E::custom("")
    }

    /// The number of the maze that is being read.
    fn maze(&self) -> usize {
        self.mazes.get() + 1
    }

    /// The next of the `known` fields, each of which may come once.
    fn next_field<'de, A: MapAccess<'de>>(
        &self,
        map: &mut A,
        known: &[&'static str],
        seen: &mut Vec<&'static str>,
    ) -> Result<Option<&'static str>, A::Error> {
        while let Some(FieldName::Any(name)) = map.next_key()? {
            if let Some(&field) = known.iter().find(|&&field| field == name) {
                if seen.contains(&field) {
                    return Err(de::Error::duplicate_field(field));
                }
                seen.push(field);
                return Ok(Some(field));
            }
            map.next_value::<IgnoredAny>()?;
            let (mut unknown, name) =
                (self.unknown.borrow_mut(), format!("`{}`", excerpt(&name, 40)));
            if unknown.len() < MOST_UNKNOWN_FIELDS && !unknown.contains(&name) {
                unknown.push(name);
            }
        }
        Ok(None)
    }
}

/// RON's field names are identifiers, which a plain `String` would not accept.
#[derive(Deserialize)]
#[serde(field_identifier)]
enum FieldName {
    Any(String),
}

/// Lets a visitor be used as a seed. Structs go by their shape, so a name before one is optional.
macro_rules! seed {
    ($visitor:ident, $value:ty, $method:ident) => {
        impl<'de> DeserializeSeed<'de> for $visitor<'_, '_> {
            type Value = $value;

            fn deserialize<D: de::Deserializer<'de>>(self, from: D) -> Result<$value, D::Error> {
                from.$method(self)
            }
        }
    };
}

struct FileVisitor<'r, 'a>(&'r Reader<'a>);
seed!(FileVisitor, String, deserialize_any);

impl<'de> Visitor<'de> for FileVisitor<'_, '_> {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("`(version: 1, mazes: [...])`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<String, A::Error> {
        let (mut title, mut seen) = (String::new(), Vec::new());
        while let Some(field) =
            self.0.next_field(&mut map, &["version", "title", "mazes"], &mut seen)?
        {
            match field {
                "version" => {
                    check_version(map.next_value()?).map_err(|cause| self.0.refuse(cause))?
                }
                "title" => title = map.next_value()?,
                _ => map.next_value_seed(MazesVisitor(self.0))?,
            }
        }
        match ["mazes", "version"].into_iter().find(|field| !seen.contains(field)) {
            Some(field) => Err(self.0.refuse(Cause::FieldMissing { field })),
            None => Ok(title),
        }
    }
}

struct MazesVisitor<'r, 'a>(&'r Reader<'a>);
seed!(MazesVisitor, (), deserialize_seq);

impl<'de> Visitor<'de> for MazesVisitor<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of mazes")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(entry) = list.next_element_seed(MazeVisitor(self.0))? {
            self.0.mazes.set(self.0.mazes.get() + 1);
            self.0.found.borrow_mut()(entry);
        }
        Ok(())
    }
}

struct MazeVisitor<'r, 'a>(&'r Reader<'a>);
seed!(MazeVisitor, Entry, deserialize_any);

impl<'de> Visitor<'de> for MazeVisitor<'_, '_> {
    type Value = Entry;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a maze, as `(rows: [...])`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Entry, A::Error> {
        let (mut name, mut notes, mut maze, mut seen) =
            (String::new(), String::new(), None, Vec::new());
        while let Some(field) =
            self.0.next_field(&mut map, &["name", "notes", "rows"], &mut seen)?
        {
            match field {
                "name" => name = map.next_value()?,
                "notes" => notes = map.next_value()?,
                _ => maze = Some(map.next_value_seed(RowsVisitor(self.0))?),
            }
        }
        let missing = || self.0.refuse(Cause::RowsMissing { maze: self.0.maze() });
        Ok(Entry { name, notes, maze: maze.ok_or_else(missing)? })
    }
}

struct RowsVisitor<'r, 'a>(&'r Reader<'a>);
seed!(RowsVisitor, Maze, deserialize_seq);

impl<'de> Visitor<'de> for RowsVisitor<'_, '_> {
    type Value = Maze;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Maze, A::Error> {
        let mut rows = Vec::new();
        while rows.len() <= MAX_SIDE
            && let Some(row) = list.next_element_seed(RowSeed { reader: self.0, above: &rows })?
        {
            rows.push(row);
        }
        Maze::from_rows(&rows)
            .map_err(|detail| self.0.refuse(Cause::ShapeOfMaze { maze: self.0.maze(), detail }))
    }
}

/// A row is checked before the parser moves on, so that an error points at its line.
struct RowSeed<'r, 'a> {
    reader: &'r Reader<'a>,
    above: &'r [String],
}

impl<'de> DeserializeSeed<'de> for RowSeed<'_, '_> {
    type Value = String;

    fn deserialize<D: de::Deserializer<'de>>(self, from: D) -> Result<String, D::Error> {
        let (text, row) = (String::deserialize(from)?, self.above.len() + 1);
        let detail = match Maze::from_rows(&[self.above.first().unwrap_or(&text), &text]) {
            Ok(_) => return Ok(text),
            Err(ShapeError::Ragged { found, expected, .. }) => {
                ShapeError::Ragged { row, found, expected }
            }
            Err(ShapeError::UnknownSquare { col, found, .. }) => {
                ShapeError::UnknownSquare { row, col, found }
            }
            Err(ShapeError::TooLarge { width, .. }) => ShapeError::TooLarge { width, height: row },
            Err(other) => other,
        };
        Err(self.reader.refuse(Cause::ShapeOfMaze { maze: self.reader.maze(), detail }))
    }
}
