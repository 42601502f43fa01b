//! The platform of Windows, Linux and macOS.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use egui::Context;

use crate::disk::{file, folder};
use crate::format::Document;
use crate::gui::files::requests::{PathAnswer, PathRequest};
use crate::gui::jobs::Job;
use crate::language::{Audience as _, Language, Message, message, say};
use crate::parallel::SharedSearch;
use crate::syntax::SourceLanguage;

pub fn start_search(ctx: &egui::Context, search: SharedSearch) -> Job<(), SharedSearch> {
    Job::start_sharing(ctx, search, |search, _| {
        search.run();
        Ok(())
    })
}

/// winit prefers Wayland where there is one, and hears of no dropped file there.
pub fn takes_drops() -> bool {
    !is_wayland()
}

pub fn is_wayland() -> bool {
    cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

pub fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

pub fn is_source(path: &Path) -> bool {
    SourceLanguage::of_path(path).is_some()
}

/// Only a page has an address.
pub fn share_link(_: &Context, _: &Document) -> Result<Option<Message>, Message> {
    Err(message!("link-needs-page"))
}

/// Whether the pointer is a finger just now.
pub fn is_finger(ctx: &Context) -> bool {
    let is_touch = |event: &egui::Event| matches!(event, egui::Event::Touch { .. });
    ctx.input(|input| input.any_touches() || input.events.iter().any(is_touch))
}

pub fn can_copy() -> Result<(), Message> {
    Ok(())
}

/// Opens a file or a folder with the system's own program for it.
pub fn launch(path: &Path) -> Result<(), Message> {
    std::path::absolute(path)
        .and_then(open::that_detached)
        .map_err(|cause| message!("notice-cannot-open", path, cause))
}

/// A missing dialog answers just as Cancel does, but faster than a person can.
const TOO_QUICK_FOR_A_PERSON: Duration = Duration::from_millis(600);

pub fn choose_path(ctx: &egui::Context, request: PathRequest) -> Job<(PathRequest, PathAnswer)> {
    let language = ctx.language();
    Job::start(ctx, move || {
        let choice = ask(&request, language);
        Ok((request, choice))
    })
}

/// Shows the system's dialog, and waits for it.
fn ask(request: &PathRequest, language: Language) -> PathAnswer {
    let mut dialog = rfd::FileDialog::new()
        .set_title(say!(language, request.title))
        .set_directory(&request.folder);
    for (name, extensions) in &request.kinds {
        dialog = dialog.add_filter(say!(language, name), extensions);
    }
    let started = Instant::now();
    let path = match &request.new_name {
        Some(name) => dialog.set_file_name(name).save_file(),
        None if request.wants_folder => dialog.pick_folder(),
        None => dialog.pick_file(),
    };
    match path {
        Some(path) => PathAnswer::Path(path),
        None if started.elapsed() < TOO_QUICK_FOR_A_PERSON => PathAnswer::Unavailable,
        None => PathAnswer::Cancelled,
    }
}

pub const COPY_INTERVAL: Duration = Duration::from_secs(2);

/// A lock file, with a recovery copy's files beside it. The system frees the lock however the
/// process ends, so a copy whose lock can be taken has been left behind.
pub struct RecoverySlot {
    pub path: PathBuf,
    _lock: File,
}

impl RecoverySlot {
    pub fn create(folder: &Path) -> Result<Self, Message> {
        fs::create_dir_all(folder)?;
        let lock = tempfile::Builder::new().prefix("work-").suffix(".lock").tempfile_in(folder)?;
        let (lock, path) = lock.keep().map_err(io::Error::from)?;
        lock.lock()?;
        Ok(Self { path, _lock: lock })
    }

    /// The slots of windows that are gone, each with the time when its copy was written.
    pub fn left_in(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let left =
            paths.filter(|path| file::extension(path) == "lock" && Self::claim(path).is_some());
        let dated = |path: PathBuf| {
            let written = folder::written(&path.with_extension("ron"))?;
            Some((path, written))
        };
        left.filter_map(dated).collect()
    }

    /// Takes over what a window that is gone left behind.
    pub fn claim(path: &Path) -> Option<Self> {
        let lock = File::options().write(true).open(path).ok()?;
        lock.try_lock().ok()?;
        path.with_extension("ron").exists().then(|| Self { path: path.to_owned(), _lock: lock })
    }

    /// This must be called before each copy is written.
    pub fn touch(&self) -> Result<(), Message> {
        Ok(())
    }

    /// Whether another window has taken it, which the lock prevents.
    pub fn is_lost(&self) -> bool {
        false
    }

    /// Removes the slot, and the files beside it that have these extensions.
    pub fn remove(self, extensions: &[&str]) {
        let path = self.path.clone();
        for extension in extensions {
            let _ = fs::remove_file(path.with_extension(extension));
        }
        drop(self);
        let _ = fs::remove_file(path);
    }
}
