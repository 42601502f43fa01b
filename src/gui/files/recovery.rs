//! A copy of unsaved work that outlives a crash.
//!
//! Each window locks a file of its own. The system frees the lock however the
//! process ends, so a copy whose lock can be taken has been left behind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::disk::file;
use crate::edit::{Editor, Stamp};
use crate::format::{Decoded, Document, Format};

use crate::gui::platform::Job;
use crate::gui::purpose::Abandoned;
use crate::language::{Message, message};

const INTERVAL: Duration = Duration::from_secs(2);

/// A lock file, with the copy (`.ron`), the name of its original (`.from`) and the current maze (`.at`) beside it.
pub struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (lock, path) =
            tempfile::Builder::new().prefix("work-").suffix(".lock").tempfile_in(folder)?.keep()?;
        lock.lock()?;
        Ok(Self { path, _lock: lock })
    }

    /// Takes over what a window that is gone left behind.
    fn claim(path: &Path) -> Option<Self> {
        let lock = File::options().write(true).open(path).ok()?;
        lock.try_lock().ok()?;
        path.with_extension("ron").exists().then(|| Self { path: path.to_owned(), _lock: lock })
    }

    fn remove(self) {
        let path = self.path.clone();
        let _ =
            ["ron", "from", "at"].map(|extension| fs::remove_file(path.with_extension(extension)));
        drop(self);
        let _ = fs::remove_file(path);
    }
}

fn describe(lock: PathBuf) -> Option<Abandoned> {
    let copy = lock.with_extension("ron");
    let beside = |extension| {
        fs::read_to_string(lock.with_extension(extension)).ok().filter(|text| !text.is_empty())
    };
    Some(Abandoned {
        original: beside("from").map(PathBuf::from),
        written: copy.metadata().and_then(|about| about.modified()).ok()?,
        current: beside("at").and_then(|index| index.parse().ok()).unwrap_or(0),
        copy,
        lock,
    })
}

/// Judge text is smaller, which helps where RON would pass the limit on a file.
fn whole_text(document: &Document) -> Result<String, Message> {
    let is_bare = Format::JudgeText.cannot_hold(&document.title, &document.mazes).is_empty();
    Format::Ron
        .text(document)
        .or_else(|error| if is_bare { Format::JudgeText.text(document) } else { Err(error) })
}

pub struct Recovery {
    folder: PathBuf,
    slot: Option<Slot>,
    /// What the copy holds. The stamp covers a stroke that is still being drawn.
    copied: Option<(u64, Stamp)>,
    last_started: Option<Instant>,
    writing: Option<Job<()>>,
    has_warned: bool,
}

impl Recovery {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            slot: None,
            copied: None,
            last_started: None,
            writing: None,
            has_warned: false,
        }
    }

    /// The newest first.
    pub fn abandoned(&self) -> Vec<Abandoned> {
        let paths =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let locks =
            paths.filter(|path| file::extension(path) == "lock" && Slot::claim(path).is_some());
        let mut copies: Vec<_> = locks.filter_map(describe).collect();
        copies.sort_by_key(|copy| std::cmp::Reverse(copy.written));
        copies
    }

    /// Removes this window's copy, because its work is saved or was given up.
    pub fn forget(&mut self) {
        if let Some(job) = self.writing.take() {
            job.wait();
        }
        self.copied = None;
        if let Some(slot) = self.slot.take() {
            slot.remove();
        }
    }

    /// Carries on with a copy that was recovered.
    pub fn take_over(&mut self, slot: Slot) {
        self.slot = Some(slot);
    }

    /// Keeps up with the document, which has unsaved changes. Returns a warning the first time that fails.
    pub fn keep_copy(
        &mut self,
        ctx: &egui::Context,
        editor: &Editor,
        original: Option<&Path>,
    ) -> Option<Message> {
        let cause = self.try_to_copy(ctx, editor, original).err()?;
        if self.has_warned {
            return None;
        }
        self.has_warned = true;
        Some(message!("recovery-unavailable", folder = self.folder, cause))
    }

    fn try_to_copy(
        &mut self,
        ctx: &egui::Context,
        editor: &Editor,
        original: Option<&Path>,
    ) -> Result<(), Message> {
        Job::finished(&mut self.writing).transpose()?;
        let state = (editor.state(), editor.stamp());
        // A job wakes the window when it ends.
        if self.copied == Some(state) || self.writing.is_some() {
            return Ok(());
        }
        if let Some(wait) = self.last_started.and_then(|last| INTERVAL.checked_sub(last.elapsed()))
        {
            ctx.request_repaint_after(wait);
            return Ok(());
        }
        (self.copied, self.last_started) = (Some(state), Some(Instant::now()));
        let slot = match &self.slot {
            Some(slot) => slot,
            None => self.slot.insert(Slot::create(&self.folder)?),
        };
        let [origin, place, copy] = ["from", "at", "ron"].map(|end| slot.path.with_extension(end));
        let from = original.map(|path| path.display().to_string()).unwrap_or_default();
        let (document, current) = (editor.document().clone(), editor.current().to_string());
        self.writing = Some(Job::start(ctx, move || {
            file::save_together(&[
                (&origin, from.as_bytes()),
                (&place, current.as_bytes()),
                (&copy, whole_text(&document)?.as_bytes()),
            ])
        }));
        Ok(())
    }
}

pub struct Recovered {
    pub document: Document,

    pub slot: Slot,
}

pub fn claim(work: &Abandoned) -> Result<Recovered, Message> {
    let slot = Slot::claim(&work.lock).ok_or(message!("recovery-taken"))?;
    let mut document = Document::default();
    file::load(&work.copy)
        .and_then(|bytes| Ok(Decoded::of(bytes)?.read_into(&mut document)?))
        .map_err(|error| Message::about(&work.copy, error))?;
    Ok(Recovered { document, slot })
}

pub fn delete_abandoned(lock: &Path) {
    if let Some(slot) = Slot::claim(lock) {
        slot.remove();
    }
}
