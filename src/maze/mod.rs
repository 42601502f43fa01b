//! The grid and the things that locate a square in it. A [`Maze`] holds any draft, valid or not.

mod area;
mod grid;
mod position;
mod square;
mod transform;

pub(crate) use area::{Area, Locks, Size};
pub(crate) use grid::Spot;
pub use grid::{MAX_SIDE, Maze, ShapeError};
pub use position::{Direction, Pos};
pub use square::Square;
pub(crate) use transform::Transform;
