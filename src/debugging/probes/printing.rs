//! Mistakes in what is printed.

use super::probe::{Confirmed, Probe, numbers_in};
use super::samples::{DISTINCT, DISTINCT_COUNTS, corridors};
use crate::testing::{Flaw, JudgedRun, Verdict, printed_lines};

/// The line's end may be missing with the number, so only the numbers are counted.
pub fn number_missing(probe: &Probe) -> Confirmed {
    let Some(given @ 1..3) = numbers_a_maze(probe.failed) else { return Ok(None) };
    // A search that prints when it arrives, and sometimes arrives, has another fault.
    let mazes = [&DISTINCT[..], &corridors()].concat();
    let trial = probe.run(probe.some_of(&mazes))?;
    // A larger number may be two counts without a space between them.
    let are_single = numbers_in(&trial.run.output).all(|number| number < DISTINCT_COUNTS.end);
    Ok((numbers_a_maze(&trial) == Some(given) && are_single).then_some(Flaw::NumberMissing))
}

/// Returns how many numbers were printed for each maze, if a wrong answer has only numbers and as
/// many for each.
fn numbers_a_maze(JudgedRun { verdict, expected, run }: &JudgedRun) -> Option<usize> {
    let words: Vec<_> = printed_lines(&run.output).flat_map(str::split_whitespace).collect();
    let mazes = expected.lines().count();
    let is_regular = *verdict == Verdict::WrongAnswer
        && words.iter().all(|word| word.parse::<f64>().is_ok())
        && words.len().is_multiple_of(mazes);
    is_regular.then(|| words.len() / mazes)
}

pub fn extra_output(probe: &Probe) -> Confirmed {
    let may_be = probe.failed.verdict == Verdict::OutputLimit || has_surplus(probe.failed);
    let is_confirmed = may_be && has_surplus(&probe.run(probe.some_of(&DISTINCT))?);
    Ok(is_confirmed.then_some(Flaw::ExtraOutput))
}

/// Returns whether every right count is there, in order, and something else too.
fn has_surplus(trial: &JudgedRun) -> bool {
    let JudgedRun { verdict, expected, run } = trial;
    let ink = |text: &str| {
        printed_lines(text).flat_map(str::split_whitespace).map(str::len).sum::<usize>()
    };
    let mut printed = numbers_in(&run.output);
    *verdict == Verdict::WrongAnswer
        && numbers_in(expected).all(|count| printed.any(|number| number == count))
        && ink(&run.output) > ink(expected)
        // A sign or a decimal point is part of its number.
        && numbers_a_maze(trial) != Some(3)
}
