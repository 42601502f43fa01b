use std::mem::replace;

use crate::format::{Document, Entry};
use crate::maze::{Maze, Square, Transform};

/// Neighbouring squares of one row that get the same value.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub start: u32,
    pub length: u16,
    pub square: Square,
}

/// A change to a document. Its size follows the size of the change, not of the maze.
#[derive(Clone, Debug)]
pub enum Patch {
    Squares {
        index: usize,
        stretches: Vec<Stretch>,
    },
    Transform {
        index: usize,
        transform: Transform,
    },
    Grid {
        index: usize,
        maze: Maze,
    },
    Words {
        index: usize,
        name: String,
        notes: String,
    },
    Title(String),
    Insert {
        index: usize,
        entries: Vec<Entry>,
    },
    Remove {
        index: usize,
        count: usize,
    },
    /// For each place, the index of the maze that goes there.
    Arrange {
        order: Vec<usize>,
    },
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
            Self::Words { name, notes, .. } => name.len() + notes.len(),
            Self::Title(title) => title.len(),
            Self::Insert { entries, .. } => entries.iter().map(entry_bytes).sum(),
            Self::Arrange { order } => size_of_val(&order[..]),
            Self::Transform { .. } | Self::Remove { .. } => 0,
        };
        size_of::<Self>() + held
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
                mazes[index].maze = mazes[index].maze.transformed(transform);
                Self::Transform { index, transform: transform.inverse() }
            }
            Self::Grid { index, maze } => {
                Self::Grid { index, maze: replace(&mut mazes[index].maze, maze) }
            }
            Self::Words { index, name, notes } => {
                let entry = &mut mazes[index];
                Self::Words {
                    index,
                    name: replace(&mut entry.name, name),
                    notes: replace(&mut entry.notes, notes),
                }
            }
            Self::Title(title) => Self::Title(replace(&mut document.title, title)),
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
