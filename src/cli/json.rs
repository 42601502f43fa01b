//! JSON, which is in English whatever the language.

use std::io::{self, Write};

use serde::ser::SerializeSeq as _;
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use super::output;
use crate::language::{Language, Message};
use crate::parallel::SolvedFile;
use crate::solve::{Breach, Inspection, Rule};

pub fn print(value: &impl Serialize) -> Result<(), Message> {
    output::print_with(|out| {
        serde_json::to_writer_pretty(&mut *out, value)?;
        writeln!(out)
    })
}

/// Prints a list that may have a million items, with one line for each item.
pub fn print_long(value: &impl Serialize) -> Result<(), Message> {
    output::print_with(|out| {
        let layout = LineAnItem { depth: 0 };
        value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, layout))?;
        writeln!(out)
    })
}

/// A list with some items for each maze of a file. They are made as it is written, and never held.
pub struct ForEachMaze<'a, T> {
    pub solved: &'a SolvedFile<'a>,
    /// Whether a breach of this rule is reported.
    pub matters: &'a dyn Fn(Rule) -> bool,
    pub items: fn(usize, Inspection) -> T,
}

impl<T: IntoIterator<Item: Serialize>> Serialize for ForEachMaze<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        self.solved.each_inspection(self.matters, |index, inspection| {
            let mut items = (self.items)(index, inspection).into_iter();
            items.try_for_each(|item| list.serialize_element(&item))
        })?;
        list.end()
    }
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

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b"," })?;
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
    /// Each breach in the maze at `index`.
    pub fn all(index: usize, inspection: Inspection) -> Vec<Self> {
        let broken = |breach: Breach| Self {
            rule: breach.rule.id(),
            maze: index + 1,
            row: breach.at.map(|pos| pos.row + 1),
            column: breach.at.map(|pos| pos.col + 1),
            message: english(breach.fault),
        };
        inspection.breaches.into_iter().map(broken).collect()
    }
}
