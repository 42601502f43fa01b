//! Answer sheets, the mistakes behind wrong answers, and the mazes that show them up.

mod answers;
mod diagnosis;
mod marks;
mod mistakes;
pub mod random_mazes;
pub mod scoring_mazes;
pub mod suite;
#[cfg(test)]
mod tests;
mod wrong_searches;

pub use answers::{Doubt, Sheet, answer_text, numbers_by_line, plain_counts};
pub use diagnosis::{Comparison, Diagnosis, with_mistake_named};
pub use marks::{Mark, Marking, difference};
pub use mistakes::{Case, Mistake, MistakeForm};
pub use suite::squares_in;
pub use wrong_searches::shortest_without;
