//! The smallest natural change that mends each rule.

use super::{Markers, Rule, Solver, fewest_walls};
use crate::maze::{Direction, Maze, Pos, Square};

/// A copy of `maze` with `rule` mended. It is `None` if other rules must be mended first, or if no
/// change can do it.
pub fn fixed(maze: &Maze, rule: Rule) -> Option<Maze> {
    let (mut fixed, markers) = (maze.clone(), Markers::of(maze));
    match rule {
        Rule::Size => return None,
        Rule::OneStart => keep_one(&mut fixed, Square::Start)?,
        Rule::OneExit => keep_one(&mut fixed, Square::Exit)?,
        Rule::OnBorder | Rule::NotCorner => {
            for &pos in markers.starts.iter().chain(&markers.exits) {
                if maze.side_of(pos).is_none() && maze.is_border(pos) == (rule == Rule::NotCorner) {
                    move_to_door(&mut fixed, pos)?;
                }
            }
        }
        Rule::ClosedBorder => {
            for pos in maze.border().filter(|&pos| maze.get(pos) == Square::Floor) {
                fixed.set(pos, Square::Wall);
            }
        }
        Rule::Apart => move_to_door(&mut fixed, markers.ends()?.1)?,
        Rule::Reachable => {
            let (start, exit) = markers.ends()?;
            for pos in fewest_walls(maze, start, exit)? {
                fixed.set(pos, Square::Floor);
            }
        }
    }
    Some(fixed)
}

/// A copy of `maze` with every rule mended that can be.
pub fn mended(maze: &Maze) -> Maze {
    let maze = mended_but_for_reach(maze);
    fixed(&maze, Rule::Reachable).unwrap_or(maze)
}

pub fn mended_but_for_reach(maze: &Maze) -> Maze {
    let rules = [
        Rule::OneStart,
        Rule::OneExit,
        Rule::OnBorder,
        Rule::NotCorner,
        Rule::ClosedBorder,
        Rule::Apart,
    ];
    let (mut maze, mut solver) = (maze.clone(), Solver::new());
    let mut broken = solver.inspect(&maze).breaches;
    for rule in rules {
        if broken.iter().any(|breach| breach.rule == rule) {
            maze = fixed(&maze, rule).unwrap_or(maze);
            broken = solver.inspect(&maze).breaches;
        }
    }
    maze
}

fn keep_one(maze: &mut Maze, marker: Square) -> Option<()> {
    let Some(kept) = maze.find(marker).min_by_key(|&pos| maze.side_of(pos).is_none()) else {
        // A gap is a door waiting for a marker. Failing that, start far from the other marker.
        let gap = maze.border().find(|&pos| maze.get(pos) == Square::Floor);
        let opposite =
            |(pos, _): (Pos, _)| Pos::new(maze.height() - 1 - pos.row, maze.width() - 1 - pos.col);
        let near = gap.or(maze.markers().next().map(opposite)).unwrap_or_default();
        maze.set(nearest_door(maze, near)?, marker);
        return Some(());
    };
    let old = maze.clone();
    old.find(marker).filter(|&pos| pos != kept).for_each(|pos| maze.set(pos, old.blank(pos)));
    Some(())
}

fn move_to_door(maze: &mut Maze, from: Pos) -> Option<()> {
    let marker = maze.get(from);
    maze.set(from, maze.blank(from));
    maze.set(nearest_door(maze, from)?, marker);
    Some(())
}

/// The nearest border square where a marker breaks no rule, or else only `reachable`.
fn nearest_door(maze: &Maze, near: Pos) -> Option<Pos> {
    let distances = maze.markers().next().map(|(other, _)| Solver::new().distances(maze, other));
    let doors =
        maze.border().filter_map(|pos| Some((pos, pos.step(maze.side_of(pos)?.opposite()))));
    let is_clear = |&(pos, _): &(Pos, Pos)| {
        !maze.get(pos).is_marker()
            && Direction::ALL.iter().all(|&way| !maze.get(pos.step(way)).is_marker())
    };
    let is_cut_off = |inside: Pos| match &distances {
        Some(distances) => distances[maze.index(inside)] == 0,
        None => !maze.is_open(inside),
    };
    let best = doors
        .filter(is_clear)
        .min_by_key(|&(pos, inside)| (is_cut_off(inside), pos.distance(near)));
    best.map(|(pos, _)| pos)
}
