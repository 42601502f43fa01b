//! Mistakes that show only when an input has several mazes.

use super::probe::{Confirmed, DISTINCT, Probe, VARIED, counts_of, counts_shown, maze_text};
use crate::language::Message;
use crate::marking::suite::drawn;
use crate::maze::{Maze, Pos, Square, Transform};
use crate::testing::{Flaw, JudgedRun, Verdict, numbers_in, printed_lines};

/// This is the sum of the smallest maze's three counts.
const MOST_CARRIED_OVER: usize = 9;

/// This maze has three open squares in the top left corner, and the rest is wall.
fn nearly_solid(width: usize, height: usize) -> Maze {
    Maze::from_fn(width, height, |Pos { row, col }| match (row, col) {
        (0, 1) => Square::Start,
        (1, 1) => Square::Floor,
        (1, 0) => Square::Exit,
        _ => Square::Wall,
    })
}

/// This maze shares no open square with [`nearly_solid`].
fn clear_of_the_corner() -> Maze {
    drawn("######S## ######..# ####....# ####.##.# E.......# #.###.### #########")
}

/// What is left of the first maze can hardly hinder the second.
fn far_apart() -> [Maze; 2] {
    [nearly_solid(3, 3), clear_of_the_corner()]
}

pub fn one_maze_only(probe: &Probe) -> Confirmed {
    let has_one_line = |trial: &JudgedRun| {
        trial.verdict == Verdict::WrongAnswer && printed_lines(&trial.run.output).count() == 1
    };
    if probe.mazes.len() < 2 || !has_one_line(probe.failed) {
        return Ok(None);
    }
    let several = probe.run(probe.some_of(&DISTINCT))?;
    let shown = |maze| counts_shown(&several.run.output, maze);
    let is_confirmed = has_one_line(&several)
        && shown(&DISTINCT[0]) == 3
        && numbers_in(&several.run.output).count() == 3
        && has_one_line(&probe.run(&far_apart())?);
    Ok(is_confirmed.then_some(Flaw::OneMazeOnly))
}

/// The limit must be the same for small and larger mazes, or it is something else that runs out.
pub fn too_many_mazes(probe: &Probe) -> Confirmed {
    if probe.mazes.len() < 3 || probe.failed.verdict == Verdict::TimeLimit {
        return Ok(None);
    }
    let small = |count| vec![nearly_solid(3, 3); count];
    let (mut most, mut too_many) = (2, probe.mazes.len());
    if !probe.fails(&small(too_many))? || !probe.passes(&small(most))? {
        return Ok(None);
    }
    // Shrinking has most likely found the limit already.
    let mut count = too_many - 1;
    while most < count {
        if probe.passes(&small(count))? {
            most = count
        } else {
            too_many = count
        }
        count = most.midpoint(too_many);
    }
    let larger: Vec<_> = DISTINCT.iter().cycle().take(too_many).cloned().collect();
    let is_confirmed = probe.passes(&larger[..most])? && probe.fails(&larger)?;
    Ok(is_confirmed.then_some(Flaw::TooManyMazes { most }))
}

/// The fault must lie in squares outside the last maze. So it outlasts a solid maze of that size,
/// and goes when one is read in that covers all the earlier mazes.
pub fn previous_maze(probe: &Probe) -> Confirmed {
    let Some((last, earlier)) = probe.mazes.split_last() else { return Ok(None) };
    let widest = probe.mazes.iter().map(Maze::width).max().unwrap_or(0);
    let tallest = probe.mazes.iter().map(Maze::height).max().unwrap_or(0);
    let covers_all = (last.width(), last.height()) == (widest, tallest);
    if covers_all || probe.most_mazes <= probe.mazes.len() {
        return Ok(None);
    }
    let after_solid =
        |width, height| [earlier, &[nearly_solid(width, height), last.clone()]].concat();
    let same_size = [last.transformed(Transform::ExchangeEnds), last.clone(), last.clone()];
    let is_confirmed = probe.passes(std::slice::from_ref(last))?
        && probe.passes(&same_size)?
        && probe.passes(&after_solid(widest, tallest))?
        && probe.fails(&after_solid(last.width(), last.height()))?;
    Ok(is_confirmed.then_some(Flaw::PreviousMaze))
}

/// Mazes of one size overwrite each other whole, so only the program's own state can be left.
pub fn not_reset(probe: &Probe) -> Confirmed {
    if probe.mazes.len() < 2 || probe.most_mazes < 3 || !reads_a_second_maze(probe)? {
        return Ok(None);
    }
    let is_confirmed = always_keeps_state(probe)? || often_fails_a_repeat(probe)?;
    Ok(is_confirmed.then_some(Flaw::NotReset))
}

/// Marks or a counter that are never cleared spoil any maze that comes again.
fn always_keeps_state(probe: &Probe) -> Result<bool, Message> {
    // One maze is not enough: a fault of one side can leave a variable as the last maze set it.
    for maze in clear_of_the_corner().turns().step_by(2) {
        let mazes = [maze.clone(), maze.clone(), maze.transformed(Transform::ExchangeEnds)];
        let fails_only_together =
            probe.fails(&mazes)? && probe.passes(&mazes[..1])? && probe.passes(&mazes[2..])?;
        if !fails_only_together || reads_too_far(probe, &mazes)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A queue that is never emptied does harm only where the search stopped early. The same input
/// sets the same variables, so only what piles up can make a maze fail the second time.
fn often_fails_a_repeat(probe: &Probe) -> Result<bool, Message> {
    let mut failures = 0;
    for maze in DISTINCT.iter().chain(&VARIED[..4]) {
        let twice = [maze.clone(), maze.clone()];
        if probe.passes(&twice)? {
            continue;
        }
        if !probe.fails(&twice)? || !probe.passes(&twice[..1])? || reads_too_far(probe, &twice)? {
            return Ok(false);
        }
        failures += 1;
        if failures == 2 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Returns whether a count for a second maze is right, or all are too high by what the first may have left.
fn reads_a_second_maze(probe: &Probe) -> Result<bool, Message> {
    let mazes = far_apart();
    let output = probe.run(&mazes)?.run.output;
    let line = printed_lines(&output).nth(1).unwrap_or("");
    let surplus: Vec<_> = (line.split_whitespace().zip(counts_of(&mazes[1])))
        .filter_map(|(word, right)| word.parse::<usize>().ok()?.checked_sub(right))
        .collect();
    Ok(surplus.contains(&0)
        || (surplus.len() == 3 && surplus.iter().all(|&by| by <= MOST_CARRIED_OVER)))
}

/// Returns whether a spare line after each maze makes the program pass.
fn reads_too_far(probe: &Probe, mazes: &[Maze]) -> Result<bool, Message> {
    for spare in [String::new(), "#".repeat(mazes[0].width())] {
        let padded: String = mazes.iter().map(|maze| maze_text(maze) + &spare + "\n").collect();
        if probe.run_text(format!("{}\n{padded}", mazes.len()), mazes)?.verdict == Verdict::Accepted
        {
            return Ok(true);
        }
    }
    Ok(false)
}

#[test]
fn every_sample_obeys_the_rules() {
    let own = [nearly_solid(3, 3), nearly_solid(9, 5), clear_of_the_corner()];
    for maze in DISTINCT.iter().chain(&*VARIED).chain(&own) {
        assert_eq!(crate::solve::Solver::new().inspect(maze).breaches, [], "{maze:?}");
    }
}
