//! The commands, through the built program. One test binary, because each costs a link.

mod assigning;
mod checking;
mod common;
mod convert;
mod evidence;
mod exporting;
#[cfg(target_os = "linux")]
mod guards;
mod hints;
mod homework;
mod importing;
#[cfg(target_os = "linux")]
mod kernel;
mod languages;
mod making;
#[cfg(target_os = "linux")]
mod manual;
mod mistakes;
mod overwriting;
mod programs;
mod reading;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod real_window;
mod results;
mod returning;
mod robustness;
mod scoring;
mod sound;
mod suspects;
#[cfg(target_os = "linux")]
mod toolchains;
#[path = "../programs/unpacked.rs"]
mod unpacked;
mod walks;
#[cfg(target_os = "linux")]
mod watching;
