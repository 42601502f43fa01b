//! How hard a maze is for a person with a pencil.
//!
//! Each wrong turn off the shortest route scores by how far it leads astray. Open floor does not count
//! towards that, since a person sees across it.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::{Markers, Solver};
use crate::language::{Fact, Message, message};
use crate::maze::{Direction, Maze, Pos, Square};

/// A wrong turn that leads at least this many squares astray scores this many points.
const TURN_POINTS: [(u32, usize); 4] = [(32, 7), (16, 5), (8, 3), (4, 1)];
/// Levels 2 to 5 begin at these points.
const LEVEL_STARTS: [usize; 4] = [15, 25, 40, 60];
/// A maze that is made for a level aims at these points.
const LEVEL_MIDDLES: [usize; 5] = [9, 19, 31, 48, 75];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty {
    pub points: usize,
    /// The number of wrong turns that score.
    pub wrong_turns: usize,
}

impl Difficulty {
    pub const LEVELS: RangeInclusive<usize> = 1..=5;
    /// The points that a maze for the top level aims at.
    pub const HARDEST_AIM: usize = LEVEL_MIDDLES[4];

    /// It is `None` for a maze with no route.
    pub fn of(maze: &Maze, solver: &mut Solver) -> Option<Self> {
        let (start, exit) = Markers::of(maze).ends()?;
        let route = way_back(maze, &solver.distances(maze, start), exit);
        (!route.is_empty()).then(|| Self::along(maze, &route))
    }

    /// The difficulty of a maze whose shortest route is known.
    pub fn along(maze: &Maze, route: &[Pos]) -> Self {
        // A frame of wall lets a neighbour be found by adding to an index.
        let stride = maze.width() + 2;
        let mut is_open = vec![false; stride * (maze.height() + 2)];
        for (row, squares) in maze.rows().enumerate() {
            for (open, &square) in is_open[(row + 1) * stride + 1..].iter_mut().zip(squares) {
                *open = square != Square::Wall;
            }
        }
        let (mut is_new, mut waiting) = (is_open.clone(), VecDeque::new());
        for pos in route {
            let index = (pos.row + 1) * stride + pos.col + 1;
            is_new[index] = false;
            waiting.push_back((index, None, 0));
        }
        let is_wide = |at: usize| {
            let is_open_towards = |row: usize| {
                is_open[row]
                    && (is_open[at - 1] && is_open[row - 1] || is_open[at + 1] && is_open[row + 1])
            };
            is_open_towards(at - stride) || is_open_towards(at + stride)
        };
        // Each square belongs to the wrong turn that comes to it soonest.
        let mut depths = Vec::<u32>::new();
        while let Some((index, turn, depth)) = waiting.pop_front() {
            for next in [index - stride, index + 1, index + stride, index - 1] {
                if !is_new[next] {
                    continue;
                }
                is_new[next] = false;
                let turn = turn.unwrap_or_else(|| {
                    depths.push(0);
                    depths.len() - 1
                });
                let depth = depth + u32::from(!is_wide(next));
                depths[turn] = depths[turn].max(depth);
                waiting.push_back((next, Some(turn), depth));
            }
        }
        let score = |depth: &u32| Some(TURN_POINTS.iter().find(|(least, _)| depth >= least)?.1);
        let scores = depths.iter().filter_map(score);
        Self { points: scores.clone().sum(), wrong_turns: scores.count() }
    }

    pub fn level(self) -> usize {
        1 + LEVEL_STARTS.iter().filter(|&&start| self.points >= start).count()
    }

    /// The points for the maze at `index` of `count`, in a series that rises evenly through `levels`.
    pub fn aim(levels: &RangeInclusive<usize>, index: usize, count: usize) -> usize {
        let steps = count.saturating_sub(1).max(1);
        let rise = (levels.end() - levels.start()) * index;
        let below = levels.start() - 1 + rise / steps;
        let [low, high] = [below, below + 1].map(|level| LEVEL_MIDDLES[level.min(4)]);
        low + (high - low) * (rise % steps) / steps
    }

    /// The level, and where it comes from.
    pub fn explanation(self) -> Message {
        let Self { points, wrong_turns } = self;
        message!("difficulty-explained", level = self.level(), points, turns = wrong_turns)
    }
}

impl Fact for Difficulty {
    fn message(&self) -> Message {
        message!("difficulty-level", level = self.level())
    }
}

/// A shortest way from `from` to the square that `distances` were measured from. It is empty if there is none.
pub fn way_back(maze: &Maze, distances: &[u32], from: Pos) -> Vec<Pos> {
    let distance = |pos| if maze.contains(pos) { distances[maze.index(pos)] } else { 0 };
    let nearer = |&pos: &Pos| {
        let wanted = Some(distance(pos) - 1).filter(|&wanted| wanted > 0)?;
        Direction::ALL.into_iter().map(|way| pos.step(way)).find(|&next| distance(next) == wanted)
    };
    std::iter::successors(Some(from).filter(|&pos| distance(pos) > 0), nearer).collect()
}

#[test]
fn only_wrong_turns_that_lead_far_down_a_corridor_make_a_maze_hard() {
    use crate::maze::Area;

    let rate = |maze: &Maze| {
        Difficulty::of(maze, &mut Solver::new()).map(|it| (it.points, it.wrong_turns))
    };
    assert_eq!(rate(&Maze::room(40, 40)), Some((0, 0)));
    let mut comb = Maze::filled(13, 50, Square::Wall);
    comb.fill(Area::spanning(Pos::new(1, 1), Pos::new(1, 11)), Square::Floor);
    for (col, depth) in [(1, 3), (3, 4), (5, 15), (7, 16), (9, 45)] {
        comb.fill(Area::spanning(Pos::new(1, col), Pos::new(1 + depth, col)), Square::Floor);
    }
    comb.set(Pos::new(1, 0), Square::Start);
    comb.set(Pos::new(1, 12), Square::Exit);
    assert_eq!(rate(&comb), Some((1 + 3 + 5 + 7, 4)));
    comb.set(Pos::new(1, 2), Square::Wall);
    assert_eq!(rate(&comb), None);
}
