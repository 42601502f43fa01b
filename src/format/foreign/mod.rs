//! Other programs' mazes, which can be read but not written. There are two steps, and the user can correct either.
//!
//! `text` and `picture` find a grid of symbols. `roles` then says which symbol is wall, floor, start and exit.
//! Both steps must keep the source's `structure`, or they end in a `question`.

mod conventions;
mod grid;
mod hints;
mod interpretation;
mod picture;
mod question;
mod roles;
mod structure;
mod symbol;
#[cfg(test)]
mod tests;
mod text;

pub use grid::SymbolGrid;
pub use hints::{Hints, Legend};
pub use interpretation::{adopt_doors, interpret};
pub use picture::{Pixels, find_grid, is_picture, is_svg, likely_frame, unread_form};
pub use roles::roles;
pub use symbol::{Symbol, distance};
pub use text::{ForeignClaim, ForeignText, is_judge_file, only_value};
