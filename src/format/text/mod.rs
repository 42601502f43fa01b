//! Judge text, clean or as people save and paste it.
//!
//! `lexer` sorts lines into numbers, rows and prose; `rows` works out how a block of rows is
//! spaced; `parser` matches sizes to blocks and counts to mazes.

mod lexer;
mod parser;
mod rows;

pub(super) use parser::{check_count, read};
pub(super) use rows::check_filling;
