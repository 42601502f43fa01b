//! Generating within a maze that exists.

use super::connect::join_floor;
use super::{Impossible, Random, Recipe, motif};
use crate::maze::{Area, Maze, Pos};
use crate::solve::{mended, mended_but_for_reach};

/// What stays of the old maze, besides its border, S and E.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Outside(Area),
    /// The drawing stays, with a margin that sets it off. It is whichever of wall and floor is scarcer.
    Drawing,
}

/// Fills the part of `old` that is not kept, in the style of `recipe`. The recipe's size and sides
/// are not used.
pub fn generate_in(old: &Maze, keep: Keep, recipe: Recipe, seed: u64) -> Result<Maze, Impossible> {
    super::recipe::check_size(old.width(), old.height())?;
    let (base, mut random) = (mended_but_for_reach(old), Random::new(seed));
    let inside = base.inside();
    let area = match keep {
        Keep::Outside(area) => area.intersection(inside),
        Keep::Drawing => inside,
    };
    if area.is_empty() {
        return Err(Impossible::NothingSelected);
    }
    let is_carved = |pos| inside.contains(pos) && base.is_open(pos);
    let carved = inside.positions().filter(|&pos| is_carved(pos)).count();
    if keep == Keep::Drawing && 2 * carved >= inside.width() * inside.height() {
        return Ok(motif::grow(&base, recipe, &mut random));
    }
    let stays = |pos: Pos| {
        let around = Area::spanning(pos.shifted(-1, -1), pos.shifted(1, 1));
        keep == Keep::Drawing && around.positions().any(is_carved)
    };
    let fresh =
        Recipe { width: area.width() + 2, height: area.height() + 2, ..recipe }.walls(&mut random);
    let mut maze = base.clone();
    for pos in area.positions().filter(|&pos| !stays(pos)) {
        maze.set(pos, fresh.get(Pos::new(pos.row - area.top + 1, pos.col - area.left + 1)));
    }
    join_floor(&mut maze, |pos| area.contains(pos));
    // What is kept may itself part S from E. The rules come first.
    Ok(mended(&maze))
}
