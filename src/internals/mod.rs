pub mod fuzz;

#[cfg(feature = "gui")]
pub use crate::gui::bench::Bench;
