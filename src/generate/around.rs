//! Generating within a maze that exists.

use super::connect::join_floor;
use super::{Random, Recipe};
use crate::generate::Impossible;
use crate::maze::{Area, Maze, Pos, Square};
use crate::solve::{Solver, mended, mended_but_for_reach};

/// What stays of the old maze, besides its border, S and E.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Outside(Area),
    /// Whichever of wall and floor is scarcer, with what it encloses and a margin that sets it off.
    Drawing,
}

/// `old` with the rest filled in `recipe`'s style. The recipe's size and sides are not used.
pub fn generate_in(old: &Maze, keep: Keep, recipe: Recipe, seed: u64) -> Result<Maze, Impossible> {
    super::recipe::check_size(old.width(), old.height())?;
    let base = mended_but_for_reach(old);
    let area = match keep {
        Keep::Outside(area) => area.intersection(base.inside()),
        Keep::Drawing => base.inside(),
    };
    if area.is_empty() {
        return Err(Impossible::NothingSelected);
    }
    let fresh = Recipe { width: area.width() + 2, height: area.height() + 2, ..recipe }
        .walls(&mut Random::new(seed));
    let drawing = (keep == Keep::Drawing).then(|| Drawing::of(&base));

    let mut maze = base.clone();
    for pos in area
        .positions()
        .filter(|&pos| !drawing.as_ref().is_some_and(|drawing| drawing.is_near(pos)))
    {
        maze.set(pos, fresh.get(Pos::new(pos.row - area.top + 1, pos.col - area.left + 1)));
    }
    join_floor(&mut maze, |pos| {
        area.contains(pos) && !drawing.as_ref().is_some_and(|drawing| drawing.covers(pos))
    });
    // What is kept may itself part S from E. The rules come first.
    Ok(mended(&maze))
}

struct Drawing<'a> {
    maze: &'a Maze,
    covered: Vec<bool>,
}

impl<'a> Drawing<'a> {
    fn of(maze: &'a Maze) -> Self {
        let inside = maze.inside();
        let is_carved = 2 * inside.positions().filter(|&pos| maze.is_open(pos)).count()
            < inside.width() * inside.height();
        let mut covered: Vec<_> =
            maze.squares().iter().map(|&square| (square == Square::Wall) != is_carved).collect();
        maze.border().for_each(|pos| covered[maze.index(pos)] = false);
        if !is_carved {
            let reached: Vec<_> =
                maze.markers().map(|(pos, _)| Solver::new().distances(maze, pos)).collect();
            for index in inside.positions().map(|pos| maze.index(pos)) {
                covered[index] |= reached.iter().all(|distances| distances[index] == 0);
            }
        }
        Self { maze, covered }
    }

    fn covers(&self, pos: Pos) -> bool {
        self.covered[self.maze.index(pos)]
    }

    fn is_near(&self, pos: Pos) -> bool {
        Area::spanning(pos.shifted(-1, -1), pos.shifted(1, 1))
            .positions()
            .any(|pos| self.covers(pos))
    }
}
