//! The styles that lay floor freely and then join it up.

use super::Random;
use super::connect::join_floor;
use crate::maze::{Area, Direction, Maze, Pos, Square};

/// These percentages of the inside begin as wall.
const SCATTERED_WALLS: usize = 28;
const CAVE_WALLS: usize = 46;
const SMOOTHING_PASSES: usize = 3;

fn noise(width: usize, height: usize, wall_percent: usize, random: &mut Random) -> Maze {
    let mut maze = Maze::filled(width, height, Square::Wall);
    for pos in maze.inside().positions() {
        if !random.percent(wall_percent) {
            maze.set(pos, Square::Floor);
        }
    }
    maze
}

fn joined(mut maze: Maze) -> Maze {
    join_floor(&mut maze, |_| true);
    maze
}

pub fn scattered(width: usize, height: usize, random: &mut Random) -> Maze {
    joined(noise(width, height, SCATTERED_WALLS, random))
}

/// Noise, smoothed by letting each square follow the majority around it.
pub fn caves(width: usize, height: usize, random: &mut Random) -> Maze {
    let mut maze = noise(width, height, CAVE_WALLS, random);
    for _ in 0..SMOOTHING_PASSES {
        // The border does not vote, or small caves would close up.
        let inside = maze.inside();
        maze = Maze::from_fn(width, height, |pos| {
            if !inside.contains(pos) {
                return Square::Wall;
            }
            let around = Area::around(pos).intersection(inside);
            let open = around.positions().filter(|&pos| maze.is_open(pos)).count();
            if 2 * open > around.width() * around.height() { Square::Floor } else { Square::Wall }
        });
    }
    joined(maze)
}

/// The inside is split again and again, and each part gets a room.
pub fn rooms(width: usize, height: usize, random: &mut Random) -> Maze {
    let mut maze = Maze::filled(width, height, Square::Wall);
    let (mut parts, mut partitions) = (vec![maze.inside()], Vec::new());
    while let Some(part) = parts.pop() {
        let longest = part.width().max(part.height());
        if longest > random.between(6, 10) {
            let cut = random.between(3, longest - 4);
            let (mut before, mut after) = (part, part);
            let through = if part.width() == longest {
                (before.right, after.left) = (part.left + cut, part.left + cut + 1);
                Direction::East
            } else {
                (before.bottom, after.top) = (part.top + cut, part.top + cut + 1);
                Direction::South
            };
            let wall = Area::spanning(
                Pos::new(before.bottom - 1, before.right - 1).step(through),
                Pos::new(after.top, after.left).step(through.opposite()),
            );
            partitions.push((wall, through));
            parts.extend([before, after]);
            continue;
        }
        let mut margin = |side: usize| usize::from(side > 3 && random.percent(40));
        let first = Pos::new(part.top + margin(part.height()), part.left + margin(part.width()));
        let last = Pos::new(
            part.bottom - 1 - margin(part.height()),
            part.right - 1 - margin(part.width()),
        );
        maze.fill(Area::spanning(first, last), Square::Floor);
    }
    for (wall, through) in partitions {
        let room = |pos: Pos, way| {
            [pos.step(way), pos.step(way).step(way)].into_iter().find(|&next| maze.is_open(next))
        };
        let passage =
            |pos| Some(Area::spanning(room(pos, through)?, room(pos, through.opposite())?));
        let passages: Vec<_> = wall.positions().filter_map(passage).collect();
        if let Some(passage) = random.pick(&passages) {
            maze.fill(passage, Square::Floor);
        }
    }
    joined(maze)
}
