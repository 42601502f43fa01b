//! One drawing of a maze, which the window and the exported pictures share.

mod animation;
mod artwork;
mod block_letters;
mod book;
pub mod drawing;
mod encode;
mod export;
mod figure;
mod key;
mod lane;
mod logo;
mod motif;
mod palette;
mod paper;
pub mod playback;
pub mod raster;
mod stencil;
mod svg;
#[cfg(any(test, target_family = "wasm"))]
pub mod traced_font;
mod worksheet;

pub use artwork::{Look, WallStyle};
pub use encode::{BOLD_FONT, CHINESE_FONT, Fonts, REGULAR_FONT, Typesetter, png_of_pixels};
pub use export::{PictureFormat, portable_png, sheet_svg};
pub use figure::{Appearance, gives_answer_away};
pub use key::{KeyRow, key_pages};
pub use lane::{Pattern, Pen, draw_route, draw_route_sample};
pub use logo::{Inking, Logo};
pub use motif::{Motif, Placing};
pub use palette::{Palette, Rgb};
pub use paper::{PageSetup, Paper};
pub use svg::Svg;
pub use worksheet::Handout;
