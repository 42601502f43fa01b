//! The styles. Most grow a tree over a lattice of cells with walls between them. The others lay floor
//! freely and then join it up.

use super::Random;
use super::connect::{Pieces, join_floor};
use crate::maze::{Area, Direction, Maze, Pos, Square};

/// Cells, counted row by row, and the passages opened between them.
pub struct CellLattice {
    columns: usize,
    rows: usize,
    passages: Vec<(u32, u32)>,
}

impl CellLattice {
    fn cells(&self) -> usize {
        self.columns * self.rows
    }

    fn pos(&self, cell: usize) -> Pos {
        Pos::new(cell / self.columns, cell % self.columns)
    }

    fn next(&self, cell: usize, way: Direction) -> Option<usize> {
        let Pos { row, col } = self.pos(cell).step(way);
        (row < self.rows && col < self.columns).then(|| row * self.columns + col)
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |way| self.next(cell, way))
    }

    fn any_neighbour(
        &self,
        cell: usize,
        random: &mut Random,
        fits: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let fitting = || self.neighbours(cell).filter(|&next| fits(next));
        fitting().nth(random.below(fitting().count()))
    }

    fn open(&mut self, from: usize, to: usize) {
        self.passages.push((from as u32, to as u32));
    }
}

/// Where each cell falls along a side. An even side has a square to spare,
/// which thickens one inner wall instead of the border. That line is returned too.
fn places(side: usize, random: &mut Random) -> (Vec<usize>, Option<usize>) {
    let cells = (side - 1) / 2;
    let shifted_from =
        if side.is_multiple_of(2) { random.between(1, cells - 1) } else { usize::MAX };
    let places = (0..cells).map(|cell| 2 * cell + 1 + usize::from(cell >= shifted_from));
    (places.collect(), shifted_from.checked_mul(2))
}

pub fn carve(
    width: usize,
    height: usize,
    grow: fn(&mut CellLattice, &mut Random),
    random: &mut Random,
) -> Maze {
    let (columns, thick_column) = places(width, random);
    let (rows, thick_row) = places(height, random);
    let mut lattice =
        CellLattice { columns: columns.len(), rows: rows.len(), passages: Vec::new() };
    grow(&mut lattice, random);

    let mut maze = Maze::filled(width, height, Square::Wall);
    let square = |cell: u32| {
        Pos::new(rows[cell as usize / columns.len()], columns[cell as usize % columns.len()])
    };
    for (from, to) in lattice.passages.into_iter().chain([(0, 0)]) {
        maze.fill(Area::spanning(square(from), square(to)), Square::Floor);
    }
    // Niches break up the thick lines.
    let beside = |col| rows.iter().map(move |&row| (Pos::new(row, col), Direction::East));
    let below = |row| columns.iter().map(move |&col| (Pos::new(row, col), Direction::South));
    let (down, across) = (thick_column.map(beside), thick_row.map(below));
    for (first, through) in down.into_iter().flatten().chain(across.into_iter().flatten()) {
        let pos = if random.percent(50) { first } else { first.step(through) };
        if !maze.is_border(pos) && maze.open_neighbours(pos) == 1 {
            maze.set(pos, Square::Floor);
        }
    }
    maze
}

pub fn backtracker(lattice: &mut CellLattice, random: &mut Random) {
    let (mut stack, mut is_in) =
        (vec![random.below(lattice.cells())], vec![false; lattice.cells()]);
    while let Some(&cell) = stack.last() {
        is_in[cell] = true;
        match lattice.any_neighbour(cell, random, |next| !is_in[next]) {
            Some(next) => {
                lattice.open(cell, next);
                stack.push(next);
            }
            None => _ = stack.pop(),
        }
    }
}

pub fn prim(lattice: &mut CellLattice, random: &mut Random) {
    let mut frontier = vec![random.below(lattice.cells())];
    let (mut is_in, mut is_seen) = (vec![false; lattice.cells()], vec![false; lattice.cells()]);
    is_seen[frontier[0]] = true;
    while !frontier.is_empty() {
        let cell = frontier.swap_remove(random.below(frontier.len()));
        if let Some(parent) = lattice.any_neighbour(cell, random, |next| is_in[next]) {
            lattice.open(parent, cell);
        }
        is_in[cell] = true;
        let is_new = |&next: &usize| !std::mem::replace(&mut is_seen[next], true);
        frontier.extend(lattice.neighbours(cell).filter(is_new));
    }
}

pub fn kruskal(lattice: &mut CellLattice, random: &mut Random) {
    let mut walls = all_walls(lattice);
    random.shuffle(&mut walls);
    join(lattice, walls);
}

fn all_walls(lattice: &CellLattice) -> Vec<(u32, u32)> {
    let around = |cell| lattice.neighbours(cell).map(move |next| (cell as u32, next as u32));
    (0..lattice.cells()).flat_map(around).filter(|(cell, next)| next > cell).collect()
}

/// Opens, in order, each of `walls` that parts two cells not yet joined.
fn join(lattice: &mut CellLattice, walls: Vec<(u32, u32)>) {
    let mut pieces = Pieces::apart(lattice.columns, lattice.rows);
    for (from, to) in walls {
        if pieces.join(lattice.pos(from as usize), lattice.pos(to as usize)) {
            lattice.passages.push((from, to));
        }
    }
}

pub fn wilson(lattice: &mut CellLattice, random: &mut Random) {
    let (mut is_in, mut onward) = (vec![false; lattice.cells()], vec![0; lattice.cells()]);
    is_in[random.below(lattice.cells())] = true;
    for first in 0..lattice.cells() {
        // Remembering only the last way out of each cell erases the walk's loops.
        let mut cell = first;
        while !is_in[cell] {
            onward[cell] = lattice.next(cell, random.one_of(Direction::ALL)).unwrap_or(cell);
            cell = onward[cell];
        }
        cell = first;
        while !std::mem::replace(&mut is_in[cell], true) {
            lattice.open(cell, onward[cell]);
            cell = onward[cell];
        }
    }
}

pub fn division(lattice: &mut CellLattice, random: &mut Random) {
    let columns = lattice.columns;
    let mut chambers = vec![(0, lattice.columns, lattice.rows)];
    while let Some((corner, width, height)) = chambers.pop() {
        if width > height || (width == height && width > 1 && random.percent(50)) {
            let left = random.between(1, width - 1);
            let gap = corner + random.below(height) * columns + left;
            lattice.open(gap - 1, gap);
            chambers.extend([(corner, left, height), (corner + left, width - left, height)]);
        } else if height > 1 {
            let above = random.between(1, height - 1);
            let gap = corner + above * columns + random.below(width);
            lattice.open(gap - columns, gap);
            let lower = corner + above * columns;
            chambers.extend([(corner, width, above), (lower, width, height - above)]);
        }
    }
}

/// Two arms wind in from opposite corners, and are joined where they stop.
pub fn spiral(lattice: &mut CellLattice, random: &mut Random) {
    let (last, turn) = (lattice.cells() - 1, random.one_of([1, 3]));
    let corner = random.one_of([0, lattice.columns - 1]);
    let heading = match (corner == 0, turn == 1) {
        (true, true) => Direction::East,
        (false, false) => Direction::West,
        _ => Direction::South,
    };
    let mut arms = [(corner, heading), (last - corner, heading.opposite())];
    let (mut is_in, mut walls) = (vec![false; lattice.cells()], Vec::new());
    (is_in[corner], is_in[last - corner]) = (true, true);
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for (cell, heading) in &mut arms {
            let free = |way| Some((lattice.next(*cell, way).filter(|&next| !is_in[next])?, way));
            if let Some((next, way)) = free(*heading).or(free(heading.turned(turn))) {
                walls.push((*cell as u32, next as u32));
                (is_in[next], *cell, *heading, has_grown) = (true, next, way, true);
            }
        }
    }
    let (tip, mut rest) = (lattice.pos(arms[0].0), all_walls(lattice));
    rest.sort_by_key(|&(from, to)| {
        tip.distance(lattice.pos(from as usize)) + tip.distance(lattice.pos(to as usize))
    });
    walls.extend(rest);
    join(lattice, walls);
}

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
