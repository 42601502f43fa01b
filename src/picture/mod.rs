//! One drawing of a maze, which the window and the exported pictures share.

pub mod drawing;
mod lane;
mod palette;
pub mod raster;

pub use lane::{Pen, draw_route};
pub use palette::{Palette, Rgb};

/// Inter, under the licence in `assets/fonts/OFL.txt`.
pub const REGULAR_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
