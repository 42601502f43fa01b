//! What a quiz hides.

use std::collections::HashSet;

use crate::edit::Stamp;
use crate::format::Entry;

pub struct Quiz {
    answered: HashSet<Stamp>,
    /// Whether the document asked for it. Such a quiz ends with its document.
    pub is_handed_out: bool,
}

impl Quiz {
    pub fn new(is_handed_out: bool) -> Self {
        Self { answered: HashSet::new(), is_handed_out }
    }

    pub fn hides(&self, maze: Stamp) -> bool {
        !self.answered.contains(&maze)
    }

    pub fn reveal(&mut self, mazes: Vec<Stamp>) {
        self.answered.extend(mazes);
    }
}

/// A maze without the words that could give its counts away: its notes, and a name with a number in it.
pub fn veiled(entry: &Entry) -> Entry {
    let name = if entry.name.contains(char::is_numeric) { "" } else { &entry.name };
    Entry::named(name, entry.maze.clone())
}
