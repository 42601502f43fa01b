//! The bars and panels around the canvas.

mod figures;
mod maze_list;
mod maze_row;
mod maze_words;
mod playback_bar;

mod solve_panel;
mod status_bar;
mod tool_bar;

pub use figures::flip_counts;
pub use maze_list::MazeList;
pub use maze_words::MazeWords;
pub use playback_bar::{playback_bar, presentation_bar, queue};
pub use solve_panel::solve_panel;
pub use status_bar::status_bar;
pub use tool_bar::tool_bar;
