//! Opening the window, or saying why it cannot open.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::disk::data_folder;
use crate::gui::app::App;
use crate::gui::platform::desktop::{is_set, is_wayland};
use crate::gui::settings::preferences::{Arrangement, Preferences};
use crate::language::{Language, Message, message, say};

const SMALLEST_WINDOW: [f32; 2] = [390.0, 480.0];

const LINUX_PACKAGES: &str = "libgl1 libglx-mesa0 libgl1-mesa-dri libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libfontconfig1";

static HAS_OPENED: AtomicBool = AtomicBool::new(false);

pub fn run(file: Option<PathBuf>, language: Option<Language>) -> Result<(), Message> {
    if cfg!(target_os = "linux") && !is_set("DISPLAY") && !is_wayland() {
        return Err(message!("launch-no-display"));
    }
    #[cfg(windows)]
    leave_own_console();
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon.png"))
        .unwrap_or_default();
    let folder = data_folder();
    let Arrangement { window, is_maximized, .. } = Preferences::load(&folder).arrangement;
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("cornmaze")
        .with_icon(icon)
        .with_inner_size(egui::Vec2::from(window).max(SMALLEST_WINDOW.into()))
        .with_maximized(is_maximized)
        .with_min_inner_size(SMALLEST_WINDOW);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        HAS_OPENED.store(true, Ordering::Relaxed);
        Ok(Box::new(App::new(&creation.egui_ctx, file, folder, language)))
    });

    // The windowing crates panic when a library is missing.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |about| {
        if HAS_OPENED.load(Ordering::Relaxed) {
            report(about)
        }
    }));
    let cause = match panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native("cornmaze", options, create)
    })) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => error.to_string(),
        Err(payload) if HAS_OPENED.load(Ordering::Relaxed) => panic::resume_unwind(payload),
        Err(payload) => payload.downcast_ref::<String>().cloned().unwrap_or_default(),
    };
    let message = if cfg!(target_os = "linux") {
        message!("launch-failed-on-linux", packages = LINUX_PACKAGES, cause)
    } else {
        message!("launch-failed", cause)
    };
    if cfg!(windows) {
        // There may be no console to print to.
        let text = say!(language.unwrap_or_else(Language::of_system), Message::sentence(&message));
        rfd::MessageDialog::new().set_title("cornmaze").set_description(text).show();
    }
    Err(message)
}

/// A double click on the console program opens a console for it alone, which the editor does not need.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library cannot leave a console")]
fn leave_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

    let mut user = 0;
    // SAFETY: the list has room for the one id that is asked for.
    unsafe {
        if GetConsoleProcessList(&raw mut user, 1) == 1 {
            FreeConsole();
        }
    }
}
