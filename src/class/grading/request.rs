//! What a teacher asks to have graded, and reading the files that say how.

use std::path::{Path, PathBuf};

use crate::class::homework::Assignment;
use crate::class::review::Review;
use crate::disk::file;
use crate::format::{Decoded, Document};
use crate::language::Message;
use crate::testing::{Options, Tests};
use crate::text::Encoding;

/// It is fixed, so that grading again gives the same grades.
pub const CLASS_SEED: u64 = 3083;

/// The files that a class's grades are made from.
#[derive(Clone, Debug, Default)]
pub struct ClassFiles {
    /// A folder, an archive or a form's export.
    pub download: PathBuf,
    pub roster: Option<PathBuf>,
    /// An assignment, or mazes for everyone. It takes the place of the tests in the options.
    pub homework: Option<PathBuf>,
    /// The teacher's other files, which are no one's work even if they lie among it.
    pub others: Vec<PathBuf>,
    /// The teacher chose it for files that are not Unicode.
    pub encoding: Option<Encoding>,
}

impl ClassFiles {
    /// All but the download.
    pub fn teachers_own(&self) -> Vec<PathBuf> {
        let named = self.roster.iter().chain(&self.homework).chain(&self.others);
        named.cloned().chain([Review::path(&self.download)]).collect()
    }
}

pub struct GradingRequest<'a> {
    pub files: &'a ClassFiles,
    pub options: Options,
    /// Whether to go on from the marks to the failing mazes, the mistakes and the suspect lines.
    pub explains: bool,
    /// The teacher has agreed to run even programs that cannot be confined.
    pub allows_unconfined: bool,
    /// If this is false, every program is run again and its earlier result is forgotten.
    pub uses_cache: bool,
}

/// It says why a class has no grades.
#[derive(Debug)]
pub enum GradingError {
    /// There is a program to run and the teacher has not agreed. The clause says what it could do.
    Unconfined(Message),
    Other(Message),
}

impl From<Message> for GradingError {
    fn from(error: Message) -> Self {
        Self::Other(error)
    }
}

/// What was set.
pub enum SetWork {
    OwnMazes(Assignment),
    SameMazes(Tests),
}

impl SetWork {
    /// Returns it with the note on how the file was read, if there is one.
    pub fn open(
        path: &Path,
        encoding: Option<Encoding>,
    ) -> Result<(Self, Option<Message>), Message> {
        file::read_with(path, |bytes| {
            if let Some((assignment, guess)) = Assignment::read(&bytes, encoding)? {
                return Ok((Self::OwnMazes(assignment), guess.map(Message::from)));
            }
            let mut document = Document::default();
            let source = Decoded::of(bytes, encoding)?.read_into(&mut document)?;
            Ok((Self::SameMazes(Tests::given(&document)?), source.note))
        })
    }
}
