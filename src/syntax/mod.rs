//! Source code as tokens, brackets and statements, with one parser for every language.

mod brackets;
mod code;
mod mention;
mod outline;
mod rewrite;
mod source;
mod tokens;

pub use brackets::Brackets;
pub use code::Code;
pub use mention::Mention;
pub use outline::{Declared, Outline, SlotKind};
pub use rewrite::{Change, Rewrite, changed, rewritten};
pub use source::{SourceFile, SourceLanguage};
pub use tokens::TokenKind;
