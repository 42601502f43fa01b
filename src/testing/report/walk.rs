//! The walks that a program really made, as its log shows them.

use serde::{Deserialize, Serialize};

use crate::language::{Message, message};
use crate::maze::{Maze, Spot};
use crate::solve::RouteKind;

/// All that could be followed of a program on one maze.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Walks {
    pub maze: Maze,
    /// A walk that is not certain is left out.
    pub walks: Vec<ProgramWalk>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ProgramWalk {
    pub kind: RouteKind,
    /// These are the squares that a hand stood on, or that the search reached. There is at least one.
    pub steps: Vec<WalkStep>,
    /// It is true if the program walks from E to S.
    pub is_reversed: bool,
    /// This is the index of the first step that the right walk does not make, or makes and this one lacks.
    pub parts_at: Option<usize>,
    pub ends: WalkEnd,
    /// A loop goes from this step to the last, which is on the same square, and round again.
    pub loop_start: Option<usize>,
    pub strays: Vec<Stray>,
    /// It is true if the walk goes wrong, or the count that is printed for it does.
    pub is_at_fault: bool,
    pub sentences: Vec<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WalkStep {
    pub spot: Spot,
    /// This is an index into the program's sources.
    pub file: usize,
    /// This line chose the square.
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WalkEnd {
    Exit,
    Loop,
    Crash,
    Stopped,
}

/// A look at a square outside the grid.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stray {
    pub spot: Spot,
    /// The walk had made this many steps by then.
    pub step: usize,
    /// It is true if an earlier maze has left an open square there.
    pub is_stale: bool,
}

impl Walks {
    /// Returns the walk that says most about a failure.
    pub fn telling(&self) -> Option<&ProgramWalk> {
        let interest = |walk: &&ProgramWalk| {
            (walk.ends != WalkEnd::Loop, walk.parts_at.is_none(), !walk.is_at_fault)
        };
        self.walks.iter().min_by_key(interest)
    }

    pub fn of(&self, kind: RouteKind) -> Option<&ProgramWalk> {
        self.walks.iter().find(|walk| walk.kind == kind)
    }

    /// Returns what there is to say of the walks that are at fault, or that none could be followed.
    pub fn sentences(&self) -> Vec<Message> {
        if self.walks.is_empty() {
            return vec![message!("walk-not-followed")];
        }
        let faulty = self.walks.iter().filter(|walk| walk.is_at_fault);
        faulty.flat_map(|walk| walk.sentences.iter().cloned()).collect()
    }
}

impl ProgramWalk {
    /// Returns how many squares the walk and its looks reach beyond the grid.
    pub fn overhang(&self, maze: &Maze) -> usize {
        let spots = self.steps.iter().map(|it| it.spot).chain(self.strays.iter().map(|it| it.spot));
        spots.map(|spot| spot.distance_outside(maze)).max().unwrap_or(0)
    }
}
