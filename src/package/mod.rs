//! Test data for judges: how strong it is, and the packages that they import.

mod cases;
mod coverage;
mod delivery;
mod duplicates;
mod layout;
mod quoting;
mod shapes;
mod statement;
#[cfg(test)]
mod tests;

pub use coverage::{Coverage, fill};
pub use delivery::{deliver, is_occupied};
pub use duplicates::{Duplicate, duplicates};
pub use layout::{Layout, Package, Settings};
