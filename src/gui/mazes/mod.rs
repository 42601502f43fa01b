//! Working on mazes: drawing, solving and making them, and checking one's own answers.

pub mod analysis;
pub mod answers;
pub mod canvas;
pub mod desk;
pub mod editing;
pub mod make;
pub mod miniature;
pub mod panels;
pub mod quiz;
pub mod side_panel;
pub mod study;
