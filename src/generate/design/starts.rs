//! Mazes for a search to start from, and where their S and E go.

use crate::generate::{Random, Recipe, Style};
use crate::maze::{Direction, Maze, Pos, Square};
use crate::solve::Solver;

/// The number of different snakes, and of thickets, at each size.
pub const VARIANTS: usize = 6;

/// One long corridor between opposite corners: staircases, each joined to the next at alternate ends.
///
/// A wall on every third diagonal leaves two thirds of the floor, the most that can be had without loops.
pub fn snake(width: usize, height: usize, variant: usize) -> Maze {
    let mut maze = Maze::room(width, height);
    let (last_row, last_col) = (height - 3, width - 3);
    for pos in maze.inside().positions() {
        let (row, col) = (pos.row - 1, pos.col - 1);
        let diagonal = row + col + variant % 3;
        let at_upper_end = (diagonal / 3 + variant / 3).is_multiple_of(2);
        let is_joint =
            if at_upper_end { row == 0 || col == last_col } else { col == 0 || row == last_row };
        if diagonal.is_multiple_of(3) && !is_joint {
            maze.set(pos, Square::Wall);
        }
    }
    maze
}

/// A [`snake`] with its small loops cut: nearly the largest tree. The left hand walks almost all of it twice.
pub fn thicket(width: usize, height: usize, variant: usize) -> Maze {
    let snake = snake(width, height, variant);
    let distances = Solver::new().distances(&snake, Pos::new(1, 1));
    let mut order: Vec<_> = snake.inside().positions().filter(|&pos| snake.is_open(pos)).collect();
    order.sort_by_key(|&pos| distances[snake.index(pos)]);
    let mut tree = Maze::filled(width, height, Square::Wall);
    tree.set(Pos::new(1, 1), Square::Floor);
    for pos in order {
        if tree.open_neighbours(pos) == 1 {
            tree.set(pos, Square::Floor);
        }
    }
    tree.set(Pos::new(1, 1).step(Direction::North), Square::Start);
    tree.set(Pos::new(1, 1).step(Direction::West), Square::Exit);
    tree
}

/// A maze of one of many kinds, so that some are near any target.
pub fn any(width: usize, height: usize, random: &mut Random) -> Maze {
    // A smaller pattern in a corner gives smaller counts.
    let (columns, rows, variant) =
        (random.between(3, width), random.between(3, height), random.below(VARIANTS));
    let padded = |part: Maze| Maze::from_fn(width, height, |pos| part.get(pos));
    let made = |style, random: &mut Random| Recipe::new(width, height, style).make(random);
    let maze = match random.below(6) {
        0 => padded(snake(width, rows, variant)),
        1 => with_random_doors(&thicket(width, height, variant), random),
        2 => with_random_doors(&padded(thicket(columns, rows, variant)), random),
        3 => with_random_doors(&made(Style::Backtracker, random), random),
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
