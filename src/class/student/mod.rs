//! Who a student is. Everything that belongs to a student finds them by what is here.

mod directory;
mod identity;
mod roster;
mod standing;
#[cfg(test)]
mod tests;
mod words;

pub use directory::{Clue, Directory, Match, Mismatch};
pub use identity::{MOST_STUDENTS, PARTICIPANT_WORDS, Student, StudentKey, distinct_keys};
pub use roster::{Heading, Roster, counts_rows};
pub use standing::{STATUS, Standing, team_members};
pub use words::{is_id, is_number};
