use std::time::{Duration, Instant};

use crate::gui::platform::Job;
use crate::gui::purpose::{Choice, PathRequest};
use crate::language::{Audience as _, Language, say};

/// A missing dialog answers just as Cancel does, but faster than a person can.
const TOO_QUICK_FOR_A_PERSON: Duration = Duration::from_millis(600);

pub fn choose_path(ctx: &egui::Context, request: PathRequest) -> Job<(PathRequest, Choice)> {
    let language = ctx.language();
    Job::start(ctx, move || {
        let choice = ask(&request, language);
        Ok((request, choice))
    })
}

/// Shows the system's dialog, and waits for it.
fn ask(request: &PathRequest, language: Language) -> Choice {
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
        Some(path) => Choice::Path(path),
        None if started.elapsed() < TOO_QUICK_FOR_A_PERSON => Choice::Unavailable,
        None => Choice::Cancelled,
    }
}
