//! Building and running programs that cannot be trusted. Nothing here knows about mazes.

#[cfg(target_family = "wasm")]
mod browser;
mod build;
mod dialect;
#[cfg(unix)]
mod errno;
mod installations;
mod limits;
#[cfg(target_os = "linux")]
mod linux;
mod mention;
mod process;
mod program;
mod repeats;
mod rewrite;
mod scratch;
#[cfg(not(target_family = "wasm"))]
mod signals;
mod source;
mod source_file;
mod source_language;
mod submission;
mod switchboard;
mod syntax;
mod task;
mod toolchain;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(target_family = "wasm")]
use browser as system;
#[cfg(target_family = "wasm")]
pub use browser::clear_up_on_signal;
pub use build::{
    Built, Complaint, Variant, build, file_stamp, prove, prove_once, toolchain_stamp,
    windows_headers,
};
pub use installations::choose_compiler_folder;
pub use limits::{Crash, Ending, Limits};
pub use mention::Mention;
pub use process::Run;
pub use program::{BuiltWith, Program};
pub use rewrite::{Change, Rewrite, rewritten};
pub use scratch::Scratch;
#[cfg(not(target_family = "wasm"))]
pub use signals::{clear_up_on_signal, on_signal};
pub use source_file::SourceFile;
pub use source_language::SourceLanguage;
pub use submission::Submission;
pub use switchboard::{Original, Printed, Setting, Switchboard};
pub use syntax::{Brackets, Code, Declared, Outline, SlotKind, TokenKind};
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
