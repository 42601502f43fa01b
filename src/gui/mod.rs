//! The window. Widgets emit [`command::Command`]s, and `app` routes each to the part that obeys it.

mod action;
mod analysis;
mod app;
mod availability;
#[cfg(feature = "internals")]
pub mod bench;
mod canvas;
mod check;
mod clicks;
mod command;
mod desk;
mod dialogs;
mod files;
mod frame;
mod keys;
#[cfg(not(target_family = "wasm"))]
mod launch;
mod layout;
mod make;
mod meaning;
mod miniature;
#[cfg(target_family = "wasm")]
mod page;
mod panels;
mod platform;
mod preferences;
mod preview;
mod proposal;
mod purpose;
mod scene;
mod settings;
mod side;
mod speech;
mod study;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod work;

#[cfg(not(target_family = "wasm"))]
pub use launch::run;
#[cfg(target_family = "wasm")]
pub use page::run;
