//! Mazes and settings that the unit tests share.

#[path = "../tests/programs/unpacked.rs"]
mod unpacked;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
pub use unpacked::unpacked_programs;

use crate::maze::{Maze, Square};
use crate::solve::Solver;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3083),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn maze(rows: &str) -> Maze {
    rows.parse().unwrap()
}

/// Any grid at all.
pub fn drafts() -> impl Strategy<Value = Maze> {
    let square = prop_oneof![
        12 => Just(Square::Wall), 24 => Just(Square::Floor),
        1 => Just(Square::Start), 1 => Just(Square::Exit),
    ];
    (1..10_usize, 1..10_usize).prop_flat_map(move |(width, height)| {
        prop::collection::vec(square.clone(), width * height)
            .prop_map(move |squares| Maze::from_squares(width, squares))
    })
}

/// Mazes that obey every rule: a room, with walls added wherever they break none.
pub fn valid_mazes() -> impl Strategy<Value = Maze> {
    let walls = prop::collection::vec(any::<prop::sample::Index>(), 0..120);
    (3..14_usize, 3..14_usize, any::<[prop::sample::Index; 2]>(), walls).prop_filter_map(
        "S and E need room",
        |(width, height, [start, exit], walls)| {
            let mut maze = Maze::room(width, height);
            let doors: Vec<_> = maze.border().filter(|&pos| maze.side_of(pos).is_some()).collect();
            doors.iter().for_each(|&pos| maze.set(pos, Square::Wall));
            maze.set(*start.get(&doors), Square::Start);
            maze.set(*exit.get(&doors), Square::Exit);
            let mut solver = Solver::new();
            let mut is_valid = |maze: &Maze| solver.inspect(maze).breaches.is_empty();
            for wall in walls {
                let mut trial = maze.clone();
                trial.set(maze.pos(wall.index(width * height)), Square::Wall);
                if is_valid(&trial) {
                    maze = trial;
                }
            }
            is_valid(&maze).then_some(maze)
        },
    )
}
