//! The grid and the things that locate a square in it. A [`Maze`] holds any draft, valid or not.

mod area;
mod grid;
mod locks;
mod position;
mod shape_error;
mod size;
mod spot;
mod square;
mod transform;

pub(crate) use area::Area;
pub use grid::Maze;
pub(crate) use locks::Locks;
pub use position::{Direction, Pos};
pub use shape_error::{MAX_SIDE, ShapeError};
pub(crate) use size::Size;
pub(crate) use spot::Spot;
pub use square::Square;
pub(crate) use transform::Transform;
