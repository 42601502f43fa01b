//! Test data for judges: how strong it is, and the packages that they import.

mod cases;
mod coverage;
mod formats;
mod online_judge;
mod problem;
mod quoting;
mod statement;
mod story;
#[cfg(test)]
mod tests;
mod tex;

pub use coverage::{Coverage, Duplicate, MazeShape, duplicates, fill};
pub use formats::{
    Package, PackageError, PackageFormat, PackageSettings, Sink, plain_name, write_zip,
};
pub use online_judge::OnlineJudge;
pub use problem::Problem;
pub use statement::Statement;
pub use story::markdown_events;
