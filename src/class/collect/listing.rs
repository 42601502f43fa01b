//! The tree of a download that is on the disk. Links inside it are not followed.

use std::fs::Metadata;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::node::{Node, NodeKind, Storage, Stored};
use super::room::{DEEPEST_FOLDER, MOST_ENTRIES};
use crate::disk::file;
use crate::disk::folder::{self, Names};
use crate::language::{Message, message};
use crate::text::Encoding;

pub fn names_under(path: &Path, encoding: Option<Encoding>) -> Result<Names, Message> {
    let walk = WalkDir::new(path).min_depth(1).max_depth(DEEPEST_FOLDER).into_iter();
    let entries = walk.filter_entry(|entry| folder::is_wanted(entry.path())).flatten();
    let names: Vec<PathBuf> =
        entries.take(MOST_ENTRIES + 1).map(|entry| entry.file_name().into()).collect();
    if names.len() > MOST_ENTRIES {
        let cause = message!("collect-too-many-files", most = MOST_ENTRIES);
        return Err(file::cannot_read(path, cause));
    }
    Ok(Names::of(names.iter().map(PathBuf::as_path), encoding))
}

pub fn read(path: &Path, names: Names) -> Result<Node, Message> {
    let about = path.metadata().map_err(|cause| file::cannot_read(path, cause))?;
    if about.is_dir() {
        path.read_dir().map_err(|cause| message!("class-unreadable", folder = path, cause))?;
    }
    // "." has a name too.
    let name = names.last(&std::path::absolute(path)?);
    Ok(Node { name, ..node(path.into(), &about, names, 0) })
}

fn node(path: PathBuf, about: &Metadata, names: Names, depth: usize) -> Node {
    let kind = if about.is_dir() {
        let paths = if depth < DEEPEST_FOLDER { folder::entries(&path) } else { Ok(Vec::new()) };
        let child = |path: PathBuf| {
            let about = path.symlink_metadata().ok()?;
            Some(node(path, &about, names, depth + 1))
        };
        NodeKind::Folder(paths.unwrap_or_default().into_iter().filter_map(child).collect())
    } else if about.is_file() {
        let source = Storage::Disk(path.clone());
        NodeKind::File(Stored { source, size: about.len(), written: about.modified().ok() })
    } else {
        NodeKind::Link
    };
    Node { name: names.last(&path), kind, place: Some(path) }
}
