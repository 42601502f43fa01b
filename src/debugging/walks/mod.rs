//! Recovering a program's own walks, with no change by its author.
//!
//! A program must look at the grid in order to walk it. So a copy is built that logs each look
//! (`logging`). Its runs on a few trial mazes show which code walks which hand and how the grid is
//! laid out (`habits`). With that, its log on any maze gives its walks there (`following`).

mod candidates;
mod chart;
mod following;
mod habits;
mod layout;
mod log;
mod logging;
mod lookups;
mod paths;
mod recorder;
mod telling;
mod tracker;

pub use chart::{Chart, ChartedStatement};
pub use following::{Followed, FollowedWalk, walks_on};
pub use habits::trial_maze;
pub use log::{Log, Print, Span, last_counts};
pub use recorder::Recorder;
