//! Marking answers, testing programs and grading classes.

mod answers;
mod class;
mod diagnosis;
mod explaining;
mod findings;
mod judge;
mod marking;
mod match_answers;
mod mistakes;
mod notes;
mod random_mazes;
pub mod report;
mod shrink;
pub mod suite;
mod testing;
#[cfg(test)]
mod tests;
mod wrong_searches;

pub use answers::Sheet;
pub use class::{CLASS_SEED, Class, Grade, grade_class};
pub use diagnosis::{Comparison, Diagnosis};
pub use findings::{Failure, Findings};
pub use judge::{Verdict, answer_text};
pub use marking::{Mark, Marking};
pub use mistakes::{Case, Form, Mistake};
pub use testing::{Options, Tests, test_program};
