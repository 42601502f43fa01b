//! Reading files within the size limit, and writing them all or nothing.

use std::io::Write as _;
use std::path::Path;

use super::journal::{Change, record};
use super::system::Draft;
use crate::language::{Fact, Message, message};

pub use super::system::{draft, is_inside, load, same};

/// A path's extension in lower case. It is empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The last part of a path, for people.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// What to call a file that was given as an argument.
pub fn argument_name(path: &Path) -> Message {
    if is_standard_stream(path) { message!("standard-input") } else { path.message() }
}

pub fn cannot_read(path: &Path, cause: impl Into<Message>) -> Message {
    message!("cannot-read", file = argument_name(path), cause = cause.into())
}

pub fn cannot_write(path: &Path, cause: impl Into<Message>) -> Message {
    message!("cannot-write", file = path, cause = cause.into())
}

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Loads a file like [`load`], but takes `-` for standard input.
pub fn load_argument(path: &Path) -> Result<Vec<u8>, Message> {
    if is_standard_stream(path) { super::system::load_standard_input() } else { load(path) }
}

/// Gives `read` the bytes of a file that was given as an argument. Any error names the file.
pub fn read_with<T>(
    path: &Path,
    read: impl FnOnce(Vec<u8>) -> Result<T, Message>,
) -> Result<T, Message> {
    let bytes = load_argument(path).map_err(|cause| cannot_read(path, cause))?;
    read(bytes).map_err(|cause| Message::about(argument_name(path), cause))
}

/// Refuses to write any of `written` over one of `read`, or over each other.
pub fn check_distinct(written: &[&Path], read: &[&Path]) -> Result<(), Message> {
    for (index, path) in written.iter().enumerate() {
        // Standard input and output share their name, but nothing else.
        let files_read = read.iter().filter(|other| !is_standard_stream(other));
        let is_taken = files_read.chain(&written[..index]).any(|other| same(path, other));
        if is_taken {
            return Err(message!("cli-output-in-use", file = path));
        }
    }
    Ok(())
}

/// Puts a draft in the place of `path`.
pub fn finish(path: &Path, draft: Draft) -> Result<(), Message> {
    let replaces = path.exists();
    super::system::finish(path, draft).inspect(|()| record(path, Change::File { replaces }))
}

/// Waits until no other window or command is changing the files in `folder`, and keeps them waiting
/// until the result is dropped. Where there are no locks, it does nothing.
pub fn lock(folder: &Path) -> Option<std::fs::File> {
    let mut options = std::fs::File::options();
    let lock = options
        .create(true)
        .truncate(false)
        .write(true)
        .open(folder.join(".cornmaze-lock"))
        .ok()?;
    lock.lock().ok().map(|()| lock)
}

pub fn remove(path: &Path) -> std::io::Result<()> {
    std::fs::remove_file(path).inspect(|()| record(path, Change::Removed))
}

pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    save_together(&[(path, bytes)])
}

/// Saves, and names the file if that fails.
pub fn save_named(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    save(path, bytes).map_err(|cause| cannot_write(path, cause))
}

/// Replaces none of the files until all are written.
pub fn save_together(files: &[(&Path, &[u8])]) -> Result<(), Message> {
    let mut drafts = Vec::new();
    for (path, bytes) in files {
        let mut file = draft(path)?;
        file.write_all(bytes)?;
        file.flush()?;
        drafts.push((path, file));
    }
    drafts.into_iter().try_for_each(|(path, draft)| finish(path, draft))
}
