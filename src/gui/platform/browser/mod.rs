//! The platform of a web page, which has one thread and sees only the files that it is given.

mod chooser;
mod slot;

use std::sync::Arc;
use std::time::Duration;

pub use chooser::choose_path;
use js_sys::Promise;
pub use slot::{COPY_INTERVAL, Slot};
use wasm_bindgen_futures::JsFuture;
use web_time::Instant;

use super::Job;
use crate::disk::browser::{refusal, window};
use crate::format::link;
use crate::language::Message;
use crate::maze::Maze;
use crate::parallel::SharedSearch;

/// How long a search works before the page may draw again.
const TURN: Duration = Duration::from_millis(40);

pub fn start_search(ctx: &egui::Context, search: Arc<SharedSearch>) -> Job<()> {
    Job::awaiting(ctx, async move {
        let (mut worker, mut turn_started) = (search.worker(search.design.seed), Instant::now());
        while search.step(&mut worker) {
            if turn_started.elapsed() > TURN {
                let later =
                    Promise::new(&mut |go_on, _| _ = window().set_timeout_with_callback(&go_on));
                JsFuture::from(later).await.map_err(refusal)?;
                turn_started = Instant::now();
            }
        }
        Ok(())
    })
}

pub fn takes_drops() -> bool {
    true
}

pub fn copy_link(ctx: &egui::Context, maze: &Maze) -> Result<(), Message> {
    let address = window().location().href().map_err(refusal)?;
    let page = address.split('#').next().unwrap_or_default();
    ctx.copy_text(format!("{page}{}", link::fragment(maze)?));
    Ok(())
}
