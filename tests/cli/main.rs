//! The commands, through the built program. One test binary, because each costs a link.

mod common;
mod convert;
mod making;
mod reading;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod real_window;
