//! Web pages that load nothing else: the class report, and each student's feedback.

mod account;
mod feedback;
mod masthead;
mod overview;
mod paper;
mod report;
#[cfg(test)]
mod tests;

pub use feedback::{is_zip, write_feedback};
pub use masthead::Masthead;
pub use report::report;
