//! What is learned of a file besides its mazes.

use super::{Format, Loss, Quirk};
use crate::language::{Fact, Message, facts, message};
use crate::maze::Size;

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
}

impl Note {
    pub(super) fn new(read_as: ReadAs, doors: Option<Doors>) -> Self {
        Self { read_as, doors, stray_line: None }
    }
}

impl Fact for Note {
    fn message(&self) -> Message {
        let mut clauses = vec![self.read_as.message()];
        clauses.extend(self.doors.map(Message::from));
        if let Some((line, text)) = &self.stray_line {
            clauses.push(message!("note-stray-text", line, text));
        }
        Message::clauses(clauses)
    }
}

facts! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum ReadAs {
        JudgeText { quirks: Vec<Quirk> } => "note-judge-text",
        RonWithUnknownFields { fields: Vec<String> } => "note-unknown-fields",
        Characters { wall: char, floor: char } => "note-characters",
        MovingAiMap => "note-moving-ai",
        TableWithOneForWall => "note-table-one-is-wall",
        TableWithZeroForWall => "note-table-zero-is-wall",
        TableOfSquares => "note-table",
        ThinWalls => "note-thin-walls",
        QuotedRows => "note-quoted",
        EnlargedPicture { size: Size, pixels: usize } => "note-picture-enlarged",
        ThinWallPicture { size: Size } => "note-picture-thin-walls",
        PixelPicture { size: Size } => "note-picture-pixels",
    }
}

facts! {
    /// What became of a maze that had neither S nor E.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Doors {
        TakenFromGaps => "note-gaps-became-doors",
        NotFound => "note-no-doors",
    }
}
