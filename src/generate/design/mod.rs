//! Searching for a maze with large, or exactly chosen, counts.

mod anneal;
mod goal;
mod search;
mod starts;
mod stripes;
mod tree;

pub use goal::Goal;
pub use search::{Design, Start, Watch};
pub use stripes::{snake, thicket};
