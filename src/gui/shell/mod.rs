//! What surrounds the workspaces: starting up, the frame, the menus and the toasts.

pub mod clicks;
pub mod frame;
#[cfg(not(target_family = "wasm"))]
mod launch;
pub mod menu_bar;
pub mod toast;
#[cfg(target_family = "wasm")]
mod web_page;
pub mod workspace;

#[cfg(not(target_family = "wasm"))]
pub use launch::run;
#[cfg(target_family = "wasm")]
pub use web_page::run;
