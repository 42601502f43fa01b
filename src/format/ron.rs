//! The project's own format. Every version that was ever written must stay readable.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::fmt::{self, Write as _};

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::{Document, Entry, Format, Origin, ReadError, Source};
use crate::maze::{MAX_SIDE, Maze, ShapeError};
use crate::words::{excerpt, listed};

const VERSION: u64 = 1;

/// The document in RON, with everything that it holds.
pub fn to_ron(document: &Document) -> String {
    // Laid out here because the pretty-printer takes most of a second on a large maze.
    let field = |text: &mut String, indent: usize, name: &str, value: &str| {
        if !value.is_empty() {
            let quoted = ron::to_string(value).unwrap_or_else(|_| format!("{value:?}"));
            let _ = writeln!(text, "{:indent$}{name}: {quoted},", "");
        }
    };
    let mut text = format!("(\n    version: {VERSION},\n");
    text.reserve(
        document
            .mazes
            .iter()
            .map(|entry| (entry.maze.width() + 20) * entry.maze.height() + 60)
            .sum::<usize>()
            + 30,
    );
    field(&mut text, 4, "title", &document.title);
    text.push_str("    mazes: [\n");
    for entry in &document.mazes {
        text.push_str("        (\n");
        field(&mut text, 12, "name", &entry.name);
        field(&mut text, 12, "notes", &entry.notes);
        text.push_str("            rows: [\n");
        for row in entry.maze.row_texts() {
            text.extend(["                \"", &row, "\",\n"]);
        }
        text.push_str("            ],\n        ),\n");
    }
    text + "    ],\n)\n"
}

/// Whether the text opens a struct and its first field, as `(version:` does.
pub(super) fn is_ron(text: &str) -> bool {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let start = skip_blanks(text);
    let Some(body) = skip_blanks(start.trim_start_matches(is_name)).strip_prefix('(') else {
        return start.starts_with("#![");
    };
    let body = skip_blanks(body);
    let after_field = skip_blanks(body.trim_start_matches(is_name));
    // A title can look alike: "(Due: Friday)".
    let is_ours = || ["mazes", "rows", "version"].iter().any(|field| text.contains(field));
    after_field.is_empty() || (after_field.starts_with(':') && is_ours())
}

fn skip_blanks(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let end = match text.as_bytes() {
            [b'/', b'/', ..] => text.find(['\n', '\r']),
            [b'/', b'*', ..] => text[2..].find("*/").map(|end| end + 4),
            _ => return text,
        };
        text = end.map_or("", |end| &text[end..]);
    }
}

/// Undoes what web pages and input methods do to the text outside strings,
/// and says whether there are comments.
fn mended(text: &str) -> (Cow<'_, str>, bool) {
    let (mut plain, mut copied, mut has_comments) = (String::new(), 0, false);
    let mut at = 0;
    while let Some(character) = text[at..].chars().next() {
        let rest = &text[at..];
        let length = match character {
            '"' => {
                let mut is_escaped = false;
                let is_end = |byte| {
                    !std::mem::replace(&mut is_escaped, false) && {
                        is_escaped = byte == b'\\';
                        byte == b'"'
                    }
                };
                rest.bytes().skip(1).position(is_end).map_or(rest.len(), |end| end + 2)
            }
            '/' => {
                has_comments = true;
                let end = if rest.starts_with("/*") {
                    rest.find("*/").map(|end| end + 2)
                } else {
                    rest.find(['\n', '\r'])
                };
                end.unwrap_or(rest.len())
            }
            _ => character.len_utf8(),
        };
        let replacement = match character {
            '\r' if !rest.starts_with("\r\n") => Some('\n'),
            '\x1A' | '\0' | '\u{A0}' | '\u{3000}' => Some(' '),
            '，' => Some(','),
            '：' => Some(':'),
            _ => None,
        };
        if let Some(replacement) = replacement {
            plain.push_str(&text[copied..at]);
            plain.push(replacement);
            copied = at + length;
        }
        at += length;
    }
    (if copied == 0 { text.into() } else { (plain + &text[copied..]).into() }, has_comments)
}

pub(super) fn read(text: &str, found: &mut dyn FnMut(Entry)) -> Result<Source, ReadError> {
    let (text, has_comments) = mended(text);
    let text = &*text;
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
