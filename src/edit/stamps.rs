use std::collections::HashMap;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

/// Names one state of one maze, so that results worked out from it can be kept and dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    /// Stays with a maze through edits and reordering.
    pub maze: u64,
    pub revision: u64,
}

/// Numbers that no maze, step or document has had before.
pub(super) fn fresh(count: usize) -> Range<u64> {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    let first = NEXT.fetch_add(count as u64, Ordering::Relaxed);
    first..first + count as u64
}

/// A stamp for each maze of a document. Its size follows the edits, not the number of mazes.
#[derive(Clone, Debug, Default)]
pub struct Stamps {
    runs: Vec<Range<u64>>,
    /// Of the mazes that have changed.
    revisions: HashMap<u64, u64>,
}

impl Stamps {
    /// Each run, after the index of its first maze.
    fn placed_runs(&self) -> impl Iterator<Item = (u64, &Range<u64>)> {
        self.runs
            .iter()
            .scan(0, |next, run| Some((std::mem::replace(next, *next + run.end - run.start), run)))
    }

    fn stamp(&self, maze: u64) -> Stamp {
        Stamp { maze, revision: self.revisions.get(&maze).copied().unwrap_or(0) }
    }

    pub fn at(&self, index: usize) -> Stamp {
        let last = self.placed_runs().take_while(|&(first, _)| first <= index as u64).last();
        self.stamp(last.map_or(0, |(first, run)| run.start + (index as u64 - first)))
    }

    /// `None` if that maze is gone or has changed.
    pub fn index_of(&self, stamp: Stamp) -> Option<usize> {
        let (first, run) = self.placed_runs().find(|(_, run)| run.contains(&stamp.maze))?;
        (self.stamp(stamp.maze) == stamp).then_some((first + stamp.maze - run.start) as usize)
    }

    pub(super) fn revise(&mut self, index: usize) {
        *self.revisions.entry(self.at(index).maze).or_default() += 1;
    }

    /// Puts `new` in place of the mazes at `old`.
    pub(super) fn splice(&mut self, old: Range<usize>, new: Range<u64>) {
        let within = |from: u64, to: u64| {
            self.placed_runs().map(move |(first, run)| {
                let cut =
                    |index: u64| run.start + index.saturating_sub(first).min(run.end - run.start);
                cut(from)..cut(to)
            })
        };
        let runs = within(0, old.start as u64).chain([new]).chain(within(old.end as u64, u64::MAX));
        self.runs = runs.filter(|run| !run.is_empty()).collect();
    }
}

#[test]
fn a_stamp_follows_its_maze_until_that_changes() {
    let mut stamps = Stamps::default();
    stamps.splice(0..0, 100..110);
    stamps.splice(3..3, 200..202);
    stamps.splice(4..7, 0..0);
    let mazes: Vec<_> = (0..9).map(|index| stamps.at(index).maze).collect();
    assert_eq!(mazes, [100, 101, 102, 200, 105, 106, 107, 108, 109]);
    let (old, gone) = (stamps.at(5), Stamp { maze: 201, revision: 0 });
    assert_eq!((stamps.index_of(old), stamps.index_of(gone)), (Some(5), None));
    stamps.revise(5);
    assert_eq!((stamps.index_of(old), stamps.index_of(stamps.at(5))), (None, Some(5)));
}
