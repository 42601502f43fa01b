//! Writing a package whole, or not at all.

use std::fs;
use std::io::{Cursor, Write as _};
use std::path::Path;

use anyhow::{Context as _, ensure};

use super::Package;
use crate::format::file;

/// Whether writing a folder at `path` would destroy something.
pub fn is_occupied(path: &Path) -> bool {
    path.read_dir().is_ok_and(|mut entries| entries.next().is_some())
}

/// As a zip if `path` ends in `.zip`, or else as a folder. `kept` is a file that must survive.
pub fn deliver(
    package: &Package,
    path: &Path,
    may_replace: bool,
    kept: Option<&Path>,
) -> anyhow::Result<()> {
    let result = if file::extension(path) == "zip" {
        write_zip(package, path)
    } else {
        write_folder(package, path, may_replace, kept)
    };
    result.with_context(|| format!("cannot write {}", path.display()))
}

fn write_zip(package: &Package, path: &Path) -> anyhow::Result<()> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default()
        .last_modified_time(zip::DateTime::DEFAULT)
        .unix_permissions(0o644);
    for (name, bytes) in &package.0 {
        zip.start_file(name, options)?;
        zip.write_all(bytes)?;
    }
    Ok(file::save(path, &zip.finish()?.into_inner())?)
}

fn write_folder(
    package: &Package,
    path: &Path,
    may_replace: bool,
    kept: Option<&Path>,
) -> anyhow::Result<()> {
    ensure!(!path.exists() || path.is_dir(), "a file has that name");
    ensure!(
        may_replace || !is_occupied(path),
        "the folder is not empty; --force replaces it and all that it holds"
    );
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    for precious in [std::env::current_dir().ok(), std::env::home_dir(), kept.map(Into::into)]
        .into_iter()
        .flatten()
    {
        let is_inside = precious.canonicalize().is_ok_and(|precious| precious.starts_with(&path));
        ensure!(!is_inside, "replacing it would remove {}; name a new folder", precious.display());
    }
    let parent =
        path.parent().filter(|parent| parent.is_dir()).context("its folder does not exist")?;
    // Beside the target, so that one rename puts it in place.
    let workbench = tempfile::Builder::new().prefix(".cornmaze-").tempdir_in(parent)?;
    let (new, old) = (workbench.path().join("new"), workbench.path().join("old"));
    for (name, bytes) in &package.0 {
        let file = new.join(name);
        fs::create_dir_all(file.parent().unwrap_or(&new))?;
        fs::write(file, bytes)?;
    }
    if path.exists() {
        fs::rename(&path, &old)?;
    }
    let Err(error) = fs::rename(&new, &path) else { return Ok(()) };
    if old.exists() && fs::rename(&old, &path).is_err() {
        anyhow::bail!("{error}; the old folder is now in {}", workbench.keep().display());
    }
    Err(error.into())
}
