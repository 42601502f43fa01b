use std::sync::atomic::{AtomicU64, Ordering};

/// Names one state of one maze, so that results worked out from it can be kept and dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    /// This number stays with a maze through edits and reordering.
    pub maze: u64,
    pub revision: u64,
}

impl Stamp {
    pub(super) fn of_new_maze() -> Self {
        Self { maze: fresh_number(), revision: 0 }
    }
}

/// A number that no maze, step or document has had before.
pub(super) fn fresh_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
