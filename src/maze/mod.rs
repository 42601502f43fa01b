//! The grid and the things that locate a square in it. A [`Maze`] holds any draft, valid or not.

mod area;
mod grid;
mod position;
mod spot;
mod transform;

pub(crate) use area::Area;
pub use grid::{MAX_SIDE, Maze, ShapeError, Square};
pub use position::{Direction, Pos};
pub(crate) use spot::Spot;
pub(crate) use transform::Transform;
