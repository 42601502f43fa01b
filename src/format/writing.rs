use std::borrow::Borrow;
use std::fmt::{self, Display, Write as _};
use std::io;
use std::path::Path;

use super::ron::{self, Spacing};
use super::{Collection, Document, Entries, file};
use crate::maze::Maze;

/// A format that a document can be saved in and read back from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Ron,
    JudgeText,
}

impl Format {
    pub fn of_path(path: &Path) -> Option<Self> {
        match file::extension(path).as_str() {
            "ron" => Some(Self::Ron),
            "txt" | "in" => Some(Self::JudgeText),
            _ => None,
        }
    }

    /// The text, to be written out as it is made. Refuses what would be too large to open again.
    pub fn text(self, document: &Collection) -> io::Result<impl Display> {
        let text = move |spacing| {
            fmt::from_fn(move |f| match self {
                Self::Ron => ron::write(f, &document.title, document.mazes.iter(), spacing),
                Self::JudgeText => document.mazes.judge_text().fmt(f),
            })
        };
        let too_large = || format!("{}, so it would not open again", file::TOO_LARGE);
        [Some(Spacing::Indented), (self == Self::Ron).then_some(Spacing::Tight)]
            .into_iter()
            .flatten()
            .map(text)
            .find(|text| write!(Allowance(file::MAX_BYTES), "{text}").is_ok())
            .ok_or_else(|| io::Error::other(too_large()))
    }

    /// The parts of `document` that this format has no place for.
    pub fn cannot_hold(self, document: &Collection) -> Vec<&'static str> {
        if self == Self::Ron {
            return Vec::new();
        }
        let parts = [
            ("the title", !document.title.is_empty()),
            ("the mazes' names", document.mazes.with_words().any(|entry| !entry.name.is_empty())),
            ("the notes", document.mazes.with_words().any(|entry| !entry.notes.is_empty())),
        ];
        parts.into_iter().filter(|&(_, is_there)| is_there).map(|(part, _)| part).collect()
    }
}

/// Takes this many bytes, and then fails.
struct Allowance(u64);

impl fmt::Write for Allowance {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.checked_sub(text.len() as u64).ok_or(fmt::Error)?;
        Ok(())
    }
}

/// The document in RON, with everything that it holds.
pub fn to_ron(document: &Document) -> String {
    fmt::from_fn(|f| ron::write(f, &document.title, &document.mazes, Spacing::Indented)).to_string()
}

/// The document as a judge reads it. Names, notes and the title are left out.
pub fn to_judge_text(document: &Document) -> String {
    counted_text(document.mazes.len(), document.mazes.iter().map(|entry| &entry.maze)).to_string()
}

pub fn judge_text(mazes: &[Maze]) -> String {
    counted_text(mazes.len(), mazes.iter()).to_string()
}

impl Entries {
    pub fn judge_text(&self) -> impl Display {
        counted_text(self.len(), self.grids())
    }
}

fn counted_text(count: usize, mazes: impl Iterator<Item: Borrow<Maze>> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        writeln!(f, "{count}")?;
        mazes.clone().try_for_each(|maze| sized_text(maze.borrow()).fmt(f))
    })
}

/// One maze of judge text: its size, and its rows.
pub fn sized_text(maze: &Maze) -> impl Display {
    fmt::from_fn(|f| write!(f, "{} {}\n{}", maze.width(), maze.height(), *maze))
}
