//! Web pages that load nothing else: the class report, and each student's feedback.

mod account;
mod feedback;
mod overview;
mod report;
#[cfg(test)]
mod tests;

pub use feedback::{check_feedback_folder, write_feedback};
pub use report::report;
