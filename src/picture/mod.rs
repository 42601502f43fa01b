//! One drawing of a maze, which the window and the exported pictures share.

mod caption;
pub mod drawing;
mod encode;
mod export;
mod figure;
pub mod fonts;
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
