//! Confirming the mistakes that can be simulated, by the counts that they predict.

use super::probe::Probe;
use super::samples::VARIED;
use crate::language::Message;
use crate::marking::{Case, Diagnosis, plain_counts, suite};
use crate::maze::Maze;
use crate::solve::Counts;
use crate::testing::printed_lines;

/// This many answers that surprise in a long run are asked for again alone.
const MOST_ASKED_AGAIN: usize = 3;

/// `answered` are the mazes of the failure, with the program's counts.
pub fn confirmed_diagnosis(
    probe: &Probe,
    answered: &[(&Case, Counts)],
) -> Result<Diagnosis, Message> {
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
