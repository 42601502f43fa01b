//! A copy of unsaved work that outlives a crash.
//!
//! Each window locks a file of its own. The system frees the lock however the
//! process ends, so a copy whose lock can be taken has been left behind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::Home;
use crate::disk::file;
use crate::edit::Stamp;
use crate::format::{Document, Format, Origin};
use crate::gui::app::App;
use crate::gui::command::{Command, Leaving};
use crate::gui::dialogs::Question;
use crate::gui::job::Job;
use crate::gui::panels::Notice;
use crate::language::{Message, message};

const INTERVAL: Duration = Duration::from_secs(2);

/// A lock file, with the copy (`.ron`) and the name of its original (`.from`) beside it.
struct Slot {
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
        let _ = ["ron", "from"].map(|extension| fs::remove_file(path.with_extension(extension)));
        drop(self);
        let _ = fs::remove_file(path);
    }
}

fn original(lock: &Path) -> Option<PathBuf> {
    fs::read_to_string(lock.with_extension("from"))
        .ok()
        .filter(|path| !path.is_empty())
        .map(PathBuf::from)
}

/// Judge text is smaller, which helps where RON would pass the limit on a file.
fn whole_text(document: &Document) -> Result<String, Message> {
    let is_bare = Format::JudgeText.cannot_hold(document).is_empty();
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
    writing: Option<Job<Result<(), Message>>>,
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

    /// The lock files of work that was left behind, the newest first.
    fn abandoned(&self) -> Vec<PathBuf> {
        let paths =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut locks: Vec<_> = paths
            .filter(|path| file::extension(path) == "lock" && Slot::claim(path).is_some())
            .collect();
        let written = |lock: &PathBuf| {
            fs::metadata(lock.with_extension("ron")).and_then(|about| about.modified()).ok()
        };
        locks.sort_by_key(|lock| std::cmp::Reverse(written(lock)));
        locks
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
}

impl App {
    pub(super) fn keep_recovery_copy(&mut self) {
        let recovery = &mut self.files.recovery;
        let mut failure = Job::finished(&mut recovery.writing).and_then(Result::err);
        let state = (self.editor.state(), self.editor.stamp());
        let wait = recovery
            .last_started
            .map_or(Duration::ZERO, |last| INTERVAL.saturating_sub(last.elapsed()));
        if !self.editor.is_modified() || self.is_closing {
            recovery.forget();
        } else if recovery.copied == Some(state) || recovery.writing.is_some() {
            // The job wakes the window when it ends.
        } else if !wait.is_zero() {
            self.ctx.request_repaint_after(wait);
        } else {
            (recovery.copied, recovery.last_started) = (Some(state), Some(Instant::now()));
            match recovery.slot.take().map_or_else(|| Slot::create(&recovery.folder), Ok) {
                Ok(slot) => {
                    let (lock, document) =
                        (recovery.slot.insert(slot).path.clone(), self.editor.document().clone());
                    let from = self
                        .files
                        .home
                        .as_ref()
                        .map(|home| home.path.display().to_string())
                        .unwrap_or_default();
                    recovery.writing = Some(Job::start(&self.ctx, move || {
                        let [origin, copy] = ["from", "ron"].map(|end| lock.with_extension(end));
                        file::save_together(&[
                            (&origin, from.as_bytes()),
                            (&copy, whole_text(&document)?.as_bytes()),
                        ])
                    }));
                }
                Err(error) => failure = Some(error.into()),
            }
        }
        if let Some(error) = failure.filter(|_| !std::mem::replace(&mut recovery.has_warned, true))
        {
            self.notice = Some(Notice(message!(
                "recovery-unavailable",
                folder = recovery.folder,
                cause = error
            )));
        }
    }

    /// Returns whether there was anything to offer.
    pub fn offer_recovery(&mut self) -> bool {
        let abandoned = self.files.recovery.abandoned();
        let Some(lock) = abandoned.first() else { return false };
        let name = original(lock).map_or(message!("untitled"), |path| file::name(&path).into());
        let text = if abandoned.len() > 1 {
            message!("recovery-text-and-more", name)
        } else {
            message!("recovery-text", name)
        };
        let question = Question::new(message!("recovery-title"), text)
            .choice(message!("recovery-recover"), Command::Leave(Leaving::Recover(lock.clone())))
            .choice(message!("recovery-delete"), Command::DeleteAbandoned(lock.clone()));
        self.dialog = Some(question.into());
        true
    }

    pub fn delete_abandoned(&mut self, lock: &Path) {
        if let Some(slot) = Slot::claim(lock) {
            slot.remove();
        }
        self.offer_recovery();
    }

    pub(super) fn recover(&mut self, lock: &Path) {
        let Some(slot) = Slot::claim(lock) else {
            return self.notice = Some(Notice(message!("recovery-taken")));
        };
        let copy = lock.with_extension("ron");
        match super::opening::read(file::load(&copy)) {
            (document, Ok(_)) => {
                // The original may have changed since, so Save asks where to go.
                let home = original(lock).map(|path| Home::new(path, Origin::Foreign, None));
                self.adopt(document, home, true);
                self.files.recovery.slot = Some(slot);
                self.notice = Some(Notice(message!("recovery-done")));
            }
            (_, Err(error)) => {
                let text = Message::about(&copy, error);
                self.dialog = Some(Question::new(message!("recovery-failed"), text).into());
            }
        }
    }
}
