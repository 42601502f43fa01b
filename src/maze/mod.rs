//! The grid and the things that locate a square in it. A [`Maze`] holds any draft, valid or not.

mod area;
mod grid;
mod locks;
mod position;
mod square;
mod transform;

pub(crate) use area::{Area, Size};
pub(crate) use grid::Spot;
pub use grid::{MAX_SIDE, Maze, ShapeError};
pub(crate) use locks::{LockedRun, Locks};
pub use position::{Direction, Pos};
pub use square::Square;
pub(crate) use transform::Transform;
