//! Starting points for any size. A wall on every third diagonal leaves
//! staircases that cover two thirds of the floor, the most that can be had without loops.

use crate::maze::{Direction, Maze, Pos, Square};
use crate::solve::Solver;

/// The number of different patterns.
pub const VARIANTS: usize = 6;

/// One long corridor between opposite corners: staircases, each joined to the next at alternate ends.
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
