//! Finding the grid of colours in a picture.

mod comparing;
mod finding;
mod ink;
mod lattice;
mod pixels;
mod squares;
mod svg_cost;

pub use finding::{find_grid, likely_frame};
pub use pixels::{Pixels, is_picture, is_svg, unread_form};
