//! The bars and panels around the canvas.

mod maze_list;
mod maze_row;
mod playback_bar;

mod solve_panel;
mod status_bar;
mod tool_bar;

pub use maze_list::MazeList;
pub use playback_bar::{playback_bar, presentation_bar, queue};
pub use solve_panel::{MazeWords, flip_counts, solve_panel};
pub use status_bar::status_bar;
pub use tool_bar::tool_bar;
