use std::mem::replace;
use std::sync::Arc;

use crate::format::{Document, Entry, JudgeSettings, Tracing};
use crate::maze::{Drawing, Maze, Square, Transform};
use crate::solve::RouteKind;

/// Neighbouring squares of one row that get the same value.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub start: u32,
    pub length: u16,
    pub square: Square,
}

/// A place in a document where words are typed. The number is a maze's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name(usize),
    Notes(usize),
    Title,
    Author,
    Instructions,
}

impl Field {
    pub(super) fn of(self, document: &mut Document) -> &mut String {
        match self {
            Self::Name(index) => &mut document.mazes[index].name,
            Self::Notes(index) => &mut document.mazes[index].notes,
            Self::Title => &mut document.title,
            Self::Author => &mut document.book.author,
            Self::Instructions => &mut document.book.instructions,
        }
    }
}

/// For each place, the index of the maze that goes there.
type Order = Vec<usize>;

/// A change to a document. Its size follows the size of the change, not of the maze.
#[derive(Clone, Debug)]
pub enum Patch {
    Squares { index: usize, stretches: Vec<Stretch> },
    Transform { index: usize, transform: Transform },
    Grid { index: usize, maze: Maze },
    Drawing { index: usize, drawing: Drawing },
    Tracing { index: usize, tracing: Option<Arc<Tracing>> },
    PictureRoute { index: usize, route: Option<RouteKind> },
    Words { field: Field, text: String },
    Judge(JudgeSettings),
    Insert { index: usize, entries: Vec<Entry> },
    Remove { index: usize, count: usize },
    Arrange { order: Order },
}

impl Patch {
    /// An estimate of the memory that the patch holds.
    pub(super) fn bytes(&self) -> usize {
        let entry_bytes = |entry: &Entry| {
            size_of::<Entry>() + entry.maze.squares().len() + entry.name.len() + entry.notes.len()
        };
        let held = match self {
            Self::Squares { stretches, .. } => size_of_val(&stretches[..]),
            Self::Grid { maze, .. } => maze.squares().len(),
            Self::Drawing { drawing, .. } => size_of_val(drawing.runs()),
            Self::Words { text, .. } => text.len(),
            Self::Judge(judge) => judge.story.len(),
            Self::Insert { entries, .. } => entries.iter().map(entry_bytes).sum(),
            Self::Arrange { order } => size_of_val(&order[..]),
            Self::Tracing { tracing, .. } => tracing.as_ref().map_or(0, |it| it.png.len()),
            Self::Transform { .. } | Self::Remove { .. } | Self::PictureRoute { .. } => 0,
        };
        size_of::<Self>() + held
    }

    /// Says whether both patches are typing in the same place, or moving the same traced picture.
    pub(super) fn is_typed_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Words { field, .. }, Self::Words { field: other, .. }) => field == other,
            (Self::Judge(_), Self::Judge(_)) => true,
            (
                Self::Tracing { index, tracing: Some(ours) },
                Self::Tracing { index: other, tracing: Some(theirs) },
            ) => Arc::ptr_eq(&ours.png, &theirs.png) && index == other,
            _ => false,
        }
    }

    /// Makes the change, and returns the patch that takes it back.
    pub(super) fn apply(self, document: &mut Document) -> Self {
        let mazes = &mut document.mazes;
        match self {
            Self::Squares { index, mut stretches } => {
                let squares = mazes[index].maze.squares_mut();
                for stretch in &mut stretches {
                    let part =
                        &mut squares[stretch.start as usize..][..usize::from(stretch.length)];
                    let old = part[0];
                    part.fill(replace(&mut stretch.square, old));
                }
                Self::Squares { index, stretches }
            }
            Self::Transform { index, transform } => {
                let Entry { maze, drawing, picture_route, .. } = &mut mazes[index];
                let (width, height) = (maze.width(), maze.height());
                *maze = maze.transformed(transform);
                *drawing =
                    drawing.rearranged(maze.area(), |pos| transform.source(pos, width, height));
                // In a mirror, or from the other end, the left hand's walk is the right hand's.
                if matches!(
                    transform,
                    Transform::FlipHorizontal | Transform::FlipVertical | Transform::ExchangeEnds
                ) {
                    *picture_route = picture_route.map(|kind| match kind {
                        RouteKind::Left => RouteKind::Right,
                        RouteKind::Right => RouteKind::Left,
                        RouteKind::Shortest => RouteKind::Shortest,
                    });
                }
                Self::Transform { index, transform: transform.inverse() }
            }
            Self::Grid { index, maze } => {
                Self::Grid { index, maze: replace(&mut mazes[index].maze, maze) }
            }
            Self::Words { field, text } => {
                Self::Words { field, text: replace(field.of(document), text) }
            }
            Self::Drawing { index, drawing } => {
                Self::Drawing { index, drawing: replace(&mut mazes[index].drawing, drawing) }
            }
            Self::Tracing { index, tracing } => {
                Self::Tracing { index, tracing: replace(&mut mazes[index].tracing, tracing) }
            }
            Self::PictureRoute { index, route } => {
                Self::PictureRoute { index, route: replace(&mut mazes[index].picture_route, route) }
            }
            Self::Judge(judge) => Self::Judge(replace(&mut document.judge, judge)),
            Self::Insert { index, entries } => {
                let count = entries.len();
                mazes.splice(index..index, entries);
                Self::Remove { index, count }
            }
            Self::Remove { index, count } => {
                Self::Insert { index, entries: mazes.drain(index..index + count).collect() }
            }
            Self::Arrange { order } => {
                let mut old: Vec<_> = mazes.drain(..).map(Some).collect();
                mazes.extend(order.iter().filter_map(|&index| old[index].take()));
                let mut back = vec![0; order.len()];
                order.iter().enumerate().for_each(|(place, &index)| back[index] = place);
                Self::Arrange { order: back }
            }
        }
    }
}
