//! Test data for judges: how strong it is, and the packages that they import.

mod cases;
mod coverage;

mod duplicates;
mod layout;
mod quoting;
mod shapes;
mod statement;
#[cfg(test)]
mod tests;

pub use coverage::{Coverage, fill};

pub use duplicates::{Duplicate, duplicates};
pub use layout::{Layout, Package, Settings};
