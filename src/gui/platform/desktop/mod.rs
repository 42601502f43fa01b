//! The platform of Windows, Linux and macOS.

mod chooser;
mod slot;

use std::sync::Arc;

pub use chooser::choose_path;
pub use slot::{COPY_INTERVAL, Slot};

use super::Job;
use crate::language::{Message, message};
use crate::maze::Maze;
use crate::parallel::SharedSearch;

pub fn start_search(ctx: &egui::Context, search: Arc<SharedSearch>) -> Job<()> {
    Job::start(ctx, move || {
        search.run();
        Ok(())
    })
}

/// winit prefers Wayland where there is one, and hears of no dropped file there.
pub fn takes_drops() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !(cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")))
}

/// Only a page has an address.
pub fn copy_link(_: &egui::Context, _: &Maze) -> Result<(), Message> {
    Err(message!("link-needs-page"))
}
