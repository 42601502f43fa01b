//! The grid and the things that locate a square in it. A [`Maze`] holds any draft, valid or not.

mod area;
mod drawing;
mod grid;
mod mask;
mod position;
mod square;
mod transform;

pub(crate) use area::{Area, Size};
pub(crate) use drawing::{Drawing, Run};
pub(crate) use grid::Spot;
pub use grid::{MAX_SIDE, Maze, ShapeError};
pub(crate) use mask::Mask;
pub use position::{Direction, Pos};
pub use square::Square;
pub(crate) use transform::Transform;
