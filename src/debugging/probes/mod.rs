//! Running a failed program on inputs chosen to confirm or refute a guess at its mistake.

mod counting;
mod files;
mod printing;
mod probe;
mod reading;
mod routes;
mod samples;
mod sequence;

pub use counting::confirmed_diagnosis;
pub use files::files_used;
pub use probe::Probe;

use crate::language::Message;
use crate::testing::Flaw;

/// Returns the first guess that is confirmed. One that does not fit the failure costs no run.
pub fn confirmed_flaw(probe: &Probe) -> Result<Option<Flaw>, Message> {
    let guesses = [
        reading::waits_for_key,
        printing::number_missing,
        printing::extra_output,
        routes::wraps_around,
        reading::width_height_swapped,
        reading::count_line_unread,
        sequence::one_maze_only,
        sequence::too_many_mazes,
        sequence::previous_maze,
        sequence::not_reset,
        routes::missing_direction,
    ];
    for guess in guesses {
        if let Some(flaw) = guess(probe)? {
            return Ok(Some(flaw));
        }
    }
    Ok(None)
}
