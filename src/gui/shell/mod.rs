//! What surrounds the work: starting up, the frame, the menus, the tabs, and where each part goes.

pub mod check_tab;
pub mod frame;
#[cfg(not(target_family = "wasm"))]
mod launch;
pub mod layout;
mod menu_bar;
pub mod side_panel;
#[cfg(target_family = "wasm")]
mod web_page;

#[cfg(not(target_family = "wasm"))]
pub use launch::run;
#[cfg(target_family = "wasm")]
pub use web_page::run;
