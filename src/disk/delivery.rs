//! Writing a package whole, or not at all.

use std::fs;
use std::io::Write as _;
use std::path::Path;

use zip::result::ZipError;

use super::file;
use crate::language::{Message, message};
use crate::package::Package;

/// Whether writing a folder at `path` would destroy something.
pub fn is_occupied(path: &Path) -> bool {
    path.read_dir().is_ok_and(|mut entries| entries.next().is_some())
}

/// As a zip if `path` ends in `.zip`, or else as a folder. `kept` is a file that must survive.
/// Returns the number of files.
pub fn deliver(
    package: &Package,
    path: &Path,
    may_replace: bool,
    kept: Option<&Path>,
) -> Result<usize, Message> {
    let result = if file::extension(path) == "zip" {
        write_zip(package, path)
    } else {
        write_folder(package, path, may_replace, kept)
    };
    result.map_err(|cause| file::cannot_write(path, cause))
}

fn write_zip(package: &Package, path: &Path) -> Result<usize, Message> {
    let (mut zip, mut files) = (zip::ZipWriter::new(file::draft(path)?), 0);
    let options = zip::write::SimpleFileOptions::default()
        .last_modified_time(zip::DateTime::DEFAULT)
        .unix_permissions(0o644);
    package.write(&mut |name, bytes| {
        files += 1;
        zip.start_file(name, options).map_err(plain)?;
        Ok(zip.write_all(bytes)?)
    })?;
    file::finish(zip.finish().map_err(plain)?)?;
    Ok(files)
}

fn plain(error: ZipError) -> Message {
    match error {
        ZipError::Io(cause) => cause.into(),
        other => other.to_string().into(),
    }
}

fn write_folder(
    package: &Package,
    path: &Path,
    may_replace: bool,
    kept: Option<&Path>,
) -> Result<usize, Message> {
    if path.exists() && !path.is_dir() {
        return Err(message!("disk-file-has-name"));
    }
    if !may_replace && is_occupied(path) {
        return Err(message!("disk-folder-occupied"));
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    for precious in [std::env::current_dir().ok(), std::env::home_dir(), kept.map(Into::into)]
        .into_iter()
        .flatten()
    {
        if precious.canonicalize().is_ok_and(|precious| precious.starts_with(&path)) {
            return Err(message!("disk-would-remove", file = precious));
        }
    }
    let parent =
        path.parent().filter(|parent| parent.is_dir()).ok_or(message!("disk-no-folder"))?;
    // Beside the target, so that one rename puts it in place.
    let workbench = tempfile::Builder::new().prefix(".cornmaze-").tempdir_in(parent)?;
    let (new, old) = (workbench.path().join("new"), workbench.path().join("old"));
    let mut files = 0;
    package.write(&mut |name, bytes| {
        let file = new.join(name);
        files += 1;
        fs::create_dir_all(file.parent().unwrap_or(&new))?;
        Ok(fs::write(file, bytes)?)
    })?;
    if path.exists() {
        fs::rename(&path, &old)?;
    }
    let Err(error) = fs::rename(&new, &path) else { return Ok(files) };
    if old.exists() && fs::rename(&old, &path).is_err() {
        return Err(message!("disk-old-folder-moved", cause = error, folder = workbench.keep()));
    }
    Err(error.into())
}
