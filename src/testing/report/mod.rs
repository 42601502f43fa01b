//! All that is known about one submission. Testing gives the verdict, and `debugging` adds the
//! mistake and the suspect lines.

mod flaw;
mod retelling;
mod suspect;
mod verdict;
mod walk;
mod walk_picture;

use std::borrow::Cow;

pub use flaw::{Flaw, NamedMistake, PageDirection};
#[cfg(feature = "gui")]
pub use retelling::for_teacher;
pub use retelling::unnumbered;
pub use suspect::{EvidenceKind, Quote, Suspect, cropped_line};
pub use verdict::{Headline, TestNote, UncleanInput, Verdict};
pub use walk::{ProgramWalk, Stray, WalkEnd, WalkStep, Walks};
#[cfg(feature = "gui")]
pub use walk_picture::{WalkInks, draw_right_route, draw_ring};

use crate::language::{Message, message};
use crate::marking::Diagnosis;
use crate::marking::with_mistake_named;
use crate::maze::Maze;
use crate::syntax::SourceFile;
use crate::toolchain::BuiltWith;

/// An input that a fresh run failed on.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Failure {
    pub mazes: Vec<Maze>,
    pub expected: String,
    pub output: String,
    /// This is the index of the maze to look at.
    pub culprit: usize,
    pub diagnosis: Diagnosis,
}

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct TestReport {
    pub verdict: Verdict,
    pub headline: Headline,
    pub failure: Option<Failure>,
    /// Probing confirmed this mistake. It stands in place of the failure's diagnosis.
    pub flaw: Option<Flaw>,
    /// These are the compiler's words, or what the program wrote to standard error.
    pub messages: String,
    pub recipe: Option<BuiltWith>,
    pub notes: Vec<TestNote>,
    pub mazes_passed: usize,
    /// The main file comes first. An executable, a command and a sheet have none.
    #[serde(skip)]
    pub sources: Vec<SourceFile>,
    /// The best suspect comes first.
    pub suspects: Vec<Suspect>,
    /// These are the program's own walks on the last maze of the input that is shown. It is `None` if
    /// nobody has tried to follow them.
    #[serde(default)]
    pub walks: Option<Walks>,
    /// It is true if the report tells of a run on more of the teacher's mazes than a student may see.
    pub is_confidential: bool,
}

impl TestReport {
    pub fn new(verdict: Verdict, headline: Headline) -> Self {
        Self {
            verdict,
            headline,
            failure: None,
            flaw: None,
            messages: String::new(),
            recipe: None,
            notes: Vec::new(),
            mazes_passed: 0,
            sources: Vec::new(),
            suspects: Vec::new(),
            walks: None,
            is_confidential: false,
        }
    }

    /// Returns what the student may read. A program can put its input into anything that it writes,
    /// so nothing that came out of a confidential run is kept. No run can pass anything to the next.
    pub fn for_student(&self) -> Cow<'_, Self> {
        if !self.is_confidential {
            return Cow::Borrowed(self);
        }
        let mut report = Self::new(self.verdict, Headline::FailsOnHiddenMazes);
        (report.flaw, report.recipe) = (self.flaw, self.recipe.clone());
        let is_from_run = |note: &&TestNote| matches!(note, TestNote::Sanitizer { .. });
        report.notes.extend(self.notes.iter().filter(|note| !is_from_run(note)).cloned());
        report.suspects.extend(self.suspects.iter().filter_map(Suspect::without_runs));
        Cow::Owned(report)
    }

    pub fn mistakes(&self) -> Vec<NamedMistake> {
        if let Some(flaw) = self.flaw {
            return vec![NamedMistake::Program(flaw)];
        }
        let mistakes = self.failure.iter().flat_map(|failure| failure.diagnosis.mistakes());
        mistakes.map(NamedMistake::Counting).collect()
    }

    /// Returns the ids of the mistakes.
    pub fn diagnosis(&self) -> Vec<&'static str> {
        self.mistakes().into_iter().map(NamedMistake::id).collect()
    }

    /// Returns what happened and then why, for people. The cause is given once, and without its id.
    pub fn sentences(&self) -> Vec<Message> {
        let Headline::Explained { symptom, .. } = &self.headline else {
            let explanation = self.explanation().into_iter().map(with_mistake_named);
            return std::iter::once(Message::sentence(&self.headline)).chain(explanation).collect();
        };
        let likely = |it: NamedMistake| message!("findings-likely", explanation = it.explanation());
        std::iter::once(Message::sentence(symptom))
            .chain(self.mistakes().into_iter().map(likely))
            .collect()
    }

    /// Returns the notes that say more than the named mistake does.
    pub fn further_notes(&self) -> impl Iterator<Item = &TestNote> {
        self.notes.iter().filter(|note| !matches!(note, TestNote::LeftOver { .. }))
    }

    /// Returns a sentence for each mistake. Only an answer sheet is told that none is known.
    pub fn explanation(&self) -> Vec<Message> {
        if let Some(flaw) = self.flaw {
            let (id, explanation) = (flaw.id(), flaw.explanation());
            return vec![message!("diagnosis-likely", id, explanation)];
        }
        let is_sheet = self.recipe.is_none();
        match &self.failure {
            Some(Failure { diagnosis, .. }) if is_sheet || diagnosis.explains() => {
                diagnosis.sentences()
            }
            _ => Vec::new(),
        }
    }
}
