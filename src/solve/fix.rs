//! The smallest natural change that mends each rule, and the search through walls that it needs.

use std::collections::VecDeque;

use super::{Markers, Rule, Solver};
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
    use Rule::{Apart, ClosedBorder, NotCorner, OnBorder, OneExit, OneStart};

    let (mut maze, mut solver) = (maze.clone(), Solver::new());
    let mut broken = solver.inspect(&maze).breaches;
    for rule in [OneStart, OneExit, OnBorder, NotCorner, ClosedBorder, Apart] {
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
    let cost = |&(pos, inside): &(Pos, Pos)| (is_cut_off(inside), pos.distance(near));
    doors.filter(is_clear).min_by_key(cost).map(|(pos, _)| pos)
}

/// A search that may go through walls inside the border, and meets squares in order of how many it needs.
pub struct Tunnels<'a> {
    maze: &'a Maze,
    origin: Pos,
    /// A square costs the same from every side, so the first way found to it is the cheapest.
    entered: Vec<Option<Direction>>,
    queue: VecDeque<u32>,
}

impl<'a> Tunnels<'a> {
    pub fn new(maze: &'a Maze, origin: Pos) -> Self {
        let queue = [maze.index(origin) as u32].into();
        Self { maze, origin, entered: vec![None; maze.squares().len()], queue }
    }

    pub fn next(&mut self, may_open: impl Fn(Pos) -> bool) -> Option<Pos> {
        let (maze, pos) = (self.maze, self.maze.pos(self.queue.pop_front()? as usize));
        for way in Direction::ALL {
            let next = pos.step(way);
            let is_new = maze.contains(next) && self.entered[maze.index(next)].is_none();
            if !is_new || next == self.origin {
                continue;
            }
            if maze.is_open(next) {
                self.queue.push_front(maze.index(next) as u32);
            } else if maze.inside().contains(next) && may_open(next) {
                self.queue.push_back(maze.index(next) as u32);
            } else {
                continue;
            }
            self.entered[maze.index(next)] = Some(way);
        }
        Some(pos)
    }

    /// The way from a square that was met back to the origin.
    pub fn back_from(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let back =
            |&pos: &Pos| self.entered[self.maze.index(pos)].map(|way| pos.step(way.opposite()));
        std::iter::successors(Some(pos), back)
    }
}

/// The fewest walls that part `from` and `to`.
pub fn fewest_walls(maze: &Maze, from: Pos, to: Pos) -> Option<Vec<Pos>> {
    let mut tunnels = Tunnels::new(maze, from);
    while tunnels.next(|_| true)? != to {}
    Some(tunnels.back_from(to).filter(|&pos| !maze.is_open(pos)).collect())
}
