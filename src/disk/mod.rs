//! Files and folders: bounded reads, and writes that happen whole or not at all.

mod delivery;
pub mod file;
pub mod folder;
mod fonts;
mod watcher;

pub use delivery::{Replacing, deliver, is_occupied};
pub use fonts::system_fonts;
pub use watcher::Watcher;
