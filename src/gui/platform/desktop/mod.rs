//! The platform of Windows, Linux and macOS.

mod slot;

use std::path::Path;
use std::time::{Duration, Instant};

use crate::gui::files::requests::{PathAnswer, PathRequest};
use crate::gui::jobs::Job;
use crate::language::{Audience as _, Language, Message, message, say};
use crate::maze::Maze;
use crate::parallel::SharedSearch;
use crate::syntax::SourceLanguage;

pub use slot::{COPY_INTERVAL, RecoverySlot};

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
pub fn copy_link(_: &egui::Context, _: &Maze) -> Result<(), Message> {
    Err(message!("link-needs-page"))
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
