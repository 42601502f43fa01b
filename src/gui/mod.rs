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
mod launch;
mod make;
mod miniature;
mod panels;
mod playback;
mod preferences;
mod preview;
mod scene;
mod side;
mod speech;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use launch::run;
