//! A shortest route that covers a picture, after Okamoto and Uehara, "How to make a picturesque maze" (2009).
//!
//! Each pixel is a block of two by two cells, with a ring of corridor. Splicing the rings along a spanning
//! tree gives one tour of every cell. The paper cuts that tour open, which puts S beside E. Here the rings
//! are spliced into a spine that crosses the picture, so that S and E can face each other.

use std::collections::HashMap;

use crate::generate::connect::{Pieces, bridges};
use crate::generate::{Random, Recipe};
use crate::maze::{Area, Direction, Mask, Maze, Pos, Square};

/// A spine can shut a branch of the picture out. After this many, S and E are put side by side, which never does.
const MOST_SPINES: usize = 24;
/// The chance that a line of spliced blocks runs on straight, as the strokes of letters do.
const STRAIGHT_ON: usize = 55;
/// This percentage of the background's passages is closed, to make wrong turns of its tours.
const CUTS: usize = 7;

/// The square in the middle of a block, which is always wall.
fn middle(block: Pos) -> Pos {
    Pos::new(4 * block.row + 2, 4 * block.col + 2)
}

fn draw_ring(maze: &mut Maze, block: Pos) {
    maze.fill(Area::around(middle(block)), Square::Floor);
    maze.set(middle(block), Square::Wall);
}

/// Splices neighbouring blocks wherever that joins two tours. Returns the number of splices.
fn splice_all(maze: &mut Maze, blocks: &Mask, pieces: &mut Pieces, random: &mut Random) -> usize {
    let (mut pairs, area) = (Vec::new(), blocks.area());
    for way in [Direction::East, Direction::South] {
        let mut turns = vec![0; area.width() * area.height()];
        for (index, block) in area.positions().enumerate() {
            let before = block.step(way.opposite());
            let runs_on = area.contains(before) && random.percent(STRAIGHT_ON);
            turns[index] =
                if runs_on { turns[before.row * area.width() + before.col] } else { random.seed() };
            if blocks.has(block) && blocks.has(block.step(way)) {
                pairs.push((turns[index], block, way));
            }
        }
    }
    pairs.sort_by_key(|&(turn, ..)| turn);
    let mut splices = 0;
    for (_, block, way) in pairs {
        let facing = [middle(block).step(way), middle(block.step(way)).step(way.opposite())];
        if facing.iter().all(|&side| maze.is_open(side)) && pieces.join(block, block.step(way)) {
            facing.into_iter().for_each(|side| maze.set(side, Square::Wall));
            for turn in [1, 3] {
                maze.set(facing[0].step(way).step(way.turned(turn)), Square::Floor);
            }
            splices += 1;
        }
    }
    splices
}

/// Solid wall but for a route from S to E over `picture`. It is `None` if the picture is blank.
pub fn route(recipe: Recipe, picture: &Mask, random: &mut Random) -> Option<Maze> {
    let mut blocks = picture.clone();
    for block in bridges(picture, picture.positions().next()?, |_| Some(1)) {
        blocks.set(block, true);
    }
    let is_free_to_turn = recipe.start_side.is_none() && recipe.exit_side.is_none();
    for attempt in 0..MOST_SPINES {
        let is_turned = is_free_to_turn && attempt >= MOST_SPINES / 2;
        let sides = recipe.sides(if is_turned { Direction::North } else { Direction::West });
        let ends = [outermost(&blocks, sides[0], random)?, outermost(&blocks, sides[1], random)?];
        let maze =
            along_spine(recipe, picture, &blocks, &spine(&blocks, ends, random), sides, random);
        if maze.is_some() {
            return maze;
        }
    }
    let [side, _] = recipe.sides(Direction::South);
    along_spine(recipe, picture, &blocks, &[outermost(&blocks, side, random)?], [side; 2], random)
}

/// One of the blocks that are nearest to a side.
fn outermost(blocks: &Mask, side: Direction, random: &mut Random) -> Option<Pos> {
    let (down, right) = side.offset();
    let reach = |block: &Pos| block.row as isize * down + block.col as isize * right;
    let farthest = blocks.positions().map(|block| reach(&block)).max()?;
    random.pick(&Vec::from_iter(blocks.positions().filter(|block| reach(block) == farthest)))
}

/// A shortest way over the blocks, from the first end to the second.
fn spine(blocks: &Mask, [first, last]: [Pos; 2], random: &mut Random) -> Vec<Pos> {
    let area = blocks.area();
    let mut order = vec![usize::MAX; area.width() * area.height()];
    for (number, block) in blocks.clone().take_joined([last]).into_iter().enumerate() {
        order[block.row * area.width() + block.col] = number;
    }
    let number = |block: Pos| order[block.row * area.width() + block.col];
    let nearer = |&block: &Pos| {
        let around = Direction::ALL.into_iter().map(|way| block.step(way));
        random.pick(&Vec::from_iter(
            around.filter(|&next| blocks.has(next) && number(next) < number(block)),
        ))
    };
    std::iter::successors(Some(first), nearer).collect()
}

/// The route that comes in on one side, covers each block of `spine` in turn, and leaves on the other.
/// It is `None` if some other block cannot be spliced in.
fn along_spine(
    recipe: Recipe,
    picture: &Mask,
    blocks: &Mask,
    spine: &[Pos],
    [start, exit]: [Direction; 2],
    random: &mut Random,
) -> Option<Maze> {
    let mut maze = Maze::filled(recipe.width, recipe.height, Square::Wall);
    blocks.positions().for_each(|block| draw_ring(&mut maze, block));
    let mut pieces = Pieces::apart(blocks.area().width(), blocks.area().height());
    let mut branches = Branches::off(spine, blocks);
    let mut cell = middle(spine[0]).step(start).step(start.turned(random.one_of([1, 3])));
    lead_out(&mut maze, cell, start, Square::Start);
    for (index, &block) in spine.iter().enumerate() {
        let next = spine.get(index + 1);
        let onward =
            Direction::ALL.into_iter().find(|&way| Some(&block.step(way)) == next).unwrap_or(exit);
        // The ring is cut between the cell that the route enters and a neighbour of it, where the route leaves.
        let side = Area::spanning(
            middle(block).step(onward).step(onward.turned(1)),
            middle(block).step(onward).step(onward.turned(3)),
        );
        let cut =
            Direction::ALL.into_iter().find(|&way| side.contains(cell.step(way).step(way)))?;
        let mut end = cell.step(cut).step(cut);
        let cut_side =
            Direction::ALL.into_iter().find(|&way| middle(block).step(way) == cell.step(cut))?;
        let is_bridge = !picture.has(block)
            && Direction::ALL.iter().filter(|&&way| blocks.has(block.step(way))).count() <= 2;
        if is_bridge || branches.is_last_chance(block.step(cut_side), index) {
            // A bridge is crossed in one thin stroke. A branch needs this side, so there the route gives up a cell.
            maze.fill(Area::around(middle(block)), Square::Wall);
            maze.fill(Area::spanning(cell, end), Square::Floor);
            if !is_bridge {
                let corner =
                    std::mem::replace(&mut end, middle(block).step(cut).step(cut_side.opposite()));
                maze.fill(Area::spanning(corner, end), Square::Floor);
            }
        } else {
            maze.set(cell.step(cut), Square::Wall);
        }
        for way in Direction::ALL.into_iter().filter(|&way| maze.is_open(middle(block).step(way))) {
            branches.serve(block.step(way));
        }
        cell = end;
        match next {
            Some(&next) => {
                pieces.join(block, next);
                maze.set(cell.step(onward), Square::Floor);
                cell = cell.step(onward).step(onward);
            }
            None => lead_out(&mut maze, cell, exit, Square::Exit),
        }
    }
    let splices = splice_all(&mut maze, blocks, &mut pieces, random);
    (spine.len() + splices == blocks.count()).then_some(maze)
}

/// The groups of blocks that hang from a spine. Each needs one side of a spine's ring to be spliced into.
struct Branches {
    /// The number of each block's group.
    groups: HashMap<Pos, usize>,
    /// For each group that has no such side yet, the index of the last block of the spine that it touches.
    last_chances: HashMap<usize, usize>,
}

impl Branches {
    fn off(spine: &[Pos], blocks: &Mask) -> Self {
        let (mut others, mut groups, mut last_chances) =
            (blocks.clone(), HashMap::new(), HashMap::new());
        spine.iter().for_each(|&block| others.set(block, false));
        for (number, group) in others.parts().into_iter().enumerate() {
            groups.extend(group.into_iter().map(|block| (block, number)));
        }
        for (index, block) in spine.iter().enumerate() {
            let touched = Direction::ALL.iter().filter_map(|&way| groups.get(&block.step(way)));
            last_chances.extend(touched.map(|&group| (group, index)));
        }
        Self { groups, last_chances }
    }

    fn is_last_chance(&self, block: Pos, index: usize) -> bool {
        self.groups.get(&block).and_then(|group| self.last_chances.get(group)) == Some(&index)
    }

    fn serve(&mut self, block: Pos) {
        if let Some(group) = self.groups.get(&block) {
            self.last_chances.remove(group);
        }
    }
}

/// Opens a straight way from `cell` to the border, and puts `marker` there.
pub fn lead_out(maze: &mut Maze, cell: Pos, side: Direction, marker: Square) {
    let mut pos = cell.step(side);
    while !maze.is_border(pos) {
        maze.set(pos, Square::Floor);
        pos = pos.step(side);
    }
    maze.set(pos, marker);
}

/// A pattern for the squares around a route. It is made of tours too, so that the picture does not show by its texture.
pub fn camouflage(route: &Maze, random: &mut Random) -> Maze {
    let area = Area::of_size(route.width().div_ceil(4), route.height().div_ceil(4));
    let is_clear = |block| {
        Area::around(middle(block)).positions().filter(|&pos| route.is_open(pos)).count() < 6
    };
    let blocks = Mask::of(area, is_clear);
    let mut pattern = Maze::filled(route.width(), route.height(), Square::Wall);
    blocks.positions().for_each(|block| draw_ring(&mut pattern, block));
    splice_all(&mut pattern, &blocks, &mut Pieces::apart(area.width(), area.height()), random);
    for pos in route.area().positions().filter(|_| random.percent(CUTS)) {
        pattern.set(pos, Square::Wall);
    }
    pattern
}
