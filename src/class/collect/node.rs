//! A download as a tree of names, wherever its bytes are.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use zip::ZipArchive;
use zip::result::ZipError;

use super::document::{MOST_FILE_MEBIBYTES, check_size};
use crate::disk::file;
use crate::disk::folder::Digest;
use crate::language::{Message, excerpt, message};
use crate::text::document_text;

#[derive(Clone)]
pub struct Node {
    /// Someone else chose it, so it is not yet fit for the disk.
    pub name: String,
    pub kind: NodeKind,
    /// Where it lies under this name, if that is in the teacher's own folder.
    pub place: Option<PathBuf>,
}

#[derive(Clone)]
pub enum NodeKind {
    Folder(Vec<Node>),
    File(Stored),
    /// What was typed into a platform's page.
    TextBox(String),
    Link,
}

#[derive(Clone)]
pub struct Stored {
    pub source: Storage,
    /// As it is stated, which may be false.
    pub size: u64,
    pub written: Option<SystemTime>,
}

#[derive(Clone)]
pub enum Storage {
    Disk(PathBuf),
    /// It is unpacked only once it is known whose limits it counts against.
    Zip(Rc<RefCell<ZipArchive<BufReader<File>>>>, usize),
}

impl Node {
    pub fn new(name: impl Into<String>, kind: NodeKind) -> Self {
        Self { name: name.into(), kind, place: None }
    }

    /// The tree of an archive's entries, each with the parts of its path.
    pub fn tree(entries: Vec<(Vec<String>, NodeKind)>) -> Vec<Self> {
        let (mut nodes, mut folders) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for (mut parts, kind) in entries.into_iter().filter(|(parts, _)| !parts.is_empty()) {
            let name = parts.remove(0);
            if parts.is_empty() && !matches!(kind, NodeKind::Folder(_)) {
                nodes.push(Self::new(name, kind));
            } else {
                folders.entry(name).or_default().push((parts, kind));
            }
        }
        for (name, entries) in folders {
            nodes.push(Self::new(name, NodeKind::Folder(Self::tree(entries))));
        }
        nodes.sort_by(|a, b| a.name.cmp(&b.name));
        nodes
    }

    pub fn renamed(&self, name: &str) -> Self {
        Self::new(name, self.kind.clone())
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.kind, NodeKind::Folder(_))
    }

    pub fn children(&self) -> &[Self] {
        if let NodeKind::Folder(children) = &self.kind { children } else { &[] }
    }

    /// Whether it, or anything in it, is such.
    pub fn holds(&self, is_such: fn(&Self) -> bool) -> bool {
        is_such(self) || self.children().iter().any(|child| child.holds(is_such))
    }

    /// Adds the names and sizes of all that it holds.
    pub fn list_into(&self, digest: &mut Digest) {
        digest.add(&self.name);
        if let NodeKind::File(stored) = &self.kind {
            digest.add(stored.size.to_le_bytes());
        }
        self.children().iter().for_each(|child| child.list_into(digest));
    }

    pub fn extension(&self) -> String {
        if self.is_folder() { String::new() } else { file::extension(Path::new(&self.name)) }
    }

    pub fn stem(&self) -> &str {
        match self.name.rsplit_once('.') {
            Some((stem, _)) if !self.is_folder() && !stem.is_empty() => stem,
            _ => &self.name,
        }
    }

    /// Its name, for a message.
    pub fn shown(&self) -> String {
        excerpt(&self.name, 120)
    }

    pub fn text(&self) -> Result<String, Message> {
        let NodeKind::File(stored) = &self.kind else { return Err(message!("disk-not-ordinary")) };
        let mut bytes = Vec::new();
        check_size(stored.size)?;
        check_size(stored.copy_to(&mut bytes, (MOST_FILE_MEBIBYTES << 20) + 1)?)?;
        Ok(document_text(&bytes, None)?.0)
    }
}

impl Stored {
    /// Copies at most so many bytes, and says how many there were.
    pub fn copy_to(&self, writer: &mut impl Write, most: u64) -> Result<u64, Message> {
        let copied = match &self.source {
            Storage::Disk(path) => io::copy(&mut File::open(path)?.take(most), writer),
            Storage::Zip(archive, index) => {
                let mut archive = archive.borrow_mut();
                let entry = archive.by_index(*index).map_err(zip_trouble)?;
                io::copy(&mut entry.take(most), writer)
            }
        };
        copied.map_err(unpacking_trouble)
    }
}

/// Only the system's errors have words for users. Any other is a library's complaint about the data.
pub fn unpacking_trouble(error: io::Error) -> Message {
    if error.raw_os_error().is_some() { error.into() } else { message!("collect-damaged") }
}

pub fn zip_trouble(error: ZipError) -> Message {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) | ZipError::InvalidPassword => {
            message!("collect-password")
        }
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            message!("collect-unknown-packing")
        }
        _ => message!("collect-damaged"),
    }
}
