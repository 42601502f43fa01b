//! Reading source code, as far as is needed without a parser for each language.

mod brackets;
mod code;
mod outline;
mod tokens;

pub use brackets::Brackets;
pub use code::Code;
pub use outline::{Declared, Outline, SlotKind};
pub use tokens::TokenKind;
