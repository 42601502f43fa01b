//! The three counts, the routes behind them, and the rules.
//!
//! ```
//! use cornmaze::{maze::Maze, solve::Solver};
//!
//! let maze: Maze = "#S### #...# #.#.# #...# #E###".parse()?;
//! let report = Solver::new().examine(&maze);
//! assert_eq!(report.counts.to_string(), "9 5 5");
//! assert!(report.violations.is_empty());
//! # Ok::<(), cornmaze::maze::ShapeError>(())
//! ```

mod counts;
mod difficulty;
mod exploration;
mod fix;
mod follower;
mod route;
mod rules;
mod solver;
mod survey;
#[cfg(test)]
mod tests;

pub(crate) use counts::Inspection;
pub use counts::{Counts, Report};
pub(crate) use difficulty::{Difficulty, way_back};
pub(crate) use exploration::{Exploration, Show, SquareState};
pub(crate) use fix::{Tunnels, fewest_walls, fixed, mended, mended_but_for_reach};
pub(crate) use follower::first_heading;
pub(crate) use route::{Reason, Route, RouteKind, Routes, Step, Walk};
pub(crate) use rules::{Breach, JUDGE_SIDES, Markers, breaches};
pub use rules::{Rule, Violation};
pub use solver::Solver;
pub(crate) use survey::{Flips, Survey, Visits};
