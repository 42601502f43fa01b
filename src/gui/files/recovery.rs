//! A copy of unsaved work that outlives a crash, or the reloading of a page.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use web_time::Instant;

use super::requests::{Abandoned, CopyState};
use crate::disk::file;
use crate::edit::{Editor, Stamp};
use crate::format::{Decoded, Document, Format};
use crate::gui::jobs::Job;
use crate::gui::platform::{COPY_INTERVAL, IS_BROWSER, RecoverySlot};
use crate::language::{Message, message};

/// The extensions of a slot's files: the name of the original, the current maze with the copy's state, and the copy.
const PARTS: [&str; 3] = ["from", "at", "ron"];

fn describe((lock, written): (PathBuf, SystemTime)) -> Abandoned {
    let [origin, place, copy] = PARTS.map(|extension| lock.with_extension(extension));
    let text = |path| String::from_utf8(file::load(path).unwrap_or_default()).unwrap_or_default();
    let (origin, place) = (text(&origin), text(&place));
    let original = if origin.is_empty() { None } else { Some(origin.into()) };
    let (current, state) = match place.trim_end().split_once(' ') {
        Some((current, "saved")) => (current, CopyState::Saved),
        Some((current, _)) => (current, CopyState::Behind),
        None => (place.trim_end(), CopyState::Unsaved),
    };
    Abandoned { original, written, current: current.parse().unwrap_or(0), state, copy, lock }
}

/// Judge text is smaller, which helps where RON would pass the limit on a file.
fn whole_text(document: &Document) -> Result<String, Message> {
    let is_bare = Format::JudgeText
        .cannot_hold(&document.title, &document.judge, &document.book, &document.mazes)
        .is_empty();
    Format::Ron
        .text(document)
        .or_else(|error| if is_bare { Format::JudgeText.text(document) } else { Err(error) })
}

#[derive(Default)]
pub struct Recovery {
    folder: PathBuf,
    pub slot: Option<RecoverySlot>,
    /// What the copy holds, and whether that was unsaved. The stamp covers a stroke that is still being drawn.
    copied: Option<(u64, bool, Stamp)>,
    last_started: Option<Instant>,
    writing: Job<()>,
    has_warned: bool,
}

impl Recovery {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, ..Self::default() }
    }

    /// The newest comes first.
    pub fn abandoned(&self) -> Vec<Abandoned> {
        let mut copies: Vec<_> =
            RecoverySlot::left_in(&self.folder).into_iter().map(describe).collect();
        copies.retain(|copy| self.slot.as_ref().is_none_or(|own| own.path != copy.lock));
        copies.sort_by_key(|copy| std::cmp::Reverse(copy.written));
        copies
    }

    /// Removes this window's copy, because its work is saved or was given up.
    pub fn forget(&mut self) {
        self.writing.wait();
        self.copied = None;
        if let Some(slot) = self.slot.take() {
            slot.remove(&PARTS);
        }
    }

    /// Returns what to tell the user, unless they have been told before.
    pub fn warning(&mut self, cause: Message) -> Option<Message> {
        let is_news = !std::mem::replace(&mut self.has_warned, true);
        is_news.then(|| message!("recovery-unavailable", folder = self.folder, cause))
    }

    /// Keeps up with the document.
    pub fn keep_copy(
        &mut self,
        ctx: &egui::Context,
        editor: &Editor,
        original: Option<&Path>,
    ) -> Result<(), Message> {
        self.writing.finished().transpose()?;
        if self.slot.take_if(|slot| slot.is_lost()).is_some() {
            self.copied = None;
        }
        let state = (editor.state(), editor.is_modified(), editor.stamp());
        // A reload may come at any moment, so in a page only a stroke that is still being drawn waits.
        if IS_BROWSER
            && self
                .copied
                .is_none_or(|(step, is_modified, _)| (step, is_modified) != (state.0, state.1))
        {
            self.last_started = None;
        }
        // A job wakes the window when it ends.
        if self.copied == Some(state) || self.writing.is_running() {
            return Ok(());
        }
        if let Some(wait) =
            self.last_started.and_then(|last| COPY_INTERVAL.checked_sub(last.elapsed()))
        {
            ctx.request_repaint_after(wait);
            return Ok(());
        }
        (self.copied, self.last_started) = (Some(state), Some(Instant::now()));
        let slot = match &self.slot {
            Some(slot) => slot,
            None => self.slot.insert(RecoverySlot::create(&self.folder)?),
        };
        slot.touch()?;
        let [origin, place, copy] = PARTS.map(|extension| slot.path.with_extension(extension));
        let from = original.map(|path| path.display().to_string()).unwrap_or_default();
        let (document, current) = (editor.document().clone(), editor.current().to_string());
        let saved = if editor.is_modified() { "" } else { " saved" };
        self.writing = Job::start(ctx, move || {
            // Its length is fixed, so that it can still be changed when the storage is full.
            let place_text = |state| format!("{:16}", format!("{current}{state}"));
            let written = whole_text(&document).and_then(|text| {
                file::save_together(&[
                    (&copy, text.as_bytes()),
                    (&origin, from.as_bytes()),
                    (&place, place_text(saved).as_bytes()),
                ])
            });
            if written.is_err() {
                let _ = file::save(&place, place_text(" behind").as_bytes());
            }
            written
        });
        Ok(())
    }
}

pub fn claim(work: &Abandoned) -> Result<(Document, RecoverySlot), Message> {
    let slot = RecoverySlot::claim(&work.lock).ok_or(message!("recovery-taken"))?;
    let mut document = Document::default();
    file::load(&work.copy)
        .and_then(|bytes| Ok(Decoded::of(bytes, None)?.read_into(&mut document)?))
        .map_err(|error| Message::about(&work.copy, error))?;
    Ok((document, slot))
}

pub fn delete_abandoned(lock: &Path) {
    if let Some(slot) = RecoverySlot::claim(lock) {
        slot.remove(&PARTS);
    }
}
