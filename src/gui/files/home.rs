use std::hash::{DefaultHasher, Hasher as _};
use std::path::PathBuf;

use crate::format::{Loss, Origin};

/// The file that the document came from or was last saved to.
#[derive(Clone, Debug)]
pub struct Home {
    pub path: PathBuf,
    pub origin: Origin,
    /// What the file holds that the document does not.
    pub left_out: Vec<Loss>,
    /// Warnings that the user has already accepted for this file.
    pub accepted: Vec<Loss>,
    /// Of the bytes last read or written, to notice when another program changes them.
    pub fingerprint: Option<u64>,
}

impl Home {
    pub fn new(path: PathBuf, origin: Origin, fingerprint: Option<u64>) -> Self {
        Self { path, origin, left_out: Vec::new(), accepted: Vec::new(), fingerprint }
    }
}

pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
