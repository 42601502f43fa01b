use std::collections::VecDeque;

use crate::maze::{Direction, Maze, Pos};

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
        Self {
            maze,
            origin,
            entered: vec![None; maze.squares().len()],
            queue: [maze.index(origin) as u32].into(),
        }
    }

    pub fn next(&mut self, may_open: impl Fn(Pos) -> bool) -> Option<Pos> {
        let (maze, pos) = (self.maze, self.maze.pos(self.queue.pop_front()? as usize));
        for way in Direction::ALL {
            let next = pos.step(way);
            if !maze.contains(next)
                || next == self.origin
                || self.entered[maze.index(next)].is_some()
            {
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
