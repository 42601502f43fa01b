//! Running a failed program on inputs chosen to confirm or refute a guess at its mistake.

mod files;
mod form;
mod probe;
mod routes;
mod sequence;

pub use probe::{Probe, VARIED};

use crate::language::Message;
use crate::marking::{Case, Diagnosis, Mistake, plain_counts, suite};
use crate::maze::Maze;
use crate::solve::Counts;
use crate::testing::{Flaw, TestNote, printed_lines};
use crate::toolchain::Submission;

/// This many answers that surprise in a long run are asked for again alone.
const MOST_ASKED_AGAIN: usize = 3;

/// This is what probing has confirmed about a failure.
#[derive(Default)]
pub struct ConfirmedCause {
    pub diagnosis: Diagnosis,
    pub flaw: Option<Flaw>,
    pub notes: Vec<TestNote>,
}

/// `answered` are the mazes of the failure, with the program's counts.
pub fn confirmed_cause(
    probe: &Probe,
    submission: &Submission,
    answered: &[(&Case, Counts)],
    culprit: usize,
) -> Result<ConfirmedCause, Message> {
    let diagnosis = confirmed_diagnosis(probe, answered)?;
    // No maze alone can confirm that one, so it has a probe of its own.
    if diagnosis.explains() && !diagnosis.mistakes().contains(&Mistake::PreviousMaze) {
        return Ok(ConfirmedCause { diagnosis, ..ConfirmedCause::default() });
    }
    let mut notes = files::files_used(probe, submission)?;
    let flaw = if notes.is_empty() { confirmed_flaw(probe)? } else { Some(Flaw::OpensAFile) };
    let may_depend_on_others = matches!(flaw, None | Some(Flaw::PreviousMaze | Flaw::NotReset));
    if may_depend_on_others
        && probe.mazes.len() > 1
        && probe.passes(&probe.mazes[culprit..=culprit])?
    {
        let maze = culprit + 1;
        notes.push(match flaw {
            Some(_) => TestNote::LeftOver { maze },
            None => TestNote::PassesAlone { maze },
        });
    }
    // The diagnosis is kept for the route that it draws.
    let diagnosis = if flaw == Some(Flaw::PreviousMaze) { diagnosis } else { Diagnosis::default() };
    Ok(ConfirmedCause { diagnosis, flaw, notes })
}

/// A hand's walk shows why it goes round, and most probes would hang too. But a sound hand also goes
/// round in a maze that was read with the wrong size.
pub fn cause_of_a_loop(probe: &Probe) -> Result<ConfirmedCause, Message> {
    Ok(ConfirmedCause { flaw: form::width_height_swapped(probe)?, ..ConfirmedCause::default() })
}

/// Returns the first guess that is confirmed. One that does not fit the failure costs no run.
fn confirmed_flaw(probe: &Probe) -> Result<Option<Flaw>, Message> {
    let guesses = [
        form::waits_for_key,
        form::number_missing,
        form::extra_output,
        routes::wraps_around,
        form::width_height_swapped,
        form::count_line_unread,
        sequence::one_maze_only,
        sequence::too_many_mazes,
        sequence::previous_maze,
        sequence::not_reset,
        routes::missing_direction,
    ];
    guesses.into_iter().find_map(|guess| guess(probe).transpose()).transpose()
}

/// Confirms the mistakes that can be simulated, by the counts that they predict.
fn confirmed_diagnosis(probe: &Probe, answered: &[(&Case, Counts)]) -> Result<Diagnosis, Message> {
    let ask = |maze: &Maze| {
        let trial = probe.run(std::slice::from_ref(maze))?;
        Ok::<_, Message>(printed_lines(&trial.run.output).next().and_then(plain_counts))
    };
    let mut diagnosis = Diagnosis::of_program(answered);
    if !diagnosis.explains() {
        return Ok(diagnosis);
    }
    // One run of many mazes refutes most guesses that fit by chance.
    let mazes = probe.some_of(&VARIED);
    let output = probe.run(mazes)?.run.output;
    let mut given = printed_lines(&output).map(plain_counts);
    let mut asked_again = 0;
    for case in Case::all(mazes).map(Case::alone) {
        let counts = given.next().flatten();
        if diagnosis.predicts(&case, counts) {
            diagnosis.keep_fitting(&case, counts);
        } else if diagnosis.explains() && asked_again < MOST_ASKED_AGAIN {
            // The mazes before it may have had a part in that answer.
            diagnosis.keep_fitting(&case, ask(&case.maze)?);
            asked_again += 1;
        }
    }
    let pool: Vec<_> = suite::grids().filter(|maze| maze.squares().len() <= 100).cloned().collect();
    diagnosis.put_to_test(&pool, ask)?;
    Ok(if diagnosis.has_rivals() { Diagnosis::default() } else { diagnosis })
}
