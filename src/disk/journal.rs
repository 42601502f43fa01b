//! What a command has written and replaced. Every save notes itself here, so no command can forget to say so.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::language::{Message, message};

/// More files than this in one folder are counted, and not named.
const MOST_NAMED: usize = 4;

/// What became of a path.
#[derive(Clone, Copy)]
pub enum Change {
    File { replaces: bool },
    Folder { files: usize, replaces: bool },
    Removed,
}

/// It is `None` while nobody listens, as in the window.
static CHANGES: Mutex<Option<BTreeMap<PathBuf, Change>>> = Mutex::new(None);

pub(super) fn record(path: &Path, change: Change) {
    let mut changes = CHANGES.lock().unwrap_or_else(PoisonError::into_inner);
    let Some(changes) = changes.as_mut() else { return };
    // What counts is what was there before the command, and what is there after it.
    let change = match (changes.get(path), change) {
        (Some(Change::Removed), Change::File { .. }) => Change::File { replaces: true },
        (Some(&first), Change::File { .. }) => first,
        _ => change,
    };
    changes.insert(path.into(), change);
}

/// Does `work`, and words what it has written, replaced and removed, apart from our own data.
/// A call inside another ends the outer one's report.
pub fn reporting<T>(work: impl FnOnce() -> T) -> (T, Vec<Message>) {
    let lock = || CHANGES.lock().unwrap_or_else(PoisonError::into_inner);
    *lock() = Some(BTreeMap::new());
    let result = work();
    let mut folders = BTreeMap::<PathBuf, Vec<(PathBuf, Change)>>::new();
    for (path, change) in lock().take().into_iter().flatten() {
        if !path.starts_with(super::data_folder()) {
            folders.entry(path.parent().unwrap_or(&path).into()).or_default().push((path, change));
        }
    }
    (result, folders.iter().flat_map(|(folder, changes)| worded(folder, changes)).collect())
}

fn worded(folder: &Path, changes: &[(PathBuf, Change)]) -> Vec<Message> {
    let count = |is_it: fn(&Change) -> bool| changes.iter().filter(|it| is_it(&it.1)).count();
    let files = count(|it| matches!(it, Change::File { .. }));
    let replaced = count(|it| matches!(it, Change::File { replaces: true }));
    let mut notes = Vec::new();
    if files > MOST_NAMED {
        notes.push(message!("wrote-files", files, folder, replaced));
    }
    for (path, change) in changes {
        notes.push(match *change {
            Change::File { .. } if files > MOST_NAMED => continue,
            Change::File { replaces: false } => message!("wrote-file", path),
            Change::File { replaces: true } => message!("wrote-over-file", path),
            Change::Folder { files, replaces: false } => message!("wrote-folder", files, path),
            Change::Folder { files, replaces: true } => message!("wrote-over-folder", files, path),
            Change::Removed => message!("removed-file", path),
        });
    }
    notes
}
