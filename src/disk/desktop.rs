//! The computer's own files and fonts.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::format::{Cause, MAX_BYTES};
use crate::language::{Message, message};
use crate::picture::Fonts;

/// One core reads this many bytes at a time.
#[cfg(unix)]
const PART_BYTES: usize = 2 << 20;
/// A longer chain of links is taken for a loop.
const MOST_LINKS: usize = 40;

/// The fonts that are installed on this computer. Listing them is slow.
/// All of the computer's fonts, whatever the text.
pub fn system_fonts(_: &str) -> Fonts {
    let mut fonts = Fonts::new();
    fonts.load_system_fonts();
    fonts
}

/// Where preferences and recovery copies are kept.
pub fn data_folder() -> PathBuf {
    match directories::ProjectDirs::from("", "", "cornmaze") {
        Some(folders) => folders.data_local_dir().into(),
        None => std::env::temp_dir().join("cornmaze"),
    }
}

pub fn load(path: &Path) -> Result<Vec<u8>, Message> {
    if path.is_dir() {
        return Err(message!("disk-is-folder"));
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }

    #[cfg(unix)]
    if size > 2 * PART_BYTES as u64 {
        return read_rest(&file, read_on_all_cores(&file, size)?);
    }
    read_rest(&file, Vec::with_capacity(size as usize))
}

/// Most of the time goes on being given fresh memory, which the cores can wait for side by side.
#[cfg(unix)]
fn read_on_all_cores(mut file: &File, size: u64) -> io::Result<Vec<u8>> {
    use std::io::Seek as _;
    use std::os::unix::fs::FileExt as _;

    use rayon::prelude::*;

    let mut bytes = vec![0; size as usize];
    let parts = bytes.par_chunks_mut(PART_BYTES).enumerate();
    parts.try_for_each(|(index, part)| file.read_exact_at(part, (index * PART_BYTES) as u64))?;
    file.seek(io::SeekFrom::Start(size)).map(|_| bytes)
}

pub fn load_standard_input() -> Result<Vec<u8>, Message> {
    read_rest(io::stdin().lock(), Vec::new())
}

fn read_rest(stream: impl Read, mut bytes: Vec<u8>) -> Result<Vec<u8>, Message> {
    stream.take(MAX_BYTES + 1 - bytes.len() as u64).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    // A pipe's bytes grew by doubling.
    bytes.shrink_to_fit();
    Ok(bytes)
}

/// A file being written, which replaces the old one only when it is finished.
/// Whatever goes wrong, the old file stays whole.
pub type Draft = BufWriter<AtomicWriteFile>;

pub fn draft(path: &Path) -> Result<Draft, Message> {
    let path = follow_links(path);
    match fs::metadata(&path) {
        Ok(old) if old.is_dir() => return Err(message!("disk-folder-has-name")),
        // Renaming over a pipe or a device would destroy it.
        Ok(old) if !old.is_file() => return Err(message!("disk-not-ordinary")),
        // A rename needs no permission on the file, so it would defeat the protection.
        Ok(old) if old.permissions().readonly() => {
            return Err(message!("disk-read-only"));
        }
        // Nor would it mind that the file is someone else's.
        Ok(_) => drop(File::options().write(true).open(&path)?),
        Err(_) => {}
    }
    AtomicWriteFile::open(&path).map(BufWriter::new).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => message!("disk-no-folder"),
        _ => error.into(),
    })
}

pub fn finish(_: &Path, draft: Draft) -> Result<(), Message> {
    Ok(draft.into_inner().map_err(io::Error::from)?.commit()?)
}

/// A save must change the file that a link points to, even one that does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
}

/// Says whether two paths lead to the same file, or would once it is written.
pub fn same(a: &Path, b: &Path) -> bool {
    if a.is_file() && b.is_file() {
        return same_file::is_same_file(a, b).unwrap_or(a == b);
    }
    place(a) == place(b)
}

/// Whether `path` is `folder` or lies in it, or would once it is written.
pub fn is_inside(path: &Path, folder: &Path) -> bool {
    place(path).starts_with(place(folder))
}

/// A path with its links and `..` resolved as far as it exists.
fn place(path: &Path) -> PathBuf {
    let path = std::path::absolute(follow_links(path)).unwrap_or(path.into());
    let resolved = |existing: &Path| {
        Some(existing.canonicalize().ok()?.join(path.strip_prefix(existing).ok()?))
    };
    let place = path.ancestors().find_map(resolved).unwrap_or(path.clone());
    // These systems do not tell capitals from small letters.
    if cfg!(any(windows, target_os = "macos")) {
        place.as_os_str().to_ascii_lowercase().into()
    } else {
        place
    }
}

#[cfg(unix)]
#[test]
fn saving_follows_links_and_respects_read_only_files() {
    use std::os::unix::fs::{PermissionsExt as _, symlink};

    use super::file::save;

    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (folder.path().join("real"), folder.path().join("link"));
    symlink("real", &link).unwrap();
    save(&link, b"one").unwrap();
    assert!(link.is_symlink());
    fs::set_permissions(&real, fs::Permissions::from_mode(0o444)).unwrap();
    assert_eq!(save(&link, b"two").unwrap_err().to_string(), "the file is read-only");
    assert_eq!(fs::read(real).unwrap(), b"one");
}
