//! The platform of a web page, which has one thread and sees only the files that it is given.

mod slot;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlInputElement;
use web_time::Instant;

use crate::disk::browser::{new_element, refusal, upload, window};
use crate::disk::file;
use crate::format::link;
use crate::gui::files::requests::{PathAnswer, PathRequest};
use crate::gui::jobs::{Job, Stoppable};
use crate::language::Message;
use crate::maze::Maze;
use crate::parallel::SharedSearch;

pub use slot::{COPY_INTERVAL, RecoverySlot};

/// How long a search works before the page may draw again.
const TURN: Duration = Duration::from_millis(40);

/// Makes a job of work that gives the page its turns by awaiting.
fn spawn<T: Send + 'static, Shared: Stoppable>(
    ctx: &egui::Context,
    shared: Arc<Shared>,
    work: impl Future<Output = Result<T, Message>> + 'static,
) -> Job<T, Shared> {
    let (job, finish) = Job::pending(ctx, shared);
    wasm_bindgen_futures::spawn_local(async move { finish(work.await) });
    job
}

pub fn start_search(ctx: &egui::Context, search: SharedSearch) -> Job<(), SharedSearch> {
    let search = Arc::new(search);
    spawn(ctx, Arc::clone(&search), async move {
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

/// A page cannot test a program. It knows source only so that it can say so to whoever drops some.
pub fn is_source(path: &Path) -> bool {
    ["c", "cpp", "cc", "cxx", "c++", "cp", "java", "py", "py3", "rs"]
        .contains(&file::extension(path).as_str())
}

pub fn copy_link(ctx: &egui::Context, maze: &Maze) -> Result<(), Message> {
    let address = window().location().href().map_err(refusal)?;
    let page = address.split('#').next().unwrap_or_default();
    ctx.copy_text(format!("{page}{}", link::fragment(maze)?));
    Ok(())
}

/// Asks for a file to upload. Our own dialog asks for the name of a download.
pub fn choose_path(ctx: &egui::Context, request: PathRequest) -> Job<(PathRequest, PathAnswer)> {
    spawn(ctx, Arc::new(()), async move {
        let choice = match request.new_name {
            Some(_) => PathAnswer::Unavailable,
            None => ask().await.map_err(refusal)?,
        };
        Ok((request, choice))
    })
}

async fn ask() -> Result<PathAnswer, JsValue> {
    let input: HtmlInputElement = new_element("input")?;
    input.set_type("file");
    let answered = Promise::new(&mut |answer, _| {
        for event in ["change", "cancel"] {
            let _ = input.add_event_listener_with_callback(event, &answer);
        }
    });
    input.click();
    JsFuture::from(answered).await?;
    match input.files().and_then(|files| files.get(0)) {
        Some(file) => Ok(PathAnswer::Path(upload(&file).await)),
        None => Ok(PathAnswer::Cancelled),
    }
}
