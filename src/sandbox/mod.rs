//! One confined process, on each system. Nothing here knows about mazes or compilers.

#[cfg(unix)]
mod errno;
mod limits;
#[cfg(target_os = "linux")]
mod linux;
mod process;
mod scratch;
mod task;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use limits::{Crash, Ending, RunLimits};
pub use process::{Launch, Run, disk_full, read_start};
pub use scratch::{Scratch, clear_up_on_signal, on_signal};
pub use system::{hide_window, make_executable};
pub use task::Task;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

use crate::language::{Message, message};

/// Returns what a user must be told before running someone else's code here, if anything.
pub fn confinement_warning() -> Option<Message> {
    #[cfg(target_os = "linux")]
    if linux::can_confine() {
        return None;
    }
    Some(message!("run-unconfined"))
}
