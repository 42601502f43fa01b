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
mod launch;
mod layout;
mod make;
mod meaning;
mod miniature;
mod panels;
mod platform;
mod proposal;
mod purpose;
mod settings;
mod study;

mod preferences;
mod preview;
mod scene;
mod side;
mod speech;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod work;

pub use launch::run;
