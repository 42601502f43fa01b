//! Writing a package whole, or not at all.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use super::file;
use super::journal::{Change, record};
use crate::language::{Message, message};
use crate::package::{Package, Sink, write_zip};

/// Whether writing a folder at `path` would destroy something.
pub fn is_occupied(path: &Path) -> bool {
    path.read_dir().is_ok_and(|mut entries| entries.next().is_some())
}

/// What may become of the files that are there already.
#[derive(Clone, Copy)]
pub struct Replacing<'a> {
    /// Whether a folder that is not empty may go.
    pub is_allowed: bool,
    /// Files that must survive in any case.
    pub kept: &'a [&'a Path],
}

/// Once this is set, a delivery gives up at its next file, and clears away what it has written.
pub static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// As a zip if `path` ends in `.zip`. Otherwise as a folder, unless the format is one file and
/// `path` has an extension. Returns the folder with the statements, if the format keeps them apart.
pub fn deliver(
    package: &Package,
    path: &Path,
    replacing: Replacing,
) -> Result<Option<PathBuf>, Message> {
    let fill = |sink: Sink| {
        package.write(&mut |name, bytes| {
            if IS_INTERRUPTED.load(Ordering::Relaxed) {
                return Err(message!("disk-interrupted"));
            }
            sink(name, bytes)
        })
    };
    let extension = file::extension(path);
    let result = if extension == "zip" {
        save_zip(path, fill)
    } else if package.format.is_one_file() && !extension.is_empty() {
        fill(&mut |_, bytes| file::save(path, bytes))
    } else {
        write_folder(path, replacing, fill)
    };
    result.map_err(|cause| file::cannot_write(path, cause))?;
    let is_apart = package.format.keeps_statement_apart();
    is_apart.then(|| deliver_statements(package, path, replacing)).transpose()
}

/// Into `NAME-statement` beside the package. A teacher may have edited an earlier one, so if that
/// folder holds other text and may not be replaced, the name gets a number.
fn deliver_statements(
    package: &Package,
    beside: &Path,
    replacing: Replacing,
) -> Result<PathBuf, Message> {
    let beside = std::path::absolute(beside).unwrap_or(beside.into());
    let stem = beside.file_stem().unwrap_or_default().to_string_lossy();
    let mut folder = beside.with_file_name(format!("{stem}-statement"));
    for number in 2.. {
        if holds_statements(&folder, package)? {
            break;
        }
        let holds_kept = replacing.kept.iter().any(|kept| file::is_inside(kept, &folder));
        if !folder.exists() || (replacing.is_allowed && folder.is_dir() && !holds_kept) {
            write_folder(&folder, replacing, |sink| package.write_statements(sink))
                .map_err(|cause| file::cannot_write(&folder, cause))?;
            break;
        }
        folder.set_file_name(format!("{stem}-statement-{number}"));
    }
    Ok(folder)
}

fn holds_statements(folder: &Path, package: &Package) -> Result<bool, Message> {
    let mut holds_all = true;
    package.write_statements(&mut |name, bytes| {
        holds_all &= file::load(&folder.join(name)).is_ok_and(|old| old == bytes);
        Ok(())
    })?;
    Ok(holds_all)
}

fn save_zip(path: &Path, fill: impl FnOnce(Sink) -> Result<(), Message>) -> Result<(), Message> {
    file::finish(path, write_zip(file::draft(path)?, fill)?)
}

fn write_folder(
    path: &Path,
    replacing: Replacing,
    fill: impl FnOnce(Sink) -> Result<(), Message>,
) -> Result<(), Message> {
    if cfg!(target_family = "wasm") {
        // A browser downloads only files.
        return save_zip(&path.with_added_extension("zip"), fill);
    }
    if path.exists() && !path.is_dir() {
        return Err(message!("disk-file-has-name"));
    }
    let (named, replaces) = (path, is_occupied(path));
    if replaces && !replacing.is_allowed {
        return Err(message!("disk-folder-occupied"));
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let always_kept = [std::env::current_dir().ok(), std::env::home_dir()];
    let always_kept = always_kept.iter().flatten().map(PathBuf::as_path);
    for precious in always_kept.chain(replacing.kept.iter().copied()) {
        if file::is_inside(precious, &path) {
            return Err(message!("disk-would-remove", file = precious));
        }
    }
    let parent =
        path.parent().filter(|parent| parent.is_dir()).ok_or(message!("disk-no-folder"))?;
    // It is beside the target, so that one rename puts it in place. It is not hidden, so that
    // what a power cut leaves is seen for what it is.
    let prefix = format!("{}-unfinished-", file::name(&path));
    let workbench = tempfile::Builder::new().prefix(&prefix).tempdir_in(parent)?;
    let mut files = 0;
    let (new, old) = (workbench.path().join("new"), workbench.path().join("old"));
    fill(&mut |name, bytes| {
        let file = new.join(name);
        files += 1;
        fs::create_dir_all(file.parent().unwrap_or(&new))?;
        Ok(fs::write(file, bytes)?)
    })?;
    if path.exists() {
        fs::rename(&path, &old)?;
    }
    let Err(error) = fs::rename(&new, &path) else {
        record(named, Change::Folder { files, replaces });
        return Ok(());
    };
    if old.exists() && fs::rename(&old, &path).is_err() {
        return Err(message!("disk-old-folder-moved", cause = error, folder = workbench.keep()));
    }
    Err(error.into())
}
