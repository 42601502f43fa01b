//! Source code as tokens, brackets and statements, with one parser for every language.

mod code;
mod outline;
mod questions;
mod rewrite;
mod source;
mod tokens;

pub use code::Code;
pub use outline::{Declared, Outline, SlotKind};
pub use rewrite::{Change, Rewrite, changed, rewritten};
pub use source::{Mention, SourceFile, SourceLanguage};
pub use tokens::TokenKind;
