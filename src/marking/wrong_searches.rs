//! Routes as faulty programs and hurried students find them. The right ones come from the solver.

use std::collections::{HashMap, VecDeque};

use crate::maze::{Direction, Maze, Pos, Spot};
use crate::solve::{Markers, first_heading};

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
        let mut neighbours = order.into_iter().map(|way| here.step(way));
        match neighbours.find(|&next| maze.is_open(next) && !is_seen[maze.index(next)]) {
            Some(next) => stack.push(next),
            None => _ = stack.pop(),
        }
    }
}

/// A breadth-first search that takes the newest square from its queue instead of the oldest.
pub fn stack_for_queue(maze: &Maze, start: Pos, exit: Pos, order: [Direction; 4]) -> Option<Trail> {
    search(maze, start, exit, &order.map(Direction::offset), VecDeque::pop_back)
}

/// A breadth-first search that may also move diagonally.
pub fn with_diagonals(maze: &Maze, start: Pos, exit: Pos) -> Option<Trail> {
    let moves = [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];
    search(maze, start, exit, &moves, VecDeque::pop_front)
}

/// Returns the count of a breadth-first search that never steps in one direction.
pub fn shortest_without(maze: &Maze, missing: Direction) -> Option<usize> {
    let (start, exit) = Markers::of(maze).ends()?;
    let moves = [1, 2, 3].map(|quarters| missing.turned(quarters).offset());
    Some(search(maze, start, exit, &moves, VecDeque::pop_front)?.len())
}

/// A search that tries `moves`, as rows down and columns right, from the square that `take` chooses.
fn search(
    maze: &Maze,
    start: Pos,
    exit: Pos,
    moves: &[(isize, isize)],
    take: fn(&mut VecDeque<Pos>) -> Option<Pos>,
) -> Option<Trail> {
    let mut came_from = vec![None; maze.squares().len()];
    let mut waiting = VecDeque::from([start]);
    while came_from[maze.index(exit)].is_none() {
        let here = take(&mut waiting)?;
        for &(down, right) in moves {
            let next = here.shifted(down, right);
            if next != start && maze.is_open(next) && came_from[maze.index(next)].is_none() {
                came_from[maze.index(next)] = Some(here);
                waiting.push_back(next);
            }
        }
    }
    let backwards = std::iter::successors(Some(exit), |&pos| came_from[maze.index(pos)]);
    let mut trail: Trail = backwards.map(Spot::from).collect();
    trail.reverse();
    Some(trail)
}

/// The Manhattan route, which goes up or down first and then across.
pub fn through_walls(start: Pos, exit: Pos) -> Trail {
    let (mut here, exit) = (Spot::from(start), Spot::from(exit));
    let mut trail = vec![here];
    while here != exit {
        if here.row == exit.row {
            here.col += (exit.col - here.col).signum();
        } else {
            here.row += (exit.row - here.row).signum();
        }
        trail.push(here);
    }
    trail
}

/// A follower that turns only when it must: ahead, then `turn` quarters clockwise, then the other way.
pub fn ahead_first(maze: &Maze, start: Pos, exit: Pos, turn: usize) -> Option<Trail> {
    let (mut here, mut heading) = (start, first_heading(maze, start));
    let mut trail = vec![start.into()];
    while here != exit {
        let ways = [0, turn, turn + 2, 2].map(|quarters| heading.turned(quarters));
        heading = ways.into_iter().find(|&way| maze.is_open(here.step(way)))?;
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
