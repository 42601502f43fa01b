use std::path::PathBuf;

use super::action::Action;
use super::check::Mode;
use super::make::Found;
use super::preferences::Theme;
use crate::edit::{Anchor, Pointer, Stamp};
use crate::format::{Document, Entry, Format};
use crate::language::Language;
use crate::marking::Comparison;
use crate::maze::{Maze, Pos};
use crate::picture::PictureFormat;
use crate::solve::{RouteKind, Rule};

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
    Append(Vec<Entry>),
    Replace(Maze),
    Land(Found),
    /// Adds mazes, and turns to the one at `shown` among them.
    Study {
        mazes: Vec<Entry>,
        shown: usize,
    },
    /// For the current maze.
    Compare(Option<Comparison>),
    Answered(Vec<Stamp>),
    Reveal(Pos),
    SetTheme(Theme),
    /// `None` follows the system.
    SetLanguage(Option<Language>),
    PastePicture(std::sync::Arc<egui::ColorImage>),
    Fix(Rule),
    ShiftReleased,
    Watch(Option<RouteKind>),
    Seek(usize),
    SetSpeed(f64),
    DeleteAbandoned(PathBuf),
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
    /// The user has accepted what the format cannot hold.
    SaveNow(SaveRequest),
}

impl Command {
    /// A folder is a class and source is a program. Anything else is opened.
    pub fn for_dropped(path: PathBuf) -> Self {
        if path.is_dir() {
            Self::Write(Purpose::Check(Mode::Class), path)
        } else if crate::runner::SourceLanguage::of_path(&path).is_some() {
            Self::Write(Purpose::Check(Mode::Program), path)
        } else {
            Self::Leave(Leaving::Open(path))
        }
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Do(action)
    }
}

#[derive(Clone, Debug)]
pub struct SaveRequest {
    pub path: PathBuf,
    pub format: Format,
    pub then: Option<Leaving>,
    /// Whether to replace what another program has written there.
    pub overrules_others: bool,
}

/// Something that puts an end to the open document.
#[derive(Clone, Debug)]
pub enum Leaving {
    Quit,
    Open(PathBuf),
    /// Work left behind under this lock file.
    Recover(PathBuf),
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
    ExportPicture(PictureChoice),
    ExportPackage(PackageChoice),
    Check(Mode),
    SaveGrades,
    SaveReport,
}

#[derive(Clone, Copy, Debug)]
pub struct PictureChoice {
    pub format: PictureFormat,
    pub has_routes: bool,
    pub is_whole_document: bool,
}

#[derive(Clone, Debug)]
pub struct PackageChoice {
    pub settings: crate::package::Settings,
    pub uses_suite: bool,
    pub is_zip: bool,
}
