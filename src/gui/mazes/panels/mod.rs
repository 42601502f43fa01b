//! The bars and panels around the canvas.

mod maze_list;
mod playback_bar;

mod bars;
mod solve_panel;

pub use bars::{status_bar, tool_bar, tracing_bar};
pub use maze_list::MazeList;
pub use playback_bar::{count_buttons, name_bar, playback_bar, presentation_bar, queue};
pub use solve_panel::{MazeWords, flip_counts, solve_panel};
