//! Searching for a maze with large, or exactly chosen, counts.

mod anneal;
mod cooling;
mod goal;
mod plan;
mod scorer;
mod search;
mod starts;
mod stripes;
mod tree;
mod tree_doors;

pub use goal::Goal;
pub use plan::{Design, Start};
pub use scorer::Best;
pub use search::Search;
pub use stripes::{snake, thicket};
