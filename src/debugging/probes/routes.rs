//! Mistakes in the steps that a search may take.

use super::probe::{Confirmed, Probe, VARIED, corridors, counts_of};
use crate::language::Message;
use crate::marking::shortest_without;
use crate::marking::suite::drawn;
use crate::maze::{Direction, Maze, Pos, Square, Transform};
use crate::solve::Markers;
use crate::testing::PageDirection::{Down, Left, Right, Up};
use crate::testing::{Flaw, JudgedRun, numbers_in};

/// The shortest route has one step to the left. Without it there is a longer one.
fn detour() -> Maze {
    drawn("##S###### #...#...# #.#.#.#.# #.#...#.# #.#####.# #.......# #######E#")
}

pub fn missing_direction(probe: &Probe) -> Confirmed {
    let [failing] = probe.mazes else { return Ok(None) };
    let mirrored = detour().transformed(Transform::FlipVertical);
    for (quarters, detours) in detour().turns().zip(mirrored.turns()).enumerate() {
        let missing = Direction::West.turned(quarters);
        if shortest_without(failing, missing) == Some(counts_of(failing)[2]) {
            continue;
        }
        // Where no route is left, a program may print anything, or never end.
        let has_route = |maze: &&Maze| shortest_without(maze, missing).is_some();
        let mut mazes = Vec::from(<[Maze; 2]>::from(detours));
        mazes.extend(VARIED.iter().filter(has_route).cloned());
        let mazes = probe.some_of(&mazes);
        let predicted = mazes.iter().flat_map(|maze| {
            let [left, right, _] = counts_of(maze);
            [left, right, shortest_without(maze, missing).unwrap_or(0)]
        });
        if numbers_in(&probe.run(mazes)?.run.output).eq(predicted) && !takes_step(probe, missing)? {
            return Ok(Some(Flaw::MissingDirection { step: [Left, Up, Right, Down][quarters] }));
        }
    }
    Ok(None)
}

/// Returns whether the program solves any maze that has no route without that step. A bound that is
/// too tight can force the same detours as a missing direction.
fn takes_step(probe: &Probe, way: Direction) -> Result<bool, Message> {
    let corridors = corridors();
    let needs_step = |maze: &&Maze| shortest_without(maze, way).is_none();
    for maze in corridors.iter().chain(&*VARIED).filter(needs_step).take(4) {
        if probe.passes(std::slice::from_ref(maze))? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// S and E are never neighbours, so a count of 2 means a step from one side to the other.
pub fn wraps_around(probe: &Probe) -> Confirmed {
    const SIDE: usize = 9;
    let counts_two = |trial: &JudgedRun| numbers_in(&trial.run.output).any(|count| count == 2);
    let [maze] = probe.mazes else { return Ok(None) };
    let Some((start, exit)) = Markers::of(maze).ends() else { return Ok(None) };
    let is_across = start.col.abs_diff(exit.col) == maze.width() - 1;
    let is_down = start.row.abs_diff(exit.row) == maze.height() - 1;
    let (start_at, exit_at) = if is_across { (start.row, exit.row) } else { (start.col, exit.col) };
    if !(is_across || is_down) || start_at.abs_diff(exit_at) > 1 || !counts_two(probe.failed) {
        return Ok(None);
    }
    // The distance between the two sides stays, since it may have to match the program's array.
    let room = |start_at, exit_at| {
        let (width, height) = if is_across { (maze.width(), SIDE) } else { (SIDE, maze.height()) };
        let moved =
            |pos: Pos, at| if is_across { Pos::new(at, pos.col) } else { Pos::new(pos.row, at) };
        [Maze::from_fn(width, height, |pos| match pos {
            _ if pos == moved(start, start_at) => Square::Start,
            _ if pos == moved(exit, exit_at) => Square::Exit,
            _ if pos.row % (height - 1) == 0 || pos.col % (width - 1) == 0 => Square::Wall,
            _ => Square::Floor,
        })]
    };
    let in_line = |at: usize| room(at, at + exit_at - start_at);
    let is_confirmed = counts_two(&probe.run(&in_line(3))?)
        && counts_two(&probe.run(&in_line(6))?)
        && probe.passes(&room(3, 6))?;
    Ok(is_confirmed.then_some(Flaw::WrapsAround))
}

#[test]
fn the_detour_is_longer_only_without_steps_to_the_left() {
    let counts = Direction::ALL.map(|missing| shortest_without(&detour(), missing));
    assert_eq!(crate::solve::Solver::new().inspect(&detour()).breaches, []);
    assert_eq!(counts, [Some(14), None, None, Some(16)]);
}
