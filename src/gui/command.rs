//! What widgets ask for. Each command is obeyed by the part that it names, once the frame has been drawn.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::requests::{
    Abandoned, ClassFile, ClassResults, Export, HomeworkChoice, Import, Leaving, Output,
    PathRequest, PictureChoice, PictureUse, Purpose, SaveRequest,
};
use super::settings::preferences::{Arrangement, FloorLayer, PictureSettings, Preferences, Theme};
use crate::edit::{Anchor, Choosing, Pointer, SortKey, Stamp, Tool};
use crate::format::{Document, Entry, JudgeSettings, Tracing};
use crate::language::{Language, Message, facts, message};
use crate::marking::Comparison;
use crate::maze::{Direction, Maze, Pos, Square, Transform};
use crate::picture::Logo;
use crate::solve::{RouteKind, Rule, Show};

#[derive(Clone, Debug)]
pub enum Command {
    Edit(Edit),
    Study(StudyCommand),
    File(FileCommand),
    Set(SettingsCommand),
    View(ViewCommand),
    Go(Workspace),
    Side(SideCommand),
    Work(WorkCommand),
    Open(Prompt),
    /// Shows a toast, or takes it away.
    Notify(Option<Notice>),
    /// They are obeyed in turn.
    All(Vec<Command>),
}

facts! {
    /// Each has the whole window below the menus.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Workspace {
        #[default]
        Mazes => "workspace-mazes",
        Program => "workspace-program",
        Class => "workspace-class",
    }
}

#[derive(Clone, Debug)]
pub struct Notice {
    pub text: Message,
    /// The file or the folder that was written, which the toast offers to open.
    pub file: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Pointer(Pointer),
    MoveCursor {
        way: Direction,
        draws: bool,
    },
    PressCursor,
    ShiftReleased,
    Cancel,
    Undo,
    Redo,
    Cut,
    Copy,
    CopyAll,
    CopyAnswer,
    /// Asks the system for its clipboard, which then arrives as [`Self::Paste`] or as a picture.
    RequestPaste,
    Paste(String),
    SelectAll,
    Clear,
    Transform(Transform),
    /// Fixes a rule. `None` stands for the first that is broken.
    Fix(Option<Rule>),
    ChooseTool(Tool),
    /// Takes up a tool, or goes back to the brush if it is in hand.
    ToggleTool(Tool),
    ChooseInk(Square),
    ToggleMirrorAcross,
    ToggleMirrorDown,
    ToggleBorderLock,
    SetBrushSize(usize),
    UnlockAll,
    /// Makes every wall inside the border part of the drawing.
    LockWalls,
    /// Goes back to the brush from a tool that belongs to the Make panel.
    PutMakingToolAway,
    /// Gives the current maze a picture to trace, moves it, or takes it away.
    Trace(Option<Arc<Tracing>>),
    /// Drops the selection and the cursor.
    ForgetPlaces,
    SetName(String),
    SetNotes(String),
    SetTitle(String),
    SetAuthor(String),
    SetInstructions(String),
    SetJudgeSettings(JudgeSettings),
    Resize {
        width: usize,
        height: usize,
        anchor: Anchor,
    },
    SelectMaze(usize, Choosing),
    SelectMazes(Vec<usize>),
    /// The chosen mazes go to the gap above this row.
    MoveMazes {
        before: usize,
    },
    MoveUp,
    MoveDown,
    /// Goes this many mazes down the list.
    TurnBy(isize),
    Sort(SortKey),
    Duplicate,
    DeleteMaze,
    /// Puts mazes after the chosen ones.
    Append(Vec<Entry>),
    /// Adds mazes that the user has just made or brought. They are kept apart from the examples.
    Add(Vec<Entry>),
    Replace(Maze),
    /// Replaces the current maze's drawing too.
    ReplaceWith(Entry),
    /// A search's result. It replaces the maze that it started from, unless that was edited meanwhile.
    Land {
        entry: Entry,
        replaces: Option<Stamp>,
    },
    /// Puts another document in place of the open one.
    Adopt {
        document: Document,
        is_unsaved: bool,
    },
    /// This state of the document is now on disk.
    MarkSaved(u64),
}

#[derive(Clone, Debug)]
pub enum StudyCommand {
    PlayOrPause,
    Step(isize),
    Seek(usize),
    StopPlaying,
    SetSpeed(f64),
    MultiplySpeed(f64),
    Watch(Show),
    WatchNext,
    TogglePresentation,
    ToggleWalk,
    Walk(Direction),
    TakeBackStep,
    ToggleQuiz,
    Answered(Vec<Stamp>),
    /// Shows a mistaken route on the current maze, or takes it away.
    Compare(Option<Comparison>),
    /// Ends the playback, the walk and the comparison.
    Cancel,
}

#[derive(Clone, Debug)]
pub enum FileCommand {
    /// Asks about unsaved changes first.
    Leave(Leaving),
    LeaveNow(Leaving),
    /// Saves to the document's own file, or asks for one.
    Save {
        then: Option<Leaving>,
    },
    /// The user has accepted what the format cannot hold.
    SaveNow(SaveRequest),
    Pick(Purpose),
    /// Takes the built-in example, as if the user had chosen it.
    PickExample(Purpose),
    /// Our own dialog gave a path.
    Picked(Purpose, PathBuf),
    /// The path may be written, whatever is there.
    Write(Output, PathBuf),
    PasteMazes(Vec<u8>),
    PastePicture(Arc<egui::ColorImage>),
    LoadPicture(PictureUse, PathBuf),
    CopyPicture(PictureChoice),
    CopyLink {
        is_quiz: bool,
    },
    /// Has the system open a file or a folder.
    Launch(PathBuf),
    UseCompilers(PathBuf),
    OfferRecovery,
    DeleteAbandoned(PathBuf),
    /// The window's language has changed from this one.
    TranslateExamples(Language),
}

#[derive(Clone, Copy, Debug)]
pub enum ViewCommand {
    ZoomBy(f32),
    Fit,
    /// Rings a square, and zooms in on it if need be.
    Reveal(Pos),
    /// Keeps a square that the keyboard moved to in sight.
    Follow(Pos),
}

#[derive(Clone, Debug)]
pub enum SettingsCommand {
    Theme(Theme),
    /// `None` follows the system's language.
    Language(Option<Language>),
    Change(fn(&mut Preferences)),
    FlipCount(RouteKind),
    Arrange(Arrangement),
    Picture(PictureSettings),
    ToggleRoute(RouteKind),
    ToggleLayer(FloorLayer),
    RecentFile(PathBuf),
    /// A homework's folder, with its title.
    RecentHomework(PathBuf, String),
    /// Keeps typed answers under the fingerprint of their mazes.
    KeepAnswers(String, String),
}

#[derive(Clone, Debug)]
pub enum SideCommand {
    Solve,
    Rename,
    Answers,
    /// Shows the Answers tab, ready for typing.
    AnswerQuiz,
    OpenAnswers(PathBuf),
    Make,
    Tune,
    /// Shows the form that grows corridors in a drawing.
    Grow,
    /// Gives the Make panel a picture, with its name.
    UseLogo(String, Arc<Logo>),
}

/// Something for the Program workspace or the Class workspace.
#[derive(Clone, Debug)]
pub enum WorkCommand {
    Program(PathBuf),
    PasteCode(String),
    Class(ClassFile, PathBuf),
    ClassChoice(ClassChoice),
}

/// The teacher's answer to a question about a download.
#[derive(Clone, Debug)]
pub enum ClassChoice {
    /// This download is not for the homework that is showing.
    OnItsOwn(PathBuf),
    /// The homework in the first path gets the download in the second.
    AddTo(PathBuf, PathBuf),
    /// The chosen download becomes a new homework.
    StartAnew,
}

/// A dialog to show.
#[derive(Clone, Debug)]
pub enum Prompt {
    MessageBox(MessageBox),
    Path(Box<PathRequest>),
    AddMaze,
    Resize,
    /// `solution` is one to try, if the user has just picked one.
    ExportPackage {
        solution: Option<PathBuf>,
    },
    ExportPicture,
    ExportAnimation,
    /// It carries what the form held, if the form was open before.
    SetHomework(Option<HomeworkChoice>),
    Gradebook(Arc<ClassResults>, PathBuf),
    Import(Arc<Import>),
    Recovery(Vec<Abandoned>),
    Help,
}

/// Something to tell or ask. It can always be dismissed.
#[derive(Clone, Debug)]
pub struct MessageBox {
    pub title: Message,
    pub text: Message,
    /// Enter takes the first choice.
    pub choices: Vec<(Message, Command)>,
}

impl Command {
    /// A new document gets no file, so that saving cannot replace the original with what was made of it.
    pub fn keep(document: Document, is_appended: bool) -> Self {
        if is_appended {
            Edit::Add(document.mazes).into()
        } else {
            FileCommand::LeaveNow(Leaving::Adopt { document, is_unsaved: true }).into()
        }
    }

    pub fn notice(text: Message) -> Self {
        Self::Notify(Some(Notice { text, file: None }))
    }

    /// Tells of a file that was written, and offers it.
    pub fn wrote(text: Message, file: &Path) -> Self {
        Self::Notify(Some(Notice { text, file: Some(file.into()) }))
    }

    /// Tells the user of a page that it cannot do what was asked.
    #[cfg(target_family = "wasm")]
    pub fn needs_desktop() -> Self {
        Self::notice(message!("needs-desktop"))
    }

    /// Tells of work that failed and has no place of its own to say so.
    pub fn failure(error: Message) -> Self {
        MessageBox::new(message!("worker-panicked-title"), error).into()
    }
}

impl FileCommand {
    /// Opens a document that has no file, after asking about unsaved changes.
    pub fn adopt(document: Document) -> Self {
        Self::Leave(Leaving::Adopt { document, is_unsaved: false })
    }
    /// Asks where `export` is to go, and then writes it.
    pub fn export(export: Export) -> Self {
        Self::Pick(Purpose::Write(Output::Export(export)))
    }
}

impl Edit {
    /// Whether it may be obeyed while the document is read-only. A search's result lands even
    /// then, since it would otherwise be lost.
    pub fn only_looks(&self) -> bool {
        use Edit::*;
        matches!(self, SelectMaze(..) | SelectMazes(_) | TurnBy(_) | Copy | CopyAll | CopyAnswer)
            || matches!(self, Cancel | ShiftReleased | ForgetPlaces | PutMakingToolAway)
            || matches!(self, Adopt { .. } | MarkSaved(_) | Land { .. })
    }
    pub fn select_maze(index: usize) -> Self {
        Self::SelectMaze(index, Choosing::Only)
    }
}

impl MessageBox {
    pub fn new(title: Message, text: Message) -> Self {
        Self { title, text, choices: Vec::new() }
    }

    pub fn choice(mut self, label: Message, command: impl Into<Command>) -> Self {
        self.choices.push((label, command.into()));
        self
    }
}

impl From<MessageBox> for Command {
    fn from(question: MessageBox) -> Self {
        Self::Open(Prompt::MessageBox(question))
    }
}

/// Lets each part's own commands be sent as they are.
macro_rules! into_command {
    ($($part:ty => $variant:ident,)*) => {$(
        impl From<$part> for Command {
            fn from(command: $part) -> Self {
                Self::$variant(command)
            }
        }
    )*};
}

into_command! {
    Edit => Edit,
    StudyCommand => Study,
    FileCommand => File,
    SettingsCommand => Set,
    ViewCommand => View,
    SideCommand => Side,
    Workspace => Go,
    WorkCommand => Work,
    Prompt => Open,
}
