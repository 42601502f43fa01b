use std::path::PathBuf;

use super::action::Action;
use crate::edit::{Anchor, Pointer};
use crate::format::{Document, Format};
use crate::maze::Pos;

/// A request from a widget, obeyed once the frame has been drawn.
#[derive(Clone, Debug)]
pub enum Command {
    Do(Action),
    Pointer(Pointer),
    SelectMaze(usize),
    Reorder {
        from: usize,
        to: usize,
    },
    SetName(String),
    SetNotes(String),
    SetTitle(String),
    AddMaze {
        width: usize,
        height: usize,
    },
    Resize {
        width: usize,
        height: usize,
        anchor: Anchor,
    },
    Paste(String),
    Append(Document),
    Reveal(Pos),
    SetTheme(egui::ThemePreference),
    DismissNotice,
    /// Asks about unsaved changes first.
    Leave(Leaving),
    LeaveNow(Leaving),
    /// A dialog gave a path.
    Picked(Purpose, PathBuf),
    /// The path may be written, whatever is there.
    Write(Purpose, PathBuf),
    /// Saves to the document's own file, or asks for one.
    Save {
        then: Option<Leaving>,
    },
    Pick(Purpose),
    /// Every warning has been accepted.
    SaveNow {
        path: PathBuf,
        format: Format,
        then: Option<Leaving>,
    },
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Do(action)
    }
}

/// Something that puts an end to the open document.
#[derive(Clone, Debug)]
pub enum Leaving {
    Quit,
    Open(PathBuf),
    /// A document with no file.
    Adopt {
        document: Document,
        is_unsaved: bool,
    },
}

/// What a path is wanted for.
#[derive(Clone, Debug)]
pub enum Purpose {
    Open,
    SaveAs { then: Option<Leaving> },
    ExportJudgeText,
}
