//! What the window needs of the system: threads, and dialogs for files.

mod chooser;
mod job;
mod latest;

pub use chooser::{Choice, choose_path};
pub use job::Job;
pub use latest::Latest;
