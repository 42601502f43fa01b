//! Finding grids of symbols in text.

mod alphabet;
mod blocks;
mod characters;
mod choice;
mod drawing;
mod literals;
mod maps;
mod notation;
mod table;

pub use alphabet::only_value;
pub use choice::{ForeignClaim, ForeignText, is_judge_file};
