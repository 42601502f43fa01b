//! JSON, which is in English whatever the language.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;

use super::output;
use crate::language::{Language, Message};
use crate::solve::Breach;

pub fn print(value: &impl Serialize) -> Result<(), Message> {
    output::print_with(|out| {
        serde_json::to_writer_pretty(&mut *out, value)?;
        writeln!(out)
    })
}

/// Prints a list that may have a million items, with one line for each item.
pub fn print_long(value: &impl Serialize) -> Result<(), Message> {
    output::print_with(|out| {
        value.serialize(&mut serde_json::Serializer::with_formatter(
            &mut *out,
            LineAnItem { depth: 0 },
        ))?;
        writeln!(out)
    })
}

/// Breaks the line before each item of the outermost lists.
struct LineAnItem {
    depth: usize,
}

impl Formatter for LineAnItem {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"[")
    }

    fn begin_array_value<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        out.write_all(if is_first { b"" } else { b"," })?;
        out.write_all(if self.depth == 1 { b"\n  " } else { b"" })
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 0 { b"\n]" } else { b"]" })
    }
}

pub fn english(fact: impl Into<Message>) -> String {
    fact.into().words(Language::English)
}

#[derive(Serialize)]
pub struct Broken {
    rule: &'static str,
    maze: usize,
    row: Option<usize>,
    column: Option<usize>,
    message: String,
}

impl Broken {
    pub fn of(index: usize, breach: Breach) -> Self {
        Self {
            rule: breach.rule.id(),
            maze: index + 1,
            row: breach.at.map(|pos| pos.row + 1),
            column: breach.at.map(|pos| pos.col + 1),
            message: english(breach.fault),
        }
    }
}
