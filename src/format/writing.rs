use std::fmt::Write as _;
use std::io;
use std::path::Path;

use super::{Document, file, to_ron};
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

    /// Refuses what would be too large to open again.
    pub fn write(self, document: &Document) -> io::Result<String> {
        let text = match self {
            Self::Ron => to_ron(document),
            Self::JudgeText => to_judge_text(document),
        };
        if text.len() as u64 > file::MAX_BYTES {
            return Err(io::Error::other(format!(
                "{}, so it would not open again",
                file::TOO_LARGE
            )));
        }
        Ok(text)
    }

    /// The parts of `document` that this format has no place for.
    pub fn cannot_hold(self, document: &Document) -> Vec<&'static str> {
        let parts = [
            ("the title", !document.title.is_empty()),
            ("the mazes' names", document.mazes.iter().any(|entry| !entry.name.is_empty())),
            ("the notes", document.mazes.iter().any(|entry| !entry.notes.is_empty())),
        ];
        let lost = parts.into_iter().filter(|&(_, present)| present && self == Self::JudgeText);
        lost.map(|(part, _)| part).collect()
    }
}

/// The document as a judge reads it. Names, notes and the title are left out.
pub fn to_judge_text(document: &Document) -> String {
    judge_text(document.mazes.iter().map(|entry| &entry.maze))
}

pub fn judge_text<'a>(mazes: impl IntoIterator<Item = &'a Maze>) -> String {
    let mazes: Vec<_> = mazes.into_iter().collect();
    // Growing by doubling would take twice the memory of a large file.
    let mut text = String::with_capacity(
        mazes.iter().map(|maze| (maze.width() + 1) * maze.height() + 10).sum::<usize>() + 10,
    );
    let _ = writeln!(text, "{}", mazes.len());
    for maze in mazes {
        let _ = write!(text, "{} {}\n{maze}", maze.width(), maze.height());
    }
    text
}
