use std::fmt::{self, Display, Write as _};

use super::ron::{self, Spacing};
use super::{BookWords, Document, Entry, JudgeSettings};
use crate::language::{Message, facts, message};
use crate::maze::Maze;

pub const MAX_BYTES: u64 = 256 << 20;

facts! {
    /// Something that a save would not keep.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Loss {
        Title => "loss-title",
        Names => "loss-names",
        Notes => "loss-notes",
        Drawing => "loss-locks",
        Tracing => "loss-tracing",
        BookWords => "loss-book-words",
        Quiz => "loss-quiz",
        JudgeSettings => "loss-judge-settings",
        Comments => "loss-comments",
        UnknownFields { fields: Vec<String> } => "loss-unknown-fields",
        StrayText { line: usize, text: String } => "loss-stray-text",
    }
}

/// A format that a document can be saved in and read back from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Ron,
    JudgeText,
}

impl Format {
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension {
            "ron" => Some(Self::Ron),
            "txt" | "in" => Some(Self::JudgeText),
            _ => None,
        }
    }

    /// Writes a document in this format. It refuses one that would be too large to open again.
    pub fn text(self, document: &Document) -> Result<String, Message> {
        let text = match self {
            Self::JudgeText => within_limit(counted_text(document.grids())),
            Self::Ron => within_limit(ron_text(document, Spacing::Indented))
                .or_else(|| within_limit(ron_text(document, Spacing::Tight))),
        };
        text.ok_or_else(|| message!("write-too-large"))
    }

    /// The parts of a document that this format has no place for.
    pub fn cannot_hold(
        self,
        title: &str,
        judge: &JudgeSettings,
        book: &BookWords,
        mazes: &[Entry],
    ) -> Vec<Loss> {
        if self == Self::Ron {
            return Vec::new();
        }
        let parts = [
            (Loss::Title, !title.is_empty()),
            (Loss::Names, mazes.iter().any(|entry| !entry.name.is_empty())),
            (Loss::Notes, mazes.iter().any(|entry| !entry.notes.is_empty())),
            (Loss::Drawing, mazes.iter().any(|entry| !entry.drawing.is_empty())),
            (Loss::Tracing, mazes.iter().any(|entry| entry.tracing.is_some())),
            (Loss::BookWords, !book.is_blank()),
            (Loss::JudgeSettings, !judge.is_blank()),
        ];
        parts.into_iter().filter(|&(_, is_there)| is_there).map(|(part, _)| part).collect()
    }
}

fn within_limit(text: impl Display) -> Option<String> {
    let mut limited = LimitedText(String::new());
    write!(limited, "{text}").ok().map(|()| limited.0)
}

/// A string that refuses to grow past the limit on a file.
struct LimitedText(String);

impl fmt::Write for LimitedText {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if (self.0.len() + text.len()) as u64 > MAX_BYTES {
            return Err(fmt::Error);
        }
        self.0.write_str(text)
    }
}

/// The document in RON, with everything that it holds.
pub fn to_ron(document: &Document) -> String {
    ron_text(document, Spacing::Indented).to_string()
}

fn ron_text(document: &Document, spacing: Spacing) -> impl Display {
    fmt::from_fn(move |f| ron::write(f, document, spacing))
}

/// The document as a judge reads it. All but the mazes' squares is left out.
pub fn to_judge_text(document: &Document) -> String {
    counted_text(document.grids()).to_string()
}

pub fn judge_text(mazes: &[Maze]) -> String {
    counted_text(mazes.iter()).to_string()
}

fn counted_text<'a>(mazes: impl ExactSizeIterator<Item = &'a Maze> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        writeln!(f, "{}", mazes.len())?;
        mazes.clone().try_for_each(|maze| sized_text(maze).fmt(f))
    })
}

/// One maze of judge text: its size, and its rows.
pub fn sized_text(maze: &Maze) -> impl Display {
    fmt::from_fn(|f| write!(f, "{} {}\n{}", maze.width(), maze.height(), *maze))
}
