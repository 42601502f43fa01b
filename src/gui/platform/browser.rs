//! The platform of a web page, which has one thread and sees only the files that it is given.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use egui::Context;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlInputElement, Storage};
use web_time::Instant;

use crate::disk::browser::{new_element, refusal, remove_stored, stored_in, upload, window};
use crate::disk::{file, fresh_seed};
use crate::format::{Document, link};
use crate::gui::files::requests::{Output, PathAnswer, PathRequest};
use crate::gui::jobs::{Job, Stoppable};
use crate::language::{Message, message, say};
use crate::parallel::SharedSearch;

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

static WAS_FINGER: AtomicBool = AtomicBool::new(false);

/// eframe passes a finger's press on as a mouse's, and tells of the touch only a frame later.
pub fn note_press(event: web_sys::Event) {
    let kind = js_sys::Reflect::get(&event, &"pointerType".into());
    WAS_FINGER.store(kind.is_ok_and(|kind| kind == "touch"), Ordering::Relaxed);
}

pub fn is_finger(_: &Context) -> bool {
    WAS_FINGER.load(Ordering::Relaxed)
}

/// A browser keeps the clipboard from a page that came over plain HTTP.
pub fn can_copy() -> Result<(), Message> {
    if window().is_secure_context() { Ok(()) } else { Err(message!("page-cannot-copy")) }
}

/// Copies the link and returns what to say, or else shows it in the browser's own box to copy from.
pub fn share_link(ctx: &Context, document: &Document) -> Result<Option<Message>, Message> {
    let address = window().location().href().map_err(refusal)?;
    let page = address.split('#').next().unwrap_or_default();
    let link = format!("{page}{}", link::fragment(document)?);
    if can_copy().is_err() {
        window()
            .prompt_with_message_and_default(&say!(ctx, "link-to-copy"), &link)
            .map_err(refusal)?;
        return Ok(None);
    }
    ctx.copy_text(link);
    Ok(Some(message!("link-copied", mazes = document.mazes.len())))
}

/// A page's files are among the browser's downloads, so it offers none.
pub fn launch(_: &Path) -> Result<(), Message> {
    Err(message!("needs-desktop"))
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

/// A reload comes sooner after an edit than a crash does.
pub const COPY_INTERVAL: Duration = Duration::from_millis(200);
const OWN_SLOT_KEY: &str = "cornmaze-slot";
/// A browser may run a hidden tab's timers only once a minute. A tab that is silent for longer has gone.
const LONGEST_SILENCE_MS: f64 = 150_000.0;
/// The extension of the file that has the time of a tab's last sign of life.
const PULSE: &str = "live";

/// A stored text, "OWNER MILLISECONDS", with a recovery copy's files beside it. Each tab has
/// one, and remembers across a reload which it is. A tab that has lost its slot makes a new one.
pub struct RecoverySlot {
    pub path: PathBuf,
    owner: u64,
}

fn tab_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

/// Who has the slot, and when they last wrote to it.
fn state(path: &Path) -> Option<(u64, SystemTime)> {
    let text = String::from_utf8(file::load(path).ok()?).ok()?;
    let (owner, time) = text.split_once(' ')?;
    Some((owner.parse().ok()?, SystemTime::UNIX_EPOCH + Duration::from_millis(time.parse().ok()?)))
}

fn is_in_use(path: &Path) -> bool {
    let pulse = file::load(&path.with_extension(PULSE)).unwrap_or_default();
    let time = String::from_utf8_lossy(&pulse).parse::<f64>();
    time.is_ok_and(|time| js_sys::Date::now() - time < LONGEST_SILENCE_MS)
}

impl RecoverySlot {
    /// The slot that this tab has, or had before it was reloaded.
    pub fn of_this_tab() -> Option<PathBuf> {
        Some(tab_storage()?.get_item(OWN_SLOT_KEY).ok()??.into())
    }

    /// Tells other tabs whether this one is still open, so that they leave its copy alone.
    pub fn show_life(is_open: bool) {
        let Some(path) = Self::of_this_tab().filter(|path| state(path).is_some()) else { return };
        if is_open {
            let _ =
                file::save(&path.with_extension(PULSE), js_sys::Date::now().to_string().as_bytes());
        } else {
            remove_stored(&path.with_extension(PULSE));
        }
    }

    fn take(path: PathBuf) -> Result<Self, Message> {
        let slot = Self { path, owner: fresh_seed() };
        slot.touch()?;
        if let Some(storage) = tab_storage() {
            let _ = storage.set_item(OWN_SLOT_KEY, &slot.path.to_string_lossy());
        }
        Self::show_life(true);
        Ok(slot)
    }

    pub fn create(folder: &Path) -> Result<Self, Message> {
        Self::take(folder.join(format!("work-{}-{}.lock", js_sys::Date::now(), fresh_seed())))
    }

    /// The slots in `folder` that no other tab is using, each with the time when its copy was written.
    pub fn left_in(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
        let paths = stored_in(folder);
        let has_copy = |path: &&PathBuf| paths.contains(&path.with_extension("ron"));
        let slots = paths.iter().filter(|path| file::extension(path) == "lock").filter(has_copy);
        let slots =
            slots.filter(|path| Self::of_this_tab().as_ref() == Some(path) || !is_in_use(path));
        slots.filter_map(|path| Some((path.clone(), state(path)?.1))).collect()
    }

    pub fn claim(path: &Path) -> Option<Self> {
        state(path)?;
        Self::take(path.into()).ok()
    }

    /// This must be called before each copy is written.
    pub fn touch(&self) -> Result<(), Message> {
        file::save(&self.path, format!("{} {}", self.owner, js_sys::Date::now() as u64).as_bytes())
    }

    /// Whether another tab has taken or deleted it.
    pub fn is_lost(&self) -> bool {
        state(&self.path).is_none_or(|(owner, _)| owner != self.owner)
    }

    /// Removes the slot, and the files beside it that have these extensions.
    pub fn remove(self, extensions: &[&str]) {
        if self.is_lost() {
            return;
        }
        for extension in extensions.iter().chain(&[PULSE]) {
            remove_stored(&self.path.with_extension(extension));
        }
        remove_stored(&self.path);
    }
}
