//! The only place where a download's files are written, within its limits.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::node::Stored;
use crate::class::file_names::{Namer, safe_name};
use crate::language::{Message, message};
use crate::sandbox::{Scratch, Task};
use crate::text::{Encoding, Guess};

pub const MOST_ENTRIES: usize = 200_000;
pub const DEEPEST_FOLDER: usize = 24;

#[derive(Clone, Copy)]
pub struct UnpackingLimits {
    pub mebibytes: u64,
    pub files: usize,
}

impl UnpackingLimits {
    pub const STUDENT: Self = Self { mebibytes: 512, files: 10_000 };
    pub const CLASS: Self = Self { mebibytes: 8 << 10, files: MOST_ENTRIES };

    pub fn check(self, bytes: u64, files: usize) -> Result<(), Message> {
        if bytes > self.mebibytes << 20 {
            return Err(message!("collect-too-large", mebibytes = self.mebibytes));
        }
        if files > self.files {
            return Err(message!("collect-too-many-files", most = self.files));
        }
        Ok(())
    }
}

/// A class's scratch folder, which is made when it is first needed.
pub struct Store<'a> {
    task: &'a Task,
    pub encoding: Option<Encoding>,
    /// The first encoding that had to be guessed for the names in an archive.
    pub guess: Option<Guess>,
    scratch: Option<Scratch>,
    rooms: usize,
    bytes: u64,
    files: usize,
}

impl<'a> Store<'a> {
    pub fn new(task: &'a Task, encoding: Option<Encoding>) -> Self {
        Self { task, encoding, guess: None, scratch: None, rooms: 0, bytes: 0, files: 0 }
    }

    pub fn room(&mut self, limits: UnpackingLimits) -> Result<Room<'a>, Message> {
        let scratch = match &self.scratch {
            Some(scratch) => scratch,
            None => self.scratch.insert(Scratch::new()?),
        };
        self.rooms += 1;
        let folder = scratch.path().join(self.rooms.to_string());
        fs::create_dir_all(folder.join("spare"))?;
        Ok(Room {
            task: self.task,
            encoding: self.encoding,
            guess: None,
            folder,
            limits,
            bytes: 0,
            files: 0,
            spares: 0,
            names: HashMap::new(),
            is_past_limit: false,
        })
    }

    /// Counts a student's finished room against the class's limits.
    pub fn keep(&mut self, room: Room) {
        let _ = fs::remove_dir_all(room.folder.join("spare"));
        self.guess = self.guess.or(room.guess);
        self.bytes += room.bytes;
        self.files += room.files;
    }

    pub fn check_size(&self) -> Result<(), Message> {
        UnpackingLimits::CLASS.check(self.bytes, self.files)
    }

    pub fn into_scratch(self) -> Option<Scratch> {
        self.scratch
    }
}

/// A folder for one student's files, or for one archive's.
pub struct Room<'a> {
    pub task: &'a Task,
    pub encoding: Option<Encoding>,
    pub guess: Option<Guess>,
    folder: PathBuf,
    limits: UnpackingLimits,
    bytes: u64,
    files: usize,
    spares: usize,
    /// The names that have been given out in each folder.
    names: HashMap<PathBuf, Namer>,
    is_past_limit: bool,
}

impl Room<'_> {
    /// The folder for what is to be graded.
    pub fn work_folder(&self) -> Result<PathBuf, Message> {
        let folder = self.folder.join("work");
        fs::create_dir_all(&folder)?;
        Ok(folder)
    }

    /// A place for a file that is needed only while unpacking.
    pub fn spare_path(&mut self) -> PathBuf {
        self.spares += 1;
        self.folder.join("spare").join(self.spares.to_string())
    }

    /// A path directly in `folder` that nothing has yet, as near to `name` as any system allows.
    pub fn free_path(&mut self, folder: &Path, name: &str) -> PathBuf {
        let name = safe_name(name);
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let numbered =
            |copy| if copy == 1 { name.clone() } else { format!("{stem} ({copy}){extension}") };
        folder.join(self.names.entry(folder.into()).or_default().take_first(numbered))
    }

    pub fn is_past_limit(&self) -> bool {
        self.is_past_limit
    }

    /// Whether so much more would fit. Asked of stated sizes, it refuses before any work is done.
    pub fn expect(&mut self, bytes: u64, files: usize) -> Result<(), Message> {
        self.task.check()?;
        let fits = self.limits.check(self.bytes.saturating_add(bytes), self.files + files);
        self.is_past_limit |= fits.is_err();
        fits
    }

    pub fn count(&mut self, bytes: u64) -> Result<(), Message> {
        self.expect(bytes, 1)?;
        self.bytes += bytes;
        self.files += 1;
        Ok(())
    }

    pub fn write(&mut self, stored: &Stored, path: &Path) -> Result<(), Message> {
        self.expect(stored.size, 1)?;
        let mut file = File::create_new(path)?;
        // The stated size was checked, so a file that outgrows it is stopped there.
        let copied = stored.copy_to(&mut file, stored.size + 1);
        if let Some(time) = stored.written {
            // The time only ranks one student's files.
            let _ = file.set_modified(time);
        }
        self.count(stored.size)?;
        if copied? > stored.size { Err(message!("collect-damaged")) } else { Ok(()) }
    }

    pub fn discard(self) {
        let _ = fs::remove_dir_all(self.folder);
    }
}
