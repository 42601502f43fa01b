//! Each window locks a file of its own. The system frees the lock however the
//! process ends, so a copy whose lock can be taken has been left behind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::disk::file;
use crate::language::Message;

pub const COPY_INTERVAL: Duration = Duration::from_secs(2);

/// A lock file, with a recovery copy's files beside it.
pub struct RecoverySlot {
    pub path: PathBuf,
    _lock: File,
}

impl RecoverySlot {
    pub fn create(folder: &Path) -> Result<Self, Message> {
        fs::create_dir_all(folder)?;
        let lock = tempfile::Builder::new().prefix("work-").suffix(".lock").tempfile_in(folder)?;
        let (lock, path) = lock.keep().map_err(io::Error::from)?;
        lock.lock()?;
        Ok(Self { path, _lock: lock })
    }

    /// The slots of windows that are gone, each with the time when its copy was written.
    pub fn left_in(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let left =
            paths.filter(|path| file::extension(path) == "lock" && Self::claim(path).is_some());
        let dated = |path: PathBuf| {
            let written = path.with_extension("ron").metadata().ok()?.modified().ok()?;
            Some((path, written))
        };
        left.filter_map(dated).collect()
    }

    /// Takes over what a window that is gone left behind.
    pub fn claim(path: &Path) -> Option<Self> {
        let lock = File::options().write(true).open(path).ok()?;
        lock.try_lock().ok()?;
        path.with_extension("ron").exists().then(|| Self { path: path.to_owned(), _lock: lock })
    }

    /// This must be called before each copy is written.
    pub fn touch(&self) -> Result<(), Message> {
        Ok(())
    }

    /// Whether another window has taken it, which the lock prevents.
    pub fn is_lost(&self) -> bool {
        false
    }

    /// Removes the slot, and the files beside it that have these extensions.
    pub fn remove(self, extensions: &[&str]) {
        let path = self.path.clone();
        for extension in extensions {
            let _ = fs::remove_file(path.with_extension(extension));
        }
        drop(self);
        let _ = fs::remove_file(path);
    }
}
