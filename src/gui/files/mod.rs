//! Opening, saving and exporting, so that nothing is ever lost.

mod export;
mod opening;
mod picking;
mod recovery;
mod saving;

use std::hash::{DefaultHasher, Hasher as _};

use std::path::{Path, PathBuf};

use super::app::App;
use super::command::{Command, Leaving};
use super::dialogs;
use super::job::Job;
use crate::disk::file;
use crate::edit::Editor;
use crate::format::{Loss, Origin};
use crate::language::{Message, message};

/// The file that the document came from or was last saved to.
#[derive(Clone, Debug)]
struct Home {
    path: PathBuf,
    origin: Origin,
    /// What the file holds that the document does not.
    left_out: Vec<Loss>,
    /// Warnings that the user has already accepted for this file.
    accepted: Vec<Loss>,
    /// Of the bytes last read or written, to notice when another program changes them.
    fingerprint: Option<u64>,
}

impl Home {
    fn new(path: PathBuf, origin: Origin, fingerprint: Option<u64>) -> Self {
        Self { path, origin, left_out: Vec::new(), accepted: Vec::new(), fingerprint }
    }
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

pub struct Files {
    home: Option<Home>,
    /// False once the system's dialogs have proved to be missing.
    pub has_native_dialogs: bool,
    picking: Option<Job<picking::Picked>>,
    opening: Option<Job<opening::Opened>>,
    saving: Option<Job<saving::Saved>>,
    exporting: Option<Job<export::Exported>>,
    /// Commands that must wait until a write has finished.
    waiting: Vec<Command>,
    recovery: recovery::Recovery,
}

impl Files {
    /// Recovery copies go under `folder`.
    pub fn new(folder: &Path) -> Self {
        Self {
            recovery: recovery::Recovery::new(folder.join("recovery")),
            home: None,
            has_native_dialogs: true,
            picking: None,
            opening: None,
            saving: None,
            exporting: None,
            waiting: Vec::new(),
        }
    }

    pub fn name(&self) -> Message {
        self.home.as_ref().map_or(message!("untitled"), |home| file::name(&home.path).into())
    }

    pub fn path(&self) -> Option<&Path> {
        self.home.as_ref().map(|home| home.path.as_path())
    }

    pub fn is_writing(&self) -> bool {
        self.saving.is_some() || self.exporting.is_some()
    }

    /// Edits made now would be thrown away by what comes next.
    pub fn blocks_input(&self) -> bool {
        self.picking.is_some() || self.opening.is_some() || !self.waiting.is_empty()
    }

    pub fn status(&self, editor: &Editor) -> Message {
        match &self.home {
            _ if self.is_writing() => message!("status-writing"),
            _ if editor.is_modified() => message!("status-unsaved"),
            Some(_) => message!("status-saved"),
            None => "".into(),
        }
    }

    pub fn show_waiting(&self, ctx: &egui::Context) {
        if self.picking.is_some() {
            dialogs::waiting(ctx, message!("waiting-for-dialog"));
        } else if self.blocks_input() {
            dialogs::waiting(
                ctx,
                if self.opening.is_some() {
                    message!("waiting-for-open")
                } else {
                    message!("status-writing")
                },
            );
        }
    }
}

impl App {
    pub fn poll_files(&mut self) {
        if let Some(picked) = Job::finished(&mut self.files.picking) {
            self.finish_picking(picked);
        }
        if let Some(opened) = Job::finished(&mut self.files.opening) {
            self.finish_opening(opened);
        }
        if let Some(saved) = Job::finished(&mut self.files.saving) {
            self.finish_saving(saved);
        }
        if let Some(exported) = Job::finished(&mut self.files.exporting) {
            self.finish_exporting(exported);
        }
        if !self.files.is_writing() {
            for command in std::mem::take(&mut self.files.waiting) {
                self.apply(command);
            }
        }
        self.keep_recovery_copy();
    }

    /// Says why a write failed, and calls off whatever was to follow it.
    fn report_failed_write(&mut self, question: dialogs::Question) {
        self.files.waiting.clear();
        self.dialog = Some(question.into());
    }

    /// Whether nothing is open but what the window started with.
    pub fn is_untouched(&self) -> bool {
        self.files.home.is_none() && !self.editor.is_modified()
    }

    pub fn ask_before(&mut self, leaving: Leaving) {
        if self.files.is_writing() {
            self.files.waiting.push(Command::Leave(leaving));
        } else if self.editor.is_modified() {
            let title = message!("leave-title", name = self.files.name());
            let question = dialogs::Question::new(title, message!("leave-text"))
                .choice(message!("leave-save"), Command::Save { then: Some(leaving.clone()) })
                .choice(message!("leave-discard"), Command::LeaveNow(leaving));
            self.dialog = Some(question.into());
        } else {
            self.leave(leaving);
        }
    }
}
