//! Building and running programs that cannot be trusted. Nothing here knows about mazes.

mod build;
#[cfg(unix)]
mod errno;
mod limits;
#[cfg(target_os = "linux")]
mod linux;
mod process;
mod program;
mod source;
mod source_language;
mod task;
mod toolchain;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use build::{Built, Complaint, Variant, build};
pub use limits::{Crash, Ending, Limits};
pub use process::Run;
pub use program::{BuiltWith, Program};
pub use source::Submission;
pub use source_language::SourceLanguage;
pub use task::Task;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

use crate::language::{Message, message};

/// What a user must be told before running someone else's code here, if anything.
pub fn confinement_warning() -> Option<Message> {
    #[cfg(target_os = "linux")]
    if linux::can_confine() {
        return None;
    }
    Some(message!("run-unconfined"))
}
