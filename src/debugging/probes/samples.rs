//! The mazes that probes are made of.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use crate::generate::{Random, Recipe, Style};
use crate::maze::{Direction, Maze, Pos, Square};
use crate::solve::{RouteKind, Solver};

/// These counts are above any side of the mazes, and too short to be two counts run together.
pub const DISTINCT_COUNTS: Range<usize> = 12..100;

/// No two counts of these mazes are the same, so a number tells which maze was answered.
pub static DISTINCT: LazyLock<Vec<Maze>> = LazyLock::new(|| {
    let mut taken = HashSet::new();
    let is_distinct = |maze: &Maze| {
        let counts = HashSet::from(counts_of(maze));
        let is_new = counts.len() == 3
            && counts.is_disjoint(&taken)
            && counts.iter().all(|count| DISTINCT_COUNTS.contains(count));
        if is_new {
            taken.extend(counts);
        }
        is_new
    };
    of_size(11, 9).filter(is_distinct).take(4).collect()
});

/// These mazes are all of one size, so that none leaves a square outside the next.
pub static VARIED: LazyLock<Vec<Maze>> = LazyLock::new(|| of_size(9, 11).take(48).collect());

/// Makes mazes without end, with S and E on every pair of sides in turn.
fn of_size(width: usize, height: usize) -> impl Iterator<Item = Maze> {
    let mut random = Random::new(14);
    (0..).map(move |number: usize| {
        let style = [Style::Kruskal, Style::Scattered, Style::Prim][number % 3];
        let recipe = Recipe {
            loops: 25,
            start_side: Some(Direction::ALL[number % 4]),
            exit_side: Some(Direction::ALL[number / 4 % 4]),
            ..Recipe::new(width, height, style)
        };
        recipe.make(&mut random)
    })
}

pub fn counts_of(maze: &Maze) -> [usize; 3] {
    let counts = Solver::new().counts(maze);
    RouteKind::ALL.map(|kind| counts.get(kind).unwrap_or(0))
}

/// This maze has three open squares in the top left corner, and the rest is wall.
pub fn nearly_solid(width: usize, height: usize) -> Maze {
    Maze::from_fn(width, height, |Pos { row, col }| match (row, col) {
        (0, 1) => Square::Start,
        (1, 1) => Square::Floor,
        (1, 0) => Square::Exit,
        _ => Square::Wall,
    })
}

/// These mazes take one step in and one out, in each direction.
pub fn corridors() -> Vec<Maze> {
    drawn("#S# #.# #E#").turns().collect()
}

/// This maze shares no open square with [`nearly_solid`].
pub fn clear_of_the_corner() -> Maze {
    drawn("######S## ######..# ####....# ####.##.# E.......# #.###.### #########")
}

/// The shortest route has one step to the left. Without it there is a longer one.
pub fn detour() -> Maze {
    drawn("##S###### #...#...# #.#.#.#.# #.#...#.# #.#####.# #.......# #######E#")
}

#[allow(clippy::expect_used, reason = "the rows are constants, and a test reads them")]
fn drawn(rows: &str) -> Maze {
    rows.parse().expect("the rows make a maze")
}

#[test]
fn every_sample_obeys_the_rules() {
    let own = [nearly_solid(3, 3), nearly_solid(9, 5), clear_of_the_corner(), detour()];
    for maze in DISTINCT.iter().chain(&*VARIED).chain(&own) {
        assert_eq!(Solver::new().inspect(maze).breaches, [], "{maze:?}");
    }
}
