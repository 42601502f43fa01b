//! Routes as faulty programs and hurried students find them. The right ones come from the solver.

use std::collections::{HashMap, VecDeque};

use crate::maze::{Direction, Maze, Pos, Spot};
use crate::solve::first_heading;

pub type Trail = Vec<Spot>;

/// The first way that a depth-first search finds, trying directions in `order`.
pub fn depth_first(maze: &Maze, start: Pos, exit: Pos, order: [Direction; 4]) -> Option<Trail> {
    let (mut stack, mut is_seen) = (vec![start], vec![false; maze.squares().len()]);
    loop {
        let here = *stack.last()?;
        if here == exit {
            return Some(stack.into_iter().map(Spot::from).collect());
        }
        is_seen[maze.index(here)] = true;
        match order
            .map(|way| here.step(way))
            .into_iter()
            .find(|&next| maze.is_open(next) && !is_seen[maze.index(next)])
        {
            Some(next) => stack.push(next),
            None => _ = stack.pop(),
        }
    }
}

/// A breadth-first search that takes the newest square from its queue instead of the oldest.
pub fn stack_for_queue(maze: &Maze, start: Pos, exit: Pos, order: [Direction; 4]) -> Option<Trail> {
    let (mut came_from, mut stack) = (vec![None; maze.squares().len()], vec![start]);
    while came_from[maze.index(exit)].is_none() {
        let here = stack.pop()?;
        for next in order.map(|way| here.step(way)) {
            if next != start && maze.is_open(next) && came_from[maze.index(next)].is_none() {
                came_from[maze.index(next)] = Some(here);
                stack.push(next);
            }
        }
    }
    Some(traced_back(maze, exit, &came_from))
}

pub fn with_diagonals(maze: &Maze, start: Pos, exit: Pos) -> Option<Trail> {
    let mut came_from = vec![None; maze.squares().len()];
    let mut queue = VecDeque::from([start]);
    while came_from[maze.index(exit)].is_none() {
        let here = queue.pop_front()?;
        for (down, right) in [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)]
        {
            let next = here.shifted(down, right);
            if next != start && maze.is_open(next) && came_from[maze.index(next)].is_none() {
                came_from[maze.index(next)] = Some(here);
                queue.push_back(next);
            }
        }
    }
    Some(traced_back(maze, exit, &came_from))
}

fn traced_back(maze: &Maze, exit: Pos, came_from: &[Option<Pos>]) -> Trail {
    let mut trail: Trail = std::iter::successors(Some(exit), |&pos| came_from[maze.index(pos)])
        .map(Spot::from)
        .collect();
    trail.reverse();
    trail
}

pub fn through_walls(start: Pos, exit: Pos) -> Trail {
    let next = |&Spot { row, col }: &Spot| match (
        (exit.row as isize - row).signum(),
        (exit.col as isize - col).signum(),
    ) {
        (0, 0) => None,
        (0, right) => Some(Spot { row, col: col + right }),
        (down, _) => Some(Spot { row: row + down, col }),
    };
    std::iter::successors(Some(start.into()), next).collect()
}

/// A follower that turns only when it must: ahead, then `turn` quarters clockwise, then the other way.
pub fn ahead_first(maze: &Maze, start: Pos, exit: Pos, turn: usize) -> Option<Trail> {
    let (mut here, mut heading, mut trail) =
        (start, first_heading(maze, start), vec![start.into()]);
    while here != exit {
        heading = [0, turn, turn + 2, 2]
            .map(|q| heading.turned(q))
            .into_iter()
            .find(|&way| maze.is_open(here.step(way)))?;
        here = here.step(heading);
        trail.push(here.into());
        if trail.len() > 4 * maze.squares().len() {
            return None;
        }
    }
    Some(trail)
}

/// What is left when a search takes back each square that it retreats from.
pub fn without_retreats(walk: Trail) -> Trail {
    let (mut trail, mut places) = (Trail::new(), HashMap::new());
    for spot in walk {
        match places.get(&spot) {
            Some(&place) => {
                trail.drain(place + 1..).for_each(|dropped| _ = places.remove(&dropped))
            }
            None => {
                places.insert(spot, trail.len());
                trail.push(spot);
            }
        }
    }
    trail
}
