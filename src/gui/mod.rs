//! The window. Widgets look at a [`scene::Scene`] and send [`command::Command`]s, and `app` routes
//! each command to the part that obeys it.
//!
//! `mazes`, `program` and `class` each hold one kind of work. The other folders are shared.
//! A browser can run no program, so its build has only `mazes`.

mod actions;
mod app;
#[cfg(feature = "internals")]
pub mod bench;
#[cfg(not(target_family = "wasm"))]
mod class;
mod command;
mod dialogs;
mod files;
mod jobs;
mod mazes;
mod platform;
#[cfg(not(target_family = "wasm"))]
mod program;
mod scene;
mod settings;
mod shell;
#[cfg(test)]
mod tests;
mod widgets;

pub use shell::run;
