//! Everything that people read, in each language. The words are in `assets/catalogue`.
//!
//! Other modules describe what happened with a [`Fact`] or a [`Message`]. It becomes words only when it is shown.

mod catalogue;
mod macros;
mod message;
#[cfg(test)]
mod tests;

pub use catalogue::Language;
pub(crate) use macros::{facts, message, say};
pub use message::{Audience, Fact, Message, excerpt, printable, without_controls};
