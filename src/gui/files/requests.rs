//! What a path is wanted for, and what is to follow.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use crate::edit::{Editor, Scope};
use crate::format::{Decoded, Document, Format};
use crate::generate::Recipe;
use crate::gui::mazes::quiz::veiled;
use crate::language::{Message, facts};
use crate::package::{OnlineJudge, Package, PackageSettings};
use crate::picture::{Appearance, PageSetup, PictureFormat};

#[derive(Clone, Debug)]
pub enum Purpose {
    Open,
    Import,
    Answers,
    Program,
    ClassFolder(ClassFile),
    /// The dialog starts in the folder `near`.
    Class {
        kind: ClassFile,
        near: Option<PathBuf>,
    },
    /// A gradebook to fill in with these grades.
    Gradebook(Arc<ClassResults>),
    Picture(PictureUse),
    HomeworkRoster(HomeworkChoice),
    /// The teacher's own solution, to run on a package.
    Solution {
        is_folder: bool,
    },
    CompilerFolder,
    Write(Output),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureUse {
    Logo,
    Tracing,
}

facts! {
    /// Its words are the title of the dialog that asks for it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum ClassFile {
        Download => "pick-download",
        Roster => "pick-roster",
        /// A homework's folder, or mazes for everyone.
        Homework => "pick-homework",
        /// A download for the homework that is open.
        Addition => "pick-addition",
        StudentWork => "pick-student-work",
    }
}

/// Another program's maze, for the user to say how it is to be read.
#[derive(Debug)]
pub struct Import {
    pub name: Message,
    pub file: Decoded<'static>,
    /// If its encoding was guessed, its bytes are kept so that it can be read in another.
    pub bytes: Option<Arc<[u8]>>,
    /// Whether its mazes join the document, or replace it.
    pub is_appended: bool,
}

/// A class's grades, with the teacher's overrides.
#[derive(Debug)]
pub struct ClassResults {
    #[cfg(not(target_family = "wasm"))]
    pub grades: Vec<crate::class::grading::Grade>,
    pub points: f64,
    #[cfg(not(target_family = "wasm"))]
    pub homework: crate::class::homework::Homework,
    #[cfg(not(target_family = "wasm"))]
    pub masthead: crate::class::returns::Masthead,
}

#[derive(Clone, Debug)]
pub enum ClassOutput {
    Table,
    Report,
    Feedback,
    FeedbackZip,
    /// A filled-in copy of `original`.
    Gradebook {
        original: PathBuf,
        bytes: Vec<u8>,
    },
}

#[derive(Clone, Debug)]
pub enum Output {
    Document { then: Option<Leaving> },
    Export(Export),
}

/// Something that is written but does not become the document's own file.
#[derive(Clone, Debug)]
pub enum Export {
    InputAndAnswers(Scope),
    /// A copy of the document that opens as a quiz.
    Quiz,
    Picture(PictureChoice),
    Package(PackageChoice),
    Homework(HomeworkChoice),
    Class(Arc<ClassResults>, ClassOutput),
}

impl Export {
    pub fn scope(&self) -> Scope {
        match self {
            Self::InputAndAnswers(scope)
            | Self::Picture(PictureChoice { scope, .. })
            | Self::Package(PackageChoice { scope, .. }) => *scope,
            Self::Homework(choice) => choice.models.unwrap_or(Scope::Current),
            Self::Quiz => Scope::All,
            Self::Class(..) => Scope::Current,
        }
    }
}

impl Purpose {
    pub fn save_as(then: Option<Leaving>) -> Self {
        Self::Write(Output::Document { then })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PictureChoice {
    pub format: PictureFormat,
    pub appearance: Appearance,
    pub scope: Scope,
    /// Whether a quiz is on, so that names and notes must give nothing away.
    pub is_veiled: bool,
}

impl PictureChoice {
    /// The mazes to draw.
    pub fn document(self, editor: &Editor) -> Document {
        let mut document = editor.copy_of(self.scope);
        if self.is_veiled {
            document.mazes = document.mazes.iter().map(veiled).collect();
        }
        document
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PackageChoice {
    pub judge: OnlineJudge,
    pub settings: PackageSettings,
    pub uses_suite: bool,
    pub scope: Scope,
    pub is_folder: bool,
}

impl PackageChoice {
    /// `document` has the mazes of the scope.
    pub fn package(&self, document: &Document) -> Result<Package, Message> {
        let mazes = if self.uses_suite { None } else { Some(&document.mazes[..]) };
        Ok(Package::of(mazes, &self.settings)?)
    }
}

#[derive(Clone, Debug)]
pub struct HomeworkChoice {
    pub roster: Option<PathBuf>,
    pub encoding: Option<crate::text::Encoding>,
    pub details: TypedDetails,
    pub is_program: bool,
    /// The document's mazes to vary, or to test programs on. Without them, `recipe` makes `count`
    /// new ones, or programs get the built-in tests.
    pub models: Option<Scope>,
    pub recipe: Recipe,
    pub count: usize,
    pub seed: u64,
    pub pages: PageSetup,
    pub has_routes: bool,
}

/// A homework's details, as they stand in their fields.
#[derive(Clone, Debug, Default)]
pub struct TypedDetails {
    pub title: String,
    pub due: String,
    pub instructions: String,
}

/// Something that puts an end to the open document.
#[derive(Clone, Debug)]
pub enum Leaving {
    Quit,
    Open(PathBuf),
    /// Opens a file by way of the import dialog, even if it is clear how to read it.
    Import(PathBuf),
    Recover(Abandoned),
    /// A document with no file.
    Adopt {
        document: Document,
        is_unsaved: bool,
    },
}

/// Unsaved work that a window left behind.
#[derive(Clone, Debug)]
pub struct Abandoned {
    pub lock: PathBuf,
    pub copy: PathBuf,
    /// The file that it was opened from.
    pub original: Option<PathBuf>,
    pub written: SystemTime,
    /// The index of the maze that was being edited.
    pub current: usize,
    pub state: CopyState,
}

/// How a recovery copy stands to the work that it was made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyState {
    Unsaved,
    /// A page cannot tell whether a download was kept, so it keeps a copy of a saved document too.
    Saved,
    /// The work changed after this copy, and no newer one could be written.
    Behind,
}

#[derive(Clone, Debug)]
pub struct SaveRequest {
    pub path: PathBuf,
    pub format: Format,
    pub then: Option<Leaving>,
    /// Whether to replace what another program has written there.
    pub overrules_others: bool,
}

/// A kind of file: its name, and its extensions.
pub type FileKind = (Message, &'static [&'static str]);

/// What a file dialog is to ask.
#[derive(Clone, Debug)]
pub struct PathRequest {
    pub purpose: Purpose,
    pub title: Message,
    pub folder: PathBuf,
    /// The name to suggest, if a file is to be written.
    pub new_name: Option<String>,
    pub kinds: Vec<FileKind>,
    pub wants_folder: bool,
}

/// What a file dialog answered.
pub enum PathAnswer {
    Path(PathBuf),
    Cancelled,
    /// This system has no such dialog.
    Unavailable,
}

/// All the extensions of `kinds`. The first is the usual one.
pub fn extensions(kinds: &[FileKind]) -> Vec<&'static str> {
    kinds.iter().flat_map(|(_, extensions)| extensions.iter().copied()).collect()
}

pub const PICTURE_EXTENSIONS: &[&str] = &["png", "jpg", "jpeg", "gif", "bmp", "webp"];
