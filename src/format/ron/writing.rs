//! RON is laid out by hand, because the pretty-printer takes most of a second on a large maze.

use std::fmt::{self, Formatter, Write as _};

use base64::display::Base64Display;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::{ROUTE_NAMES, VERSION};
use crate::format::{Document, Entry, JudgeSettings, Tracing};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    Indented,
    /// Each maze takes one line, for a file that would be too large otherwise.
    Tight,
}

impl Spacing {
    /// What goes before a part that is `depth` brackets deep.
    fn before(self, depth: usize) -> &'static str {
        match self {
            Self::Tight if depth > 2 => "",
            Self::Tight => "\n",
            Self::Indented => &"\n                "[..1 + 4 * depth],
        }
    }
}

pub fn write(f: &mut Formatter, document: &Document, spacing: Spacing) -> fmt::Result {
    let [top, item, inner, row_start] = [1, 2, 3, 4].map(|depth| spacing.before(depth));
    let (last_comma, item_end) = if spacing == Spacing::Tight { ("", "") } else { (",", item) };
    write!(f, "({top}version: {VERSION},")?;
    write_words(f, top, "title", &document.title)?;
    if document.is_quiz {
        write!(f, "{top}quiz: true,")?;
    }
    if !document.judge.is_blank() {
        let JudgeSettings { title, author, story, seconds } = &document.judge;
        write!(f, "{top}judge: (")?;
        for (field, words) in [("title", title), ("author", author), ("story", story)] {
            write_words(f, item, field, words)?;
        }
        seconds.map_or(Ok(()), |seconds| write!(f, "{item}seconds: {seconds},"))?;
        write!(f, "{top}),")?;
    }
    if !document.book.is_blank() {
        write!(f, "{top}book: (")?;
        write_words(f, item, "author", &document.book.author)?;
        write_words(f, item, "instructions", &document.book.instructions)?;
        write!(f, "{top}),")?;
    }
    write!(f, "{top}mazes: [")?;
    for Entry { name, notes, maze, drawing, tracing, picture_route } in &document.mazes {
        write!(f, "{item}(")?;
        write_words(f, inner, "name", name)?;
        write_words(f, inner, "notes", notes)?;
        write_words(
            f,
            inner,
            "hides",
            picture_route.map_or("", |kind| ROUTE_NAMES[kind as usize]),
        )?;
        if let Some(Tracing { png, scale, across, down, opacity }) = tracing.as_deref() {
            let png = Base64Display::new(png, &BASE64);
            write!(f, "{inner}tracing: (scale: {scale}, across: {across}, down: {down}, ")?;
            write!(f, "opacity: {opacity}, png: \"{png}\"),")?;
        }
        if !drawing.is_empty() {
            write!(f, "{inner}locks: [")?;
            for (row, first, last) in drawing.runs() {
                write!(f, "{row_start}({}, {}, {}),", row + 1, first + 1, last + 1)?;
            }
            write!(f, "{inner}],")?;
        }
        write!(f, "{inner}rows: [")?;
        let mut comma = "";
        maze.write_rows(|row| {
            let parts = [std::mem::replace(&mut comma, ","), row_start, "\"", row, "\""];
            parts.into_iter().try_for_each(|part| f.write_str(part))
        })?;
        write!(f, "{last_comma}{inner}]{last_comma}{item_end}),")?;
    }
    write!(f, "{top}],\n)\n")
}

fn write_words(f: &mut Formatter, indent: &str, field: &str, words: &str) -> fmt::Result {
    if words.is_empty() {
        return Ok(());
    }
    write!(f, "{indent}{field}: ")?;
    ron::ser::to_writer(&mut *f, words).map_err(|_| fmt::Error)?;
    f.write_char(',')
}
