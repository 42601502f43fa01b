//! What the window needs of the system. `desktop` and `browser` each give the same few things.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;

#[cfg(target_family = "wasm")]
use browser as system;
#[cfg(not(target_family = "wasm"))]
use desktop as system;
pub use system::{
    COPY_INTERVAL, RecoverySlot, can_copy, choose_path, is_finger, is_source, launch, share_link,
    start_search, takes_drops,
};

#[cfg(target_family = "wasm")]
pub use browser::note_press;

/// A browser has no folders and runs no programs.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");
