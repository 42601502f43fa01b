//! Building and running programs that cannot be trusted. Nothing here knows about mazes.

mod build;
#[cfg(unix)]
mod errno;
mod language;
mod limits;
#[cfg(target_os = "linux")]
mod linux;
mod process;
mod program;
mod source;
mod task;
mod toolchain;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use build::{Built, Variant, build};
pub use language::Language;
pub use limits::{Ending, Limits};
pub use process::Run;
pub use program::Program;
pub use source::Submission;
pub use task::Task;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

/// What a user must be told before running someone else's code here, if anything.
pub fn confinement_warning() -> Option<&'static str> {
    #[cfg(target_os = "linux")]
    if linux::can_confine() {
        return None;
    }
    Some(
        "programs cannot be confined on this system: they can read and change your files and use \
         the network. Run only code that you trust, or use Linux 6.2 or later with Landlock",
    )
}
