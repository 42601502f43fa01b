//! What a run may use, and how it ends.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::language::facts;

pub const MOST_PROCESSES: usize = 128;
pub const MOST_DISK: u64 = 128 << 20;
/// Judges give deep recursion this much. Each thread gets the same.
pub const STACK: u64 = 64 << 20;

#[derive(Clone, Copy, Debug)]
pub struct RunLimits {
    /// This is processor time, so that a busy machine does not count against a program.
    pub time: Duration,
    pub memory: u64,
    pub output: u64,
    /// Sanitizers reserve far more address space than they use.
    #[cfg_attr(windows, allow(dead_code, reason = "Windows limits only what is committed"))]
    pub reserves_freely: bool,
}

impl RunLimits {
    /// Returns how much a program may set aside besides its stacks, touched or not. The watcher
    /// gives the verdict, on what is really used; this only stops what would outrun it.
    pub(super) fn most_reserved(self) -> u64 {
        self.memory.saturating_mul(2).saturating_add(1 << 30)
    }
}

/// These are the files that a confined program may use, besides the system's own.
#[derive(Clone, Copy)]
pub struct Access<'a> {
    pub writable: &'a Path,
    pub readable: &'a [PathBuf],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    Crashed(Crash),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

facts! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    #[allow(dead_code, reason = "each system has only some of these")]
    pub enum Crash {
        SegmentationFault => "crash-segmentation",
        AccessViolation => "crash-access",
        StackOverflow => "crash-stack",
        DivisionByZero => "crash-division",
        Aborted => "crash-aborted",
        FailedFast => "crash-failed-fast",
        HeapCorruption => "crash-heap",
        IllegalInstruction => "crash-instruction",
        Signal { number: i32 } => "crash-signal",
        TooManyProcesses { most: usize } => "crash-processes",
    }
}

/// This is what a tree of processes is using.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub time: Duration,
    pub memory: u64,
    /// Threads count too.
    pub processes: usize,
}
