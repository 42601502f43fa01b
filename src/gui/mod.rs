//! The window. Widgets emit [`command::Command`]s, and `apply` is the one place that obeys them.

mod action;
mod analysis;
mod app;
mod apply;
mod availability;
#[cfg(feature = "internals")]
pub mod bench;
mod canvas;
mod check;
mod command;
mod dialogs;
mod editing;
mod files;
mod job;
mod keys;
mod make;
mod miniature;
mod panels;
mod playback;
mod preferences;
mod preview;
mod scene;
mod side;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::path::PathBuf;

use app::App;

const USUAL_WINDOW: [f32; 2] = [1240.0, 760.0];
const SMALLEST_WINDOW: [f32; 2] = [940.0, 520.0];

pub fn run(file: Option<PathBuf>) -> anyhow::Result<()> {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"))?;
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("cornmaze")
        .with_icon(icon)
        .with_inner_size(USUAL_WINDOW)
        .with_min_inner_size(SMALLEST_WINDOW);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let folders = directories::ProjectDirs::from("", "", "cornmaze");
    let folder = folders.map_or_else(
        || std::env::temp_dir().join("cornmaze"),
        |folders| folders.data_local_dir().into(),
    );
    let create: eframe::AppCreator =
        Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, file, folder))));
    eframe::run_native("cornmaze", options, create).map_err(|error| {
        anyhow::anyhow!(
            "the window could not open. It needs a desktop (DISPLAY or WAYLAND_DISPLAY) with OpenGL; \
             the commands in `cornmaze --help` need neither.\nThe cause: {error}"
        )
    })
}
