//! Mazes that repeat an earlier one, perhaps rotated or mirrored.

use std::collections::HashMap;

use crate::language::{Fact, Message, message};
use crate::maze::{Maze, Transform};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duplicate {
    pub index: usize,
    pub of: usize,
    /// This is false if the copy is rotated or mirrored.
    pub is_exact: bool,
}

impl Fact for Duplicate {
    fn message(&self) -> Message {
        let (maze, original) = (self.index + 1, self.of + 1);
        if self.is_exact {
            message!("coverage-exact-duplicate", maze, original)
        } else {
            message!("coverage-turned-duplicate", maze, original)
        }
    }
}

/// The least of a maze's eight turns and mirror images, which they all share.
fn family(maze: &Maze) -> Maze {
    let mirrored = maze.transformed(Transform::FlipHorizontal);
    maze.clone().turns().chain(mirrored.turns()).fold(maze.clone(), Ord::min)
}

pub fn duplicates<'a>(mazes: impl Iterator<Item = &'a Maze>) -> impl Iterator<Item = Duplicate> {
    let (mut first_same, mut first_alike) = (HashMap::new(), HashMap::new());
    mazes.enumerate().filter_map(move |(index, maze)| {
        let same = *first_same.entry(maze).or_insert(index);
        if same != index {
            return Some(Duplicate { index, of: same, is_exact: true });
        }
        let alike = *first_alike.entry(family(maze)).or_insert(index);
        (alike != index).then_some(Duplicate { index, of: alike, is_exact: false })
    })
}
