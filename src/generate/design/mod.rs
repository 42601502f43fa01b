//! Searching for a maze with large, or exactly chosen, counts.

mod anneal;
mod goal;
mod plan;
mod scorer;
mod search;
mod starts;
mod tidy;
mod tree;
mod tree_doors;
mod tune;

pub use goal::{Goal, check_tuning};
pub use plan::{BaseMaze, Design, Start};
pub use scorer::Best;
pub use search::DesignSearch;
pub use starts::{snake, thicket};
