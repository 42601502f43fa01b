//! What the system gives: bounded reads, writes that happen whole or not at all, fonts and seeds.

#[cfg(target_family = "wasm")]
pub mod browser;
mod delivery;
#[cfg(not(target_family = "wasm"))]
mod desktop;
pub mod file;
pub mod folder;
mod seed;
mod watcher;

#[cfg(target_family = "wasm")]
use browser as system;
pub use delivery::{Replacing, deliver, is_occupied};
#[cfg(not(target_family = "wasm"))]
use desktop as system;
pub use seed::fresh_seed;
pub use system::{data_folder, system_fonts};
pub use watcher::Watcher;
