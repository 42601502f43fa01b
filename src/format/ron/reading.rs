//! Visitors that hand on one maze at a time.

use std::cell::{Cell, RefCell};
use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::VERSION;
use crate::format::{Entry, Format, Origin, ReadError, Source};
use crate::maze::{MAX_SIDE, Maze, ShapeError};
use crate::words::{excerpt, listed};

pub fn read(
    text: &str,
    has_comments: bool,
    found: &mut dyn FnMut(Entry),
) -> Result<Source, ReadError> {
    let reader =
        Reader { found: RefCell::new(found), mazes: Cell::new(0), unknown: RefCell::default() };
    let title = ron::Options::default().from_str_seed(text, File(&reader)).map_err(|error| {
        let place = error.span.end;
        let cause = match error.code {
            ron::Error::Message(message) => message,
            _ if !text.trim_end().ends_with(')')
                && place.line >= text.trim_end().lines().count() =>
            {
                "the file is cut short: it ends before its brackets close".into()
            }
            code => excerpt(&code.to_string(), 200),
        };
        let cause = newer_version(text).unwrap_or(cause);
        ReadError::at(place.line, cause).in_column(place.col)
    })?;
    if reader.mazes.get() == 0 {
        return Err(ReadError::new("the file holds no mazes"));
    }
    let unknown = reader.unknown.into_inner();
    let unknown = (!unknown.is_empty()).then(|| format!("the unknown fields {}", listed(unknown)));
    Ok(Source {
        origin: Origin::Own(Format::Ron),
        title,
        note: unknown.as_ref().map(|fields| format!("read without {fields}")),
        left_out: unknown.into_iter().chain(has_comments.then(|| "the comments".into())).collect(),
    })
}

/// A newer file may fail in any way before its version is reached.
fn newer_version(text: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    check_version(ron::from_str::<Versioned>(text).ok()?.version).err()
}

fn check_version(version: u64) -> Result<(), String> {
    match version {
        0 => Err("there is no version 0; write `version: 1`".into()),
        VERSION => Ok(()),
        _ => Err(format!(
            "version {version} is newer than this cornmaze, which reads version {VERSION}; update it"
        )),
    }
}

/// What the visitors share. They are written out, not derived, so that
/// mazes are handed on one at a time and unknown fields are named.
struct Reader<'a> {
    found: RefCell<&'a mut dyn FnMut(Entry)>,
    mazes: Cell<usize>,
    unknown: RefCell<Vec<String>>,
}

impl Reader<'_> {
    /// The next of the `known` fields, each of which may come once.
    fn next_field<'de, A: MapAccess<'de>>(
        &self,
        map: &mut A,
        known: &[&'static str],
        seen: &mut Vec<&'static str>,
    ) -> Result<Option<&'static str>, A::Error> {
        while let Some(FieldName(name)) = map.next_key()? {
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
            if unknown.len() < 20 && !unknown.contains(&name) {
                unknown.push(name);
            }
        }
        Ok(None)
    }
}

#[derive(Deserialize)]
#[serde(field_identifier)]
enum AnyField {
    Named(String),
}

struct FieldName(String);

impl<'de> Deserialize<'de> for FieldName {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        AnyField::deserialize(deserializer).map(|AnyField::Named(name)| Self(name))
    }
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

struct File<'r, 'a>(&'r Reader<'a>);
seed!(File, String, deserialize_any);

impl<'de> Visitor<'de> for File<'_, '_> {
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
                "version" => check_version(map.next_value()?).map_err(de::Error::custom)?,
                "title" => title = map.next_value()?,
                _ => map.next_value_seed(Mazes(self.0))?,
            }
        }
        match ["mazes", "version"].into_iter().find(|field| !seen.contains(field)) {
            Some(field) => Err(de::Error::custom(format!(
                "`{field}` is missing; a file starts `(version: 1, mazes: [`"
            ))),
            None => Ok(title),
        }
    }
}

struct Mazes<'r, 'a>(&'r Reader<'a>);
seed!(Mazes, (), deserialize_seq);

impl<'de> Visitor<'de> for Mazes<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of mazes")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(entry) = list.next_element_seed(OneMaze(self.0))? {
            self.0.mazes.set(self.0.mazes.get() + 1);
            self.0.found.borrow_mut()(entry);
        }
        Ok(())
    }
}

struct OneMaze<'r, 'a>(&'r Reader<'a>);
seed!(OneMaze, Entry, deserialize_any);

impl<'de> Visitor<'de> for OneMaze<'_, '_> {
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
                _ => maze = Some(map.next_value_seed(Rows(self.0))?),
            }
        }
        let missing =
            || de::Error::custom(format!("maze {} has no `rows`", self.0.mazes.get() + 1));
        Ok(Entry { name, notes, maze: maze.ok_or_else(missing)? })
    }
}

struct Rows<'r, 'a>(&'r Reader<'a>);
seed!(Rows, Maze, deserialize_seq);

impl<'de> Visitor<'de> for Rows<'_, '_> {
    type Value = Maze;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Maze, A::Error> {
        let (number, mut rows) = (self.0.mazes.get() + 1, Vec::new());
        while rows.len() <= MAX_SIDE
            && let Some(row) = list.next_element_seed(Row { maze: number, above: &rows })?
        {
            rows.push(row);
        }
        Maze::from_rows(&rows).map_err(|error| de::Error::custom(format!("maze {number}: {error}")))
    }
}

/// Checks a row before the parser moves on, so that an error points at its line.
struct Row<'a> {
    maze: usize,
    above: &'a [String],
}

impl<'de> DeserializeSeed<'de> for Row<'_> {
    type Value = String;

    fn deserialize<D: de::Deserializer<'de>>(self, from: D) -> Result<String, D::Error> {
        let (text, row) = (String::deserialize(from)?, self.above.len() + 1);
        let error = match Maze::from_rows(&[self.above.first().unwrap_or(&text), &text]) {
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
        Err(de::Error::custom(format!("maze {}: {error}", self.maze)))
    }
}
