//! Mazes for a search to start from, and where their S and E go.

use super::stripes::{self, VARIANTS};
use crate::generate::{Random, Recipe, Style};
use crate::maze::{Direction, Maze, Pos, Square};
use crate::solve::Solver;

/// A maze of one of many kinds, so that some are near any target.
pub fn any(width: usize, height: usize, random: &mut Random) -> Maze {
    // A smaller pattern in a corner gives smaller counts.
    let (columns, rows, variant) =
        (random.between(3, width), random.between(3, height), random.below(VARIANTS));
    let padded = |part: Maze| Maze::from_fn(width, height, |pos| part.get(pos));
    let maze = match random.below(6) {
        0 => padded(stripes::snake(width, rows, variant)),
        1 => with_random_doors(&stripes::thicket(width, height, variant), random),
        2 => with_random_doors(&padded(stripes::thicket(columns, rows, variant)), random),
        3 => {
            with_random_doors(&Recipe::new(width, height, Style::Backtracker).make(random), random)
        }
        _ => {
            let recipe = Recipe::new(width, height, random.one_of(Style::ALL));
            Recipe { loops: random.one_of([0, 0, 5, 20]), ..recipe }.make(random)
        }
    };
    if random.percent(30) { corridor(&maze) } else { maze }
}

/// Keeps nothing but the shortest route, so that all three counts are equal.
fn corridor(maze: &Maze) -> Maze {
    let mut bare = Maze::filled(maze.width(), maze.height(), Square::Wall);
    for [.., shortest] in Solver::new().routes(maze).iter() {
        shortest.steps().for_each(|step| bare.set(step.pos, maze.get(step.pos)));
    }
    bare
}

/// The border squares that have floor behind them, clockwise from the top left.
pub fn open_doors(maze: &Maze) -> Vec<Pos> {
    let along = |side: Direction| {
        let mut doors: Vec<_> =
            maze.doors_on(side).filter(|door| maze.is_open(door.step(side.opposite()))).collect();
        if matches!(side, Direction::South | Direction::West) {
            doors.reverse();
        }
        doors
    };
    Direction::ALL.into_iter().flat_map(along).collect()
}

pub fn with_doors(maze: &Maze, start: Pos, exit: Pos) -> Maze {
    let mut changed = maze.clone();
    maze.markers().for_each(|(pos, _)| changed.set(pos, Square::Wall));
    changed.set(start, Square::Start);
    changed.set(exit, Square::Exit);
    changed
}

pub fn with_random_doors(maze: &Maze, random: &mut Random) -> Maze {
    let doors = open_doors(maze);
    match (random.pick(&doors), random.pick(&doors)) {
        (Some(start), Some(exit)) if start.distance(exit) > 1 => with_doors(maze, start, exit),
        _ => maze.clone(),
    }
}
