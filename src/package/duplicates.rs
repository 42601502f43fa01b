//! Mazes that repeat an earlier one, perhaps rotated or mirrored.

use std::collections::BTreeMap;

use crate::maze::{Maze, Transform};
use crate::memory::fingerprint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duplicate {
    pub index: usize,
    pub of: usize,
    /// False if it is rotated or mirrored.
    pub is_exact: bool,
}

impl Duplicate {
    pub fn describe(self) -> String {
        let how = if self.is_exact { "again" } else { "rotated or mirrored" };
        format!("maze {} is maze {} {how}", self.index + 1, self.of + 1)
    }
}

/// The fingerprint that all eight turns and mirror images share, and which of them gives it.
fn family_and_pose(maze: Maze) -> (u64, u8) {
    let mirrored = maze.transformed(Transform::FlipHorizontal);
    maze.turns().chain(mirrored.turns()).map(fingerprint).zip(0..).min().unwrap_or_default()
}

pub fn duplicates(mazes: impl Iterator<Item = Maze>) -> impl Iterator<Item = Duplicate> {
    let mut firsts = BTreeMap::new();
    mazes.enumerate().filter_map(move |(index, maze)| {
        let (family, pose) = family_and_pose(maze);
        let same = *firsts.entry((family, pose)).or_insert(index as u32) as usize;
        let alike = *firsts.range((family, 0)..(family, 8)).map(|(_, first)| first).min()? as usize;
        let is_exact = same != index;
        (alike != index).then_some(Duplicate {
            index,
            of: if is_exact { same } else { alike },
            is_exact,
        })
    })
}
