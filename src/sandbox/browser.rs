//! A browser can start no program. The window says so before it gets this far.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::limits::{Ending, RunLimits, Usage};

pub const SHELL: [&str; 2] = ["sh", "-c"];

pub fn usual_path() -> Vec<PathBuf> {
    Vec::new()
}

pub fn hide_window(_: &mut Command) {}

pub fn add_arguments(_: &mut Command, _: &[OsString]) {}

pub fn make_executable(_: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn free_space(_: &Path) -> Option<u64> {
    None
}

pub fn clear_up_on_signal() {}

/// There can be none.
pub enum ProcessTree {}

impl ProcessTree {
    pub fn spawn(_: Command, _: &Path, _: &[PathBuf], _: RunLimits) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn wait(&self, _: Duration) {
        match *self {}
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        match *self {}
    }

    pub fn usage(&self) -> Usage {
        match *self {}
    }

    pub fn end(&mut self) -> io::Result<(Ending, Usage)> {
        match *self {}
    }
}
