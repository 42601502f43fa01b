//! What a teacher takes away: the grades file, a gradebook, the report and the feedback pages.

mod gradebook;
mod grades_file;
mod guard;
mod pages;
mod wording;

pub use gradebook::{Filled, Gradebook, ScoreColumn};
pub use grades_file::{grades_file, notes};
pub use guard::{ReturnKind, check_place};
pub use pages::{Masthead, report, write_feedback};
pub use wording::{comment, who};
