//! Other programs' mazes. They can be read but not written.

mod characters;
mod dialect;
mod doors;
mod ink;
mod picture;
mod pixels;
mod quoted;
mod table;
mod text;
mod thin_walls;

pub use doors::adopt_doors;
pub use picture::read_picture;
pub use pixels::{Pixels, is_picture};
pub use quoted::read_quoted;
pub use text::read_text;
