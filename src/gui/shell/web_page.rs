//! The editor in a web page: starting it, and doing for it what a window's frame would.

use std::sync::mpsc::{self, Receiver, Sender};

use egui::{Context, DroppedFileHandle, Key, RawInput, Ui};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast as _, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlCanvasElement, KeyboardEvent};

use crate::disk::browser::{refusal, upload, window};
use crate::disk::data_folder;
use crate::format::{Document, link};
use crate::gui::actions::Action;
use crate::gui::app::App;
use crate::gui::command::{FileCommand, MessageBox};
use crate::gui::files::requests::Leaving;
use crate::gui::platform::RecoverySlot;
use crate::language::{Audience as _, Language, Message, message, say};
use crate::solve::RouteKind;

struct WebPage {
    app: App,
    document: web_sys::Document,
    canvas: HtmlCanvasElement,
    /// Dropped files wait here until the browser has read them.
    dropped: (Sender<DroppedFileHandle>, Receiver<DroppedFileHandle>),
    is_presenting: bool,
    /// The title and the canvas's description.
    shown: (String, String),
    /// The fragment of the address that was last followed, and the document that it gave.
    link: (String, Option<Document>),
}

const PULSE_INTERVAL_MS: i32 = 20_000;

pub fn run() {
    std::panic::set_hook(Box::new(|about| {
        show_instead(message!("page-crashed", cause = about.to_string()));
    }));
    spawn_local(async {
        if let Err(error) = start().await {
            show_instead(message!("page-failed", cause = refusal(error)));
        }
    });
}

fn show_instead(text: Message) {
    if let Some(body) = window().document().and_then(|document| document.body()) {
        body.set_text_content(Some(&say!(Language::of_system(), text)));
    }
}

async fn start() -> Result<(), JsValue> {
    let document = window().document().ok_or("no document")?;
    let canvas: HtmlCanvasElement =
        document.query_selector("canvas")?.ok_or("no canvas")?.dyn_into()?;
    let own_canvas = canvas.clone();
    let create: eframe::AppCreator = Box::new(move |creation| {
        Ok(Box::new(WebPage::new(&creation.egui_ctx, document, own_canvas)))
    });
    eframe::WebRunner::new().start(canvas.clone(), eframe::WebOptions::default(), create).await?;
    listen("keydown", |event| keep_from_browser(event.unchecked_ref()));
    listen("pointerdown", crate::gui::platform::note_press);
    canvas.focus()
}

/// The listener stays for as long as the page is open, and hears of an event before eframe does.
fn listen(name: &str, listener: impl Fn(Event) + 'static) {
    let listener = Closure::<dyn Fn(Event)>::new(listener).into_js_value();
    let _ =
        window().add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true);
}

/// Ctrl+D would add a bookmark as well as a maze, and F1 would open the browser's help.
fn keep_from_browser(event: &KeyboardEvent) {
    let has_command = event.ctrl_key() || event.meta_key();
    let Some(key) = Key::from_name(&event.key()) else { return };
    if !has_command && !(Key::F1..=Key::F12).contains(&key) {
        return;
    }
    let ours = Action::all().filter(|action| !action.uses_clipboard_keys());
    let is_ours = ours
        .flat_map(Action::shortcuts)
        .any(|shortcut| shortcut.logical_key == key && shortcut.modifiers.command == has_command);
    if is_ours {
        event.prevent_default();
    }
}

impl WebPage {
    fn new(ctx: &Context, document: web_sys::Document, canvas: HtmlCanvasElement) -> Self {
        let mut app = App::new(ctx, None, data_folder(), None);
        let own_slot = RecoverySlot::of_this_tab();
        // A tab gets its own work back. A new one carries on with the last saved document, unless
        // there is unsaved work to offer or a link to follow.
        let is_free = app.dialogs.open.is_none()
            && window().location().hash().is_ok_and(|hash| link::read(&hash).is_none());
        let copies = app.files.abandoned();
        let own = copies.iter().find(|work| Some(&work.lock) == own_slot.as_ref());
        if let Some(work) = own.or(copies.first().filter(|_| is_free)) {
            app.dialogs.open = None;
            app.apply(FileCommand::LeaveNow(Leaving::Recover(work.clone())).into());
        }
        listen("pagehide", |_| RecoverySlot::show_life(false));
        listen("pageshow", |_| RecoverySlot::show_life(true));
        let pulse = Closure::<dyn Fn()>::new(|| RecoverySlot::show_life(true)).into_js_value();
        let _ = window().set_interval_with_callback_and_timeout_and_arguments_0(
            pulse.unchecked_ref(),
            PULSE_INTERVAL_MS,
        );
        let waker = ctx.clone();
        listen("hashchange", move |_| waker.request_repaint());
        let (dropped, (shown, link)) = (mpsc::channel(), Default::default());
        Self { app, document, canvas, dropped, is_presenting: false, shown, link }
    }

    /// A link stays in the address bar for as long as its mazes are open and unchanged.
    fn follow_link(&mut self) -> Result<(), JsValue> {
        let fragment = window().location().hash()?;
        if self.link.0 != fragment {
            let mazes = link::read(&fragment);
            self.link = (fragment, mazes.clone().and_then(Result::ok));
            match mazes {
                Some(Ok(document)) => self.app.apply(FileCommand::adopt(document).into()),
                Some(Err(cause)) => self.app.apply(
                    MessageBox::new(message!("link-refused"), Message::sentence(cause)).into(),
                ),
                None => {}
            }
        }
        // The user may still be deciding what is to become of their unsaved work.
        let is_settled = self.app.dialogs.open.is_none() && self.app.files.waiting_for().is_none();
        let open = self.app.editing.editor.document();
        if self.link.1.take_if(|linked| is_settled && linked != open).is_some() {
            // Otherwise a reload would put the link's mazes over what was made of them.
            window().history()?.replace_state_with_url(&JsValue::NULL, "", Some("#"))?;
        }
        Ok(())
    }

    /// A screen reader sees nothing of a canvas but its description.
    fn description(&self) -> String {
        let scene = self.app.scene();
        let counts = RouteKind::ALL.map(|kind| scene.count(kind)).join(" ");
        let description = message!("page-description", counts);
        say!(
            self.app.ctx,
            match scene.playback.index() {
                Some(moves) => message!("page-playing", description, step = moves + 1),
                None => description,
            }
        )
    }

    fn keep_in_step(&mut self) -> Result<(), JsValue> {
        let root = self.document.document_element().ok_or("no root")?;
        let now = (self.app.title(), self.description());
        if self.shown != now {
            self.document.set_title(&now.0);
            self.canvas.set_attribute("aria-label", &now.1)?;
            root.set_attribute("lang", self.app.ctx.language().tag())?;
            self.shown = now;
        }
        if self.is_presenting != self.app.study.is_presenting {
            self.is_presenting = self.app.study.is_presenting;
            if self.is_presenting {
                root.request_fullscreen()?;
            } else if self.document.fullscreen_element().is_some() {
                self.document.exit_fullscreen();
            }
        }
        Ok(())
    }
}

impl eframe::App for WebPage {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let (sender, receiver) = &self.dropped;
        if let Some(dropped) = input.dropped_files.drain(..).next() {
            let (sender, ctx) = (sender.clone(), ctx.clone());
            spawn_local(async move {
                let Some(file) = dropped.web_file() else { return };
                upload(file).await;
                let _ = sender.send(dropped);
                ctx.request_repaint();
            });
        }
        input.dropped_files.extend(receiver.try_iter());
    }

    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.app.tick();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        // A browser that refuses its history or the full screen still has the editor.
        let _ = self.follow_link();
        self.app.show(ui);
        let _ = self.keep_in_step();
    }
}
