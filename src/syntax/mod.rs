//! Source code as tokens, and as the outline that tree-sitter finds in it.

mod code;
mod outline;
mod outlining;
mod questions;
mod rewrite;
mod source;
mod tokens;
mod tree;

pub use code::Code;
pub use outline::{Declared, Outline, Seat, SlotKind, Statement, StatementKind};
pub use rewrite::{Change, Rewrite, changed, rewritten};
pub use source::{Mention, SourceFile, SourceLanguage};
pub use tokens::TokenKind;
