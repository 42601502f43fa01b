//! Making mazes: at random in a style, or by search towards chosen counts.
//!
//! A seed must give the same maze in every release, so the order in which random numbers
//! are drawn here is fixed for good. The golden test guards it.

mod around;
mod clearing;
mod connect;
mod dealing;
pub mod design;
mod doors;
mod impossible;
mod lattice;
mod motif;
mod open_styles;
mod pieces;
mod random;
mod recipe;
#[cfg(test)]
mod tests;
mod variants;

pub use around::{Keep, generate_in};
pub use dealing::{deal, separate};
pub use impossible::Impossible;
pub use random::Random;
pub use recipe::{Recipe, Style};
pub use variants::Variants;
