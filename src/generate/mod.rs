//! Making mazes: at random in a style, or by search towards chosen counts.
//!
//! A seed must give the same maze in every release, so the order in which random numbers
//! are drawn here is fixed for good. The golden test guards it.

mod connect;
pub mod design;
mod ground;
mod hidden;
mod motif;
mod random;
mod recipe;
mod region;
mod styles;
#[cfg(test)]
mod tests;
mod variants;

pub use ground::steered;
pub use hidden::hidden_pixels;
pub use random::Random;
pub use recipe::{Recipe, Style};
pub use region::{Growing, Grown, Region, skipped_squares};
pub use variants::{Variants, deal, separate};
