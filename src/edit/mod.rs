//! The open document, its history and the tools that change it. Nothing here knows egui.

mod brush;
mod editor;
pub mod examples;
pub mod making;
mod many;
mod paint;
mod patch;
mod resize;
mod selection;
#[cfg(test)]
mod tests;
mod tools;

pub use brush::{Brush, Tool};
pub use editor::{Editor, Stamp};
pub use many::{Choosing, Scope, SortKey, sorted_order};
pub use paint::Paint;
pub use patch::Patch;
pub use resize::Anchor;
pub use selection::Selection;
pub use tools::{Pointer, Toolbox};
