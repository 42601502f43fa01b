//! Finding grids of symbols in text.

mod alphabet;
mod blocks;
mod characters;
mod choice;
mod drawing;
mod literals;
mod moving_ai;
mod notation;
mod table;
mod tiled;

pub use choice::{ForeignClaim, ForeignText, is_judge_file};
