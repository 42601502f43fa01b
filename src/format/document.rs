use std::sync::Arc;

use crate::language::{Fact, Message, message};
use crate::maze::{Drawing, Maze};
use crate::solve::RouteKind;

/// A list of mazes, as a judge file is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Document {
    /// The text above the mazes. It may be empty.
    pub title: String,
    /// The mazes, in order.
    pub mazes: Vec<Entry>,
    pub(crate) judge: JudgeSettings,
    pub(crate) book: BookWords,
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

/// What an author has typed for a book, besides its title.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BookWords {
    pub author: String,
    pub instructions: String,
}

impl BookWords {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

/// A picture that lies over a maze in the editor, to draw by. The numbers are percentages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tracing {
    pub png: Arc<[u8]>,
    /// At 100, the picture just fits inside the border.
    pub scale: usize,
    /// Where the middle of the picture is, across and down the maze.
    pub across: usize,
    pub down: usize,
    pub opacity: usize,
}

impl Tracing {
    pub const LARGEST_SCALE: usize = 300;

    pub fn new(png: Arc<[u8]>) -> Self {
        Self { png, scale: 100, across: 50, down: 50, opacity: 40 }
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
    pub(crate) drawing: Drawing,
    pub(crate) tracing: Option<Arc<Tracing>>,
    /// The route whose squares make a picture, if the maze hides one.
    pub(crate) picture_route: Option<RouteKind>,
}

/// A function that takes each maze as it is read.
pub type Found<'a> = &'a mut dyn FnMut(Entry);

impl Entry {
    pub(crate) fn named(name: impl Into<String>, maze: Maze) -> Self {
        let (notes, drawing) = Default::default();
        Self { name: name.into(), notes, maze, drawing, tracing: None, picture_route: None }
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
