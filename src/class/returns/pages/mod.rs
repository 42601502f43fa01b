//! Web pages that load nothing else: the class report, and each student's feedback.

mod account;
mod feedback;
mod overview;
mod report;
#[cfg(test)]
mod tests;

pub use feedback::write_feedback;
pub use report::report;
