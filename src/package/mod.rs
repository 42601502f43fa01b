//! Test data for judges: how strong it is, and the packages that they import.

mod cases;
mod coverage;
mod duplicates;
mod formats;
mod online_judge;
mod problem;
mod quoting;
mod shapes;
mod statement;
mod story;
mod subtasks;
#[cfg(test)]
mod tests;
mod tex;

pub use coverage::{Coverage, fill};
pub use duplicates::{Duplicate, duplicates};
pub use formats::{Package, PackageError, PackageFormat, Settings, Sink, plain_name, write_zip};
pub use online_judge::OnlineJudge;
pub use problem::Problem;
pub use statement::{Statement, markdown_events};
