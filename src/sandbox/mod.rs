//! One confined process, on each system. Nothing here knows about mazes or compilers.

#[cfg(unix)]
mod errno;
mod limits;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod probe;
mod process;
mod scratch;
mod task;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use limits::{Crash, Ending, RunLimits};
#[cfg(target_os = "linux")]
use linux as kernel;
#[cfg(target_os = "macos")]
use macos as kernel;
pub use probe::system_gap;
pub use process::{KEPT_ERRORS, Launch, Run, disk_full, read_start};
pub use scratch::{Scratch, clear_up_on_signal, on_signal};
pub use system::{hide_window, make_executable};
pub use task::{Gap, Task};
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;
