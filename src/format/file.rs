//! Reading files within the size limit, and writing them all or nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write as _};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

pub const MAX_BYTES: u64 = 256 << 20;
pub const TOO_LARGE: &str = "the file is beyond the limit of 256 MiB";

/// In lower case, and empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The last part of a path, for people.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub fn load(path: &Path) -> io::Result<Vec<u8>> {
    if path.is_dir() {
        return Err(io::Error::other("this is a folder, not a file"));
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    load_stream(file, size)
}

/// Reads to the end. `size` is what is known of the length beforehand.
pub fn load_stream(stream: impl Read, size: u64) -> io::Result<Vec<u8>> {
    if size > MAX_BYTES {
        return Err(io::Error::other(TOO_LARGE));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    if stream.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(io::Error::other(TOO_LARGE));
    }
    Ok(bytes)
}

/// Replaces `path` with `bytes`. Whatever goes wrong, the old file stays whole.
pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    save_together(&[(path, bytes)])
}

/// Like [`save`], but replaces none of the files until all are written.
pub fn save_together(files: &[(&Path, &[u8])]) -> io::Result<()> {
    let mut written = Vec::new();
    for &(path, bytes) in files {
        let path = follow_links(path);
        match fs::metadata(&path) {
            Ok(old) if old.is_dir() => return Err(io::Error::other("a folder has that name")),
            // Renaming over a pipe or a device would destroy it.
            Ok(old) if !old.is_file() => {
                return Err(io::Error::other("it is not an ordinary file"));
            }
            // A rename needs no permission on the file, so it would defeat the protection.
            Ok(old) if old.permissions().readonly() => {
                return Err(io::Error::new(
                    io::ErrorKind::PermissionDenied,
                    "the file is read-only",
                ));
            }
            _ => {}
        }
        let mut file = AtomicWriteFile::open(&path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => io::Error::new(error.kind(), "its folder does not exist"),
            _ => error,
        })?;
        file.write_all(bytes)?;
        written.push(file);
    }
    written.into_iter().try_for_each(AtomicWriteFile::commit)
}

/// A save must change the file that a link points to, even one that does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(40).last().unwrap_or_default()
}

/// Whether two paths lead to the same place.
pub fn same(a: &Path, b: &Path) -> bool {
    a == b || matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}
