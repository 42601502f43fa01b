//! The styles that lay floor freely and then join it up.

use super::Random;
use super::connect::join_floor;
use crate::maze::{Area, Direction, Maze, Pos, Square};

fn noise(width: usize, height: usize, walls: usize, random: &mut Random) -> Maze {
    let inside = Area { top: 1, left: 1, bottom: height - 1, right: width - 1 };
    let is_floor = |pos, random: &mut Random| inside.contains(pos) && !random.percent(walls);
    Maze::from_fn(
        width,
        height,
        |pos| if is_floor(pos, random) { Square::Floor } else { Square::Wall },
    )
}

fn joined(mut maze: Maze) -> Maze {
    join_floor(&mut maze, |_| true);
    maze
}

pub fn scattered(width: usize, height: usize, random: &mut Random) -> Maze {
    joined(noise(width, height, 28, random))
}

/// Noise, smoothed by letting each square follow the majority around it.
pub fn caves(width: usize, height: usize, random: &mut Random) -> Maze {
    let mut maze = noise(width, height, 46, random);
    for _ in 0..3 {
        // The border does not vote, or small caves would close up.
        let inside = maze.inside();
        maze = Maze::from_fn(width, height, |pos| {
            if !inside.contains(pos) {
                return Square::Wall;
            }
            let around =
                Area::spanning(pos.shifted(-1, -1), pos.shifted(1, 1)).intersection(inside);
            let open = around.positions().filter(|&pos| maze.is_open(pos)).count();
            if 2 * open > around.width() * around.height() { Square::Floor } else { Square::Wall }
        });
    }
    joined(maze)
}

/// The inside is split again and again, and each part gets a room.
pub fn rooms(width: usize, height: usize, random: &mut Random) -> Maze {
    let mut maze = Maze::from_fn(width, height, |_| Square::Wall);
    let (mut parts, mut partitions) = (vec![maze.inside()], Vec::new());
    while let Some(part) = parts.pop() {
        let longest = part.width().max(part.height());
        if longest > random.between(6, 10) {
            let cut = random.between(3, longest - 4);
            let (before, after, through) = if part.width() == longest {
                (
                    Area { right: part.left + cut, ..part },
                    Area { left: part.left + cut + 1, ..part },
                    Direction::East,
                )
            } else {
                (
                    Area { bottom: part.top + cut, ..part },
                    Area { top: part.top + cut + 1, ..part },
                    Direction::South,
                )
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
        Area::spanning(first, last).positions().for_each(|pos| maze.set(pos, Square::Floor));
    }
    for (wall, through) in partitions {
        let room = |pos: Pos, way| {
            [pos.step(way), pos.step(way).step(way)].into_iter().find(|&next| maze.is_open(next))
        };
        let passage =
            |pos| Some(Area::spanning(room(pos, through)?, room(pos, through.opposite())?));
        if let Some(passage) =
            random.pick(&wall.positions().filter_map(passage).collect::<Vec<_>>())
        {
            passage.positions().for_each(|pos| maze.set(pos, Square::Floor));
        }
    }
    joined(maze)
}
