//! One drawing of a maze, which the window and the exported pictures share.

pub mod drawing;
mod encode;
mod export;
mod figure;
mod lane;

mod palette;
pub mod raster;
mod sheet;
mod svg;
mod worksheet;

pub use encode::{Fonts, png_of_pixels};
pub use export::{PictureFormat, portable_png, sheet_svg};
pub use lane::{Pattern, Pen, along, draw_route, draw_route_sample};
pub use palette::{Palette, Rgb};
pub use svg::escaped;

/// Inter, under the licence in `assets/fonts/OFL.txt`.
pub const REGULAR_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
