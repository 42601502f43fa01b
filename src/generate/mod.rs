//! Making mazes: at random in a style, or by search towards chosen counts.
//!
//! A seed must give the same maze in every release, so the order in which random numbers
//! are drawn here is fixed for good. The golden test guards it.

mod clearing;
mod connect;
mod dealing;
pub mod design;
mod lattice;
mod motif;
mod open_styles;
mod random;
mod recipe;
#[cfg(test)]
mod tests;
mod variants;

pub use dealing::{deal, separate};
pub use motif::{Keep, generate_in};
pub use random::Random;
pub use recipe::{Impossible, Recipe, Style};
pub use variants::Variants;
