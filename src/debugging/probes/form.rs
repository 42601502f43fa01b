//! Mistakes in reading and printing. One in reading is confirmed by giving the program the input
//! that it seems to want.

use super::probe::{
    Confirmed, DISTINCT, DISTINCT_COUNTS, Probe, VARIED, corridors, counts_shown, maze_text,
};
use crate::format::judge_text;
use crate::marking::suite::drawn;
use crate::sandbox::Ending;
use crate::testing::{
    Flaw, InputForm, JudgedRun, Verdict, first_difference, numbers_in, printed_lines,
};

/// A program that skips the count line fails on any input, in any way, so the failure is no guide.
pub fn count_line_unread(probe: &Probe) -> Confirmed {
    for mazes in DISTINCT.chunks(1).take(3) {
        let shown = |trial: &JudgedRun| counts_shown(&trial.run.output, &mazes[0]);
        // Two counts will do, since such a program is often unfinished.
        if shown(&probe.run(mazes)?) >= 2 {
            return Ok(None);
        }
        let bare = probe.run_text(maze_text(&mazes[0]), mazes)?;
        if bare.run.ending != Ending::Exited(0) || shown(&bare) < 2 {
            return Ok(None);
        }
    }
    Ok(Some(Flaw::CountLineUnread))
}

pub fn width_height_swapped(probe: &Probe) -> Confirmed {
    // A program that is right on tall and wide mazes reads their sizes, and might hang on exchanged
    // ones. Few other faults show in a straight corridor.
    let oblongs: Vec<_> = drawn("#S# #.# #.# #E#").turns().collect();
    let are_square = probe.mazes.iter().all(|maze| maze.width() == maze.height());
    if are_square || probe.passes(probe.some_of(&oblongs))? {
        return Ok(None);
    }
    for mazes in [probe.mazes, probe.some_of(&DISTINCT), probe.some_of(&VARIED[..16])] {
        let input = InputForm::HeightFirst.text(mazes);
        if probe.run_text(input, mazes)?.verdict != Verdict::Accepted {
            return Ok(None);
        }
    }
    Ok(Some(Flaw::WidthHeightSwapped))
}

pub fn waits_for_key(probe: &Probe) -> Confirmed {
    if probe.mazes.len() > 1 || !fails_at_the_end(probe.failed) {
        return Ok(None);
    }
    let mazes = probe.some_of(&DISTINCT[1..]);
    let plain = probe.run(mazes)?;
    if !fails_at_the_end(&plain) {
        return Ok(None);
    }
    if ends_at_bare_input(&plain.run.errors) {
        return Ok(Some(Flaw::WaitsForKey));
    }
    // A loop that goes round once too often would answer a spare maze.
    for input in [InputForm::SpareLine.text(mazes), judge_text(mazes) + &maze_text(&DISTINCT[0])] {
        let trial = probe.run_text(input, mazes)?;
        let has_answered_more = counts_shown(&trial.run.output, &DISTINCT[0]) > 0;
        if trial.run.ending != Ending::Exited(0) || !has_every_answer(&trial) || has_answered_more {
            return Ok(None);
        }
    }
    Ok(Some(Flaw::WaitsForKey))
}

/// A prompt may follow the answers.
fn has_every_answer(JudgedRun { expected, run, .. }: &JudgedRun) -> bool {
    first_difference(expected, &run.output).is_none_or(|line| line == expected.lines().count())
}

fn fails_at_the_end(trial: &JudgedRun) -> bool {
    match trial.verdict {
        Verdict::RuntimeError => has_every_answer(trial),
        // Its answers may still have been in its buffer when it was stopped.
        Verdict::TimeLimit => has_every_answer(trial) || trial.run.output.is_empty(),
        _ => false,
    }
}

/// Returns whether Python ran out of input in a call whose result is thrown away. More input cannot
/// show this, since the program may have read all of it before.
fn ends_at_bare_input(errors: &str) -> bool {
    let mut lines = errors.lines().rev().map(str::trim);
    let is_underline = |line: &&str| line.chars().all(|c| "^~".contains(c));
    lines.next().is_some_and(|line| line.starts_with("EOFError"))
        && lines.find(|line| !is_underline(line)).is_some_and(|line| line.starts_with("input("))
}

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
