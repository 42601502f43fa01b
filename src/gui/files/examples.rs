//! The files in `examples/` that the empty workspaces offer, built in so that they go wherever
//! cornmaze is installed.

use std::path::{Path, PathBuf};

use super::requests::{ClassFile, Purpose};
use crate::disk::file;
use crate::language::Message;

macro_rules! example {
    ($name:literal) => {
        ($name, include_bytes!(concat!("../../../examples/", $name)).as_slice())
    };
}

/// Puts the example for `purpose` in `folder`, and returns its path. One that is there already is
/// kept, since the user may have edited it.
pub fn unpack(purpose: &Purpose, folder: &Path) -> Result<PathBuf, Message> {
    let (name, bytes) = match purpose {
        Purpose::Program => example!("main.cpp"),
        Purpose::Class { kind: ClassFile::Download, .. } => example!("download.zip"),
        Purpose::Picture(_) => example!("pumpkin.png"),
        _ => example!("roster.csv"),
    };
    let path = folder.join(name);
    if !path.exists() {
        std::fs::create_dir_all(folder).map_err(|cause| file::cannot_write(folder, cause))?;
        file::save_named(&path, bytes)?;
    }
    Ok(path)
}
