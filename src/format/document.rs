use crate::language::{Fact, Message, message};
use crate::maze::{Locks, Maze};

/// A list of mazes, as a judge file is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Document {
    /// The text above the mazes. It may be empty.
    pub title: String,
    /// The mazes, in order.
    pub mazes: Vec<Entry>,
    pub(crate) judge: JudgeSettings,
    /// Whether the window opens it as a quiz.
    pub(crate) is_quiz: bool,
}

/// What a teacher has typed for a judge. What is blank is left to the export.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct JudgeSettings {
    pub title: String,
    pub author: String,
    /// The teacher's story, in Markdown.
    pub story: String,
    pub seconds: Option<usize>,
}

impl JudgeSettings {
    pub const MOST_SECONDS: usize = 3600;

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

impl Document {
    pub(crate) fn grids(&self) -> impl ExactSizeIterator<Item = &Maze> + Clone {
        self.mazes.iter().map(|entry| &entry.maze)
    }
}

/// One maze of a document.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The maze's name. It may be empty.
    pub name: String,
    /// The notes on the maze. They may be empty.
    pub notes: String,
    /// The grid.
    pub maze: Maze,
    pub(crate) locks: Locks,
}

/// A function that takes each maze as it is read.
pub type Found<'a> = &'a mut dyn FnMut(Entry);

impl Entry {
    pub(crate) fn named(name: impl Into<String>, maze: Maze) -> Self {
        Self { name: name.into(), notes: String::new(), maze, locks: Locks::default() }
    }

    /// The name, or "Maze 3" for the nameless one at `index` 2.
    pub(crate) fn label(&self, index: usize) -> Message {
        if self.name.trim().is_empty() {
            message!("maze-number", number = index + 1)
        } else {
            self.name.message()
        }
    }
}

impl From<Maze> for Entry {
    fn from(maze: Maze) -> Self {
        Self::named("", maze)
    }
}

impl<T: Into<Entry>> FromIterator<T> for Document {
    fn from_iter<I: IntoIterator<Item = T>>(mazes: I) -> Self {
        Self { mazes: mazes.into_iter().map(Into::into).collect(), ..Self::default() }
    }
}
