//! The tree inside a zip or 7z archive.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek as _};
use std::path::Path;
use std::rc::Rc;
use std::time::SystemTime;

use chrono::NaiveDate;
use sevenz_rust2::{ArchiveEntry, ArchiveReader, EntryDecision, Password};
use zip::ZipArchive;

use super::node::{Node, NodeKind, Storage, Stored, unpacking_trouble, zip_trouble};
use super::room::{DEEPEST_FOLDER, Room, UnpackingLimits};
use crate::disk::folder;
use crate::language::{Message, message};
use crate::text::decode;

const EXTENSIONS: [&str; 9] = ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz", "zipx"];
/// Twice the dictionary of 7-Zip's strongest setting.
const MOST_DECODER_KIBIBYTES: usize = 512 << 10;
const ZIP_NAME_IS_UTF8: u16 = 1 << 11;

pub fn is_archive(node: &Node) -> bool {
    matches!(node.kind, NodeKind::File(_)) && EXTENSIONS.contains(&node.extension().as_str())
}

/// What an archive holds, without clutter. Its first bytes tell its format, since people rename them.
pub fn open(archive: &Node, room: &mut Room) -> Result<Vec<Node>, Message> {
    let NodeKind::File(stored) = &archive.kind else { return Ok(Vec::new()) };
    let path = match &stored.source {
        Storage::Disk(path) => path.clone(),
        Storage::Zip(..) => {
            let path = room.spare_path();
            room.write(stored, &path)?;
            path
        }
    };
    let (mut file, mut head) = (File::open(path)?, Vec::new());
    file.by_ref().take(4).read_to_end(&mut head)?;
    file.rewind()?;
    let entries = match (&head[..], archive.extension().as_str()) {
        ([b'7', b'z', ..], _) => seven_zip_entries(file, room)?,
        (b"Rar!", _) => return Err(message!("collect-other-archive")),
        ([b'P', b'K', ..], _) | (_, "zip") => zip_entries(file, room)?,
        (_, "7z") => return Err(message!("collect-damaged")),
        _ => return Err(message!("collect-other-archive")),
    };
    Ok(Node::tree(entries))
}

/// The parts of an entry's path, which lead only downwards. `None` for clutter.
fn parts(path: &str) -> Option<Vec<String>> {
    let mut parts: Vec<_> =
        path.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part)).collect();
    if !folder::may_be_work(Path::new(&parts.join("/"))) {
        return None;
    }
    if parts.len() > DEEPEST_FOLDER {
        parts.drain(DEEPEST_FOLDER - 1..parts.len() - 1);
    }
    Some(parts.into_iter().map(String::from).collect())
}

fn zip_entries(file: File, room: &mut Room) -> Result<Vec<(Vec<String>, NodeKind)>, Message> {
    let shared = Rc::new(RefCell::new(ZipArchive::new(BufReader::new(file)).map_err(zip_trouble)?));
    let archive = shared.borrow();
    UnpackingLimits::CLASS.check(0, archive.len())?;
    let entry = |index| archive.by_index_data(index).map_err(zip_trouble);
    let listed = (0..archive.len()).map(entry).collect::<Result<Vec<_>, _>>()?;
    // One name is too short to tell its encoding from, so all that do not state it are decoded together.
    let is_utf8 = |flags: u16| flags & ZIP_NAME_IS_UTF8 != 0;
    let unstated = listed.iter().filter(|entry| !is_utf8(entry.flags().as_u16()));
    let unstated = Vec::from_iter(unstated.map(|entry| entry.name_raw())).join(&b'\0');
    let unstated = decode(unstated, room.encoding);
    room.guess = room.guess.or(unstated.guess);
    let (mut names, mut entries) = (unstated.text.split('\0'), Vec::new());
    for (index, entry) in listed.iter().enumerate() {
        let path = if is_utf8(entry.flags().as_u16()) {
            decode(entry.name_raw(), room.encoding).text
        } else {
            names.next().ok_or(message!("collect-damaged"))?.into()
        };
        let kind = if path.ends_with(['/', '\\']) {
            NodeKind::Folder(Vec::new())
        } else if entry.is_symlink() {
            NodeKind::Link
        } else {
            let source = Storage::Zip(Rc::clone(&shared), index);
            let written = entry.last_modified().and_then(zip_time);
            NodeKind::File(Stored { source, size: entry.size(), written })
        };
        entries.extend(parts(&path).map(|parts| (parts, kind)));
    }
    Ok(entries)
}

/// A zip archive does not state its time zone, which does not matter for ranking its files.
fn zip_time(time: zip::DateTime) -> Option<SystemTime> {
    let day = NaiveDate::from_ymd_opt(time.year().into(), time.month().into(), time.day().into())?;
    let time = day.and_hms_opt(time.hour().into(), time.minute().into(), time.second().into())?;
    Some(time.and_utc().into())
}

/// A 7z archive can be read only from start to end, so its files are set aside at once.
fn seven_zip_entries(file: File, room: &mut Room) -> Result<Vec<(Vec<String>, NodeKind)>, Message> {
    let source = BufReader::new(file);
    let mut reader =
        ArchiveReader::new_with_memory_limit(source, Password::empty(), MOST_DECODER_KIBIBYTES)
            .map_err(seven_zip_trouble)?;
    // More threads would each hold a whole block in memory.
    reader.set_thread_count(1);
    let files = &reader.archive().files;
    room.expect(files.iter().map(|entry| entry.size).fold(0, u64::saturating_add), files.len())?;

    let (mut entries, mut trouble) = (Vec::new(), None);
    let read = reader.for_each_entries_with_decision(|entry, bytes| {
        match set_aside(entry, bytes, room) {
            Ok(kind) => entries.extend(parts(&entry.name).map(|parts| (parts, kind))),
            Err(cause) => trouble = Some(cause),
        }
        Ok(if trouble.is_some() { EntryDecision::Stop } else { EntryDecision::Continue })
    });
    match trouble {
        Some(cause) => Err(cause),
        None => read.map(|()| entries).map_err(seven_zip_trouble),
    }
}

fn set_aside(
    entry: &ArchiveEntry,
    bytes: &mut dyn Read,
    room: &mut Room,
) -> Result<NodeKind, Message> {
    /// The upper half of the attributes is a Unix mode.
    const UNIX_LINK: u32 = 0o12;

    if entry.is_directory {
        return Ok(NodeKind::Folder(Vec::new()));
    }
    room.count(entry.size)?;
    let path = room.spare_path();
    let size = io::copy(&mut bytes.take(entry.size), &mut File::create_new(&path)?)
        .map_err(unpacking_trouble)?;
    if entry.windows_attributes >> 28 == UNIX_LINK {
        return Ok(NodeKind::Link);
    }
    // The library's own conversion panics on Windows for a time that is far off.
    let written =
        Some(entry.last_modified_date).filter(|&time| i64::try_from(u64::from(time)).is_ok());
    let written = written.map(SystemTime::from);
    Ok(NodeKind::File(Stored { source: Storage::Disk(path), size, written }))
}

fn seven_zip_trouble(error: sevenz_rust2::Error) -> Message {
    use sevenz_rust2::Error;

    match error {
        Error::PasswordRequired | Error::MaybeBadPassword(_) => message!("collect-password"),
        Error::UnsupportedCompressionMethod(method) if method.contains("AES") => {
            message!("collect-password")
        }
        Error::UnsupportedCompressionMethod(_) | Error::MaxMemLimited { .. } => {
            message!("collect-unknown-packing")
        }
        _ => message!("collect-damaged"),
    }
}
