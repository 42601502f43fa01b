//! Mazes in which a picture appears when they are solved.
//!
//! A route is laid first, and wrong turns are grown on all the squares that it leaves.

mod contour;
mod tour;

use super::ground::Ground;
use super::{Growing, Grown, Random, Style};
use crate::language::{Message, message};
use crate::maze::{Drawing, Mask, Size};
use crate::solve::{RouteKind, Solver};

/// A smaller maze has no room for a picture and a way to it.
const SMALLEST_SIDE: usize = 9;

/// The pixels that a maze of this size has for a picture: one for four squares a side in the
/// shortest route, and one for two in a hand's walk.
pub fn hidden_pixels(maze: Size, kind: RouteKind) -> Size {
    let squares = if kind == RouteKind::Shortest { 4 } else { 2 };
    Size { width: (maze.width - 1) / squares, height: (maze.height - 1) / squares }
}

impl Growing {
    /// A maze whose route of this kind covers `picture`, which has the size that [`hidden_pixels`]
    /// gives. The route's squares are its drawing.
    pub fn hiding(self, picture: &Mask, kind: RouteKind) -> Result<Grown, Message> {
        let (recipe, mut random) = (self.recipe, Random::new(self.seed));
        let size = Size { width: recipe.width, height: recipe.height };
        let laid = match kind {
            _ if size.width.min(size.height) < SMALLEST_SIDE => None,
            RouteKind::Shortest => tour::route(recipe, picture, &mut random),
            hand => contour::route(recipe, picture, hand, &mut random),
        };
        let maze = laid.ok_or(message!("motif-no-room", size))?;
        let area = maze.area();
        let free = Mask::of(area, |pos| maze.inside().contains(pos) && !maze.is_open(pos));
        let pattern = if recipe.style == Style::Backtracker {
            tour::camouflage(&maze, &mut random)
        } else {
            recipe.pattern(area, &mut random)
        };
        let mut ground = Ground { maze, free };
        ground.grow(Some(&pattern), &mut random);

        let mut walked = Mask::empty(area);
        for route in Solver::new().routes(&ground.maze).iter().map(|routes| &routes[kind as usize])
        {
            route.steps().for_each(|step| walked.set(step.pos, true));
        }
        walked.positions().for_each(|pos| ground.free.set(pos, false));
        let maze = self.finish_around(ground, &walked, &mut random);
        Ok(Grown { drawing: Drawing::of(maze.inside(), |pos| walked.has(pos)), maze })
    }
}
