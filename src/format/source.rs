//! What is learned of a file besides its mazes.

use super::{Format, Loss};
use crate::language::{Fact, Message, facts, message};
use crate::maze::Size;
use crate::text::{Guess, Quirk};

/// What kind of file some mazes came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// One that can also be written.
    Own(Format),
    /// Another program's, which a save must never replace.
    Foreign,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub origin: Origin,
    pub title: String,
    /// `None` for clean judge text and plain RON.
    pub note: Option<Note>,
    /// What the file holds that the document does not, so that overwriting it can warn.
    pub left_out: Vec<Loss>,
}

impl Source {
    pub(super) fn foreign(note: Note) -> Self {
        Self {
            origin: Origin::Foreign,
            title: String::new(),
            note: Some(note),
            left_out: Vec::new(),
        }
    }
}

/// How a file was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub read_as: ReadAs,
    pub doors: Option<Doors>,
    /// The first line that was passed over, and its text.
    pub stray_line: Option<(usize, String)>,
    pub guess: Option<Guess>,
}

impl Note {
    pub(super) fn new(read_as: ReadAs, doors: Option<Doors>) -> Self {
        Self { read_as, doors, stray_line: None, guess: None }
    }

    /// Whether the roles of the symbols were worked out, and so could be wrong.
    pub fn is_inferred(&self) -> bool {
        matches!(self.read_as, ReadAs::Symbols { .. })
    }
}

impl Fact for Note {
    fn message(&self) -> Message {
        let mut clauses = vec![self.read_as.message()];
        clauses.extend(self.doors.map(Message::from));
        if let Some((line, text)) = &self.stray_line {
            clauses.push(message!("note-stray-text", line, text));
        }
        clauses.extend(self.guess.map(Message::from));
        Message::clauses(clauses)
    }
}

facts! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum ReadAs {
        JudgeText { quirks: Vec<Quirk> } => "note-judge-text",
        Ron => "note-ron",
        RonWithUnknownFields { fields: Vec<String> } => "note-unknown-fields",
        Symbols { form: Form, roles: Message } => "note-symbols",
        OwnPicture => "note-own-picture",
    }
}

facts! {
    /// Where a grid of symbols was found.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Form {
        Characters => "form-characters",
        DoubledCharacters => "form-doubled",
        Table => "form-table",
        Array => "form-array",
        QuotedRows => "form-quoted",
        Drawing => "form-drawing",
        TiledMap => "form-tiled",
        MovingAiMap => "form-moving-ai",
        Picture { size: Size } => "form-picture",
        ThinWallPicture { size: Size } => "form-thin-wall-picture",
    }
}

impl Form {
    /// Then every other row and column is the walls between cells.
    pub fn has_thin_walls(self) -> bool {
        matches!(self, Self::Drawing | Self::ThinWallPicture { .. })
    }
}

facts! {
    /// What became of a maze that had neither S nor E on its border.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Doors {
        TakenFromGaps => "note-gaps-became-doors",
        MovedToGaps => "note-markers-moved",
        NotFound => "note-no-doors",
    }
}
