//! Who a student is. Everything that belongs to a student finds them by what is here.

mod directory;
mod identity;
mod roster;
#[cfg(test)]
mod tests;
mod words;

pub use directory::{Clue, Directory, Match, Mismatch};
pub use identity::{PARTICIPANT_WORDS, Student, StudentKey, distinct_keys};
pub use roster::{Heading, Roster, counts_rows};
pub use words::{is_id, is_number};
