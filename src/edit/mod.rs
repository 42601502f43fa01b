//! The open document, its history and the tools that change it. Nothing here knows egui.

mod editor;
pub mod examples;
mod paint;
mod patch;
mod resize;
#[cfg(test)]
mod tests;
mod tools;

pub use editor::{Editor, Stamp};
pub use paint::{Paint, Spot};
pub use patch::Patch;
pub use resize::{Anchor, resized};
pub use tools::{Pointer, Tool, Toolbox};
