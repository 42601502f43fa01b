//! What the system gives: bounded reads, writes that happen whole or not at all, fonts and seeds.

#[cfg(target_family = "wasm")]
pub mod browser;
mod delivery;
#[cfg(not(target_family = "wasm"))]
mod desktop;
pub mod file;
pub mod folder;
mod journal;
mod watcher;

use std::hash::{BuildHasher as _, RandomState};

#[cfg(target_family = "wasm")]
use browser as system;
pub use delivery::{IS_INTERRUPTED, Replacing, deliver, is_occupied};
#[cfg(not(target_family = "wasm"))]
use desktop as system;
pub use journal::reporting;
pub use system::{data_folder, system_fonts};
pub use watcher::Watcher;

/// A new seed, which is short enough to read out to a class.
pub fn fresh_seed() -> u64 {
    // In a browser the hasher's keys are the same at each start, so the time goes in too.
    RandomState::new().hash_one(web_time::SystemTime::now()) % 1_000_000
}
