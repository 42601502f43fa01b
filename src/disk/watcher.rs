//! Noticing that a file has been saved.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

const BETWEEN_LOOKS: Duration = Duration::from_millis(150);
/// Some editors take a file away while they save it. After this many looks it is really gone.
const LOOKS_AT_A_GAP: usize = 12;

/// The time at which a file was written, and its length. It is `None` if the file is not there.
type FileState = Option<(Option<SystemTime>, u64)>;

/// Watches files by name, so a file that another was renamed over counts as saved.
pub struct Watcher {
    paths: Vec<PathBuf>,
    at_first: Vec<FileState>,
    latest: Vec<FileState>,
    /// The number of looks in a row that have found `latest` unchanged.
    steady_looks: usize,
}

impl Watcher {
    /// Start watching before the files are read, so that no save is missed.
    pub fn new(paths: impl IntoIterator<Item: Into<PathBuf>>) -> Self {
        let paths: Vec<_> = paths.into_iter().map(Into::into).collect();
        let at_first = states(&paths);
        Self { paths, latest: at_first.clone(), at_first, steady_looks: 0 }
    }

    /// Returns once a save is complete, or `gives_up` says so.
    pub fn wait(mut self, gives_up: impl Fn() -> bool) {
        while !gives_up() && !self.look() {
            std::thread::sleep(BETWEEN_LOOKS);
        }
    }

    /// Says whether the files have changed, and have stopped changing.
    fn look(&mut self) -> bool {
        let now = states(&self.paths);
        self.steady_looks = if now == self.latest { self.steady_looks + 1 } else { 0 };
        self.latest = now;
        let looks_needed = if self.latest.contains(&None) { LOOKS_AT_A_GAP } else { 1 };
        self.latest != self.at_first && self.steady_looks >= looks_needed
    }
}

fn states(paths: &[PathBuf]) -> Vec<FileState> {
    let state = |path: &PathBuf| path.metadata().ok().map(|it| (it.modified().ok(), it.len()));
    paths.iter().map(state).collect()
}

#[test]
fn a_save_counts_once_it_is_complete_and_a_gap_only_if_it_lasts() {
    let folder = tempfile::tempdir().unwrap();
    let (path, draft) = (folder.path().join("a.c"), folder.path().join("draft"));
    std::fs::write(&path, "old").unwrap();
    let mut watcher = Watcher::new([&path]);
    assert!(!watcher.look() && !watcher.look());
    std::fs::remove_file(&path).unwrap();
    assert!(!watcher.look() && !watcher.look());
    std::fs::write(&draft, "newer").unwrap();
    std::fs::rename(&draft, &path).unwrap();
    assert!(!watcher.look() && watcher.look());

    let mut watcher = Watcher::new([&path]);
    std::fs::remove_file(&path).unwrap();
    assert_eq!((0..99).position(|_| watcher.look()), Some(LOOKS_AT_A_GAP));
}
