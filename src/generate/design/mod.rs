//! Searching for a maze with large, or exactly chosen, counts.

mod anneal;
mod corridors;
mod goal;
mod plan;
mod search;
mod starts;
mod tree;
mod tune;

pub use goal::{Goal, check_tuning};
pub use plan::{BaseMaze, Best, Design, Start};
pub use search::DesignSearch;
pub use starts::{snake, thicket};
