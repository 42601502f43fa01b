//! Test data for judges: how strong it is, and the packages that they import.

mod cases;
mod coverage;
mod delivery;
mod layout;
mod quoting;
mod shapes;
#[cfg(test)]
mod tests;

pub use cases::BrokenRule;
pub use coverage::{Coverage, fill};
pub use delivery::{deliver, is_occupied};
pub use layout::{Layout, Package, Settings};
