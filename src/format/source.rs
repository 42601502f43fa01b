//! What is learned of a file besides its mazes.

use super::{BookWords, Format, JudgeSettings, Loss};
use crate::language::{Message, facts};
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
    pub judge: JudgeSettings,
    pub book: BookWords,
    pub is_quiz: bool,
    /// How the file was read. It is `None` for clean judge text and plain RON.
    pub note: Option<Message>,
    /// Whether the encoding or the roles of the symbols were worked out, and so could be wrong.
    pub is_inferred: bool,
    /// What the file holds that the document does not, so that overwriting it can warn.
    pub left_out: Vec<Loss>,
}

impl Source {
    pub(super) fn new(origin: Origin, title: String) -> Self {
        let (judge, book, is_quiz, left_out) = Default::default();
        Self { origin, title, judge, book, is_quiz, note: None, is_inferred: false, left_out }
    }

    /// The source of a grid whose symbols were given roles.
    pub(super) fn of_symbols(note: Message) -> Self {
        Self { note: Some(note), is_inferred: true, ..Self::new(Origin::Foreign, String::new()) }
    }

    /// Adds a clause to the note.
    pub(super) fn remark(&mut self, clause: impl Into<Message>) {
        self.note = Some(Message::clauses(self.note.take().into_iter().chain([clause.into()])));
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
