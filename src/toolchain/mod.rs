//! Finding compilers, and building what a student handed in. Nothing here knows about mazes.

mod build;
mod compiler;
mod dialect;
mod installations;
mod program;
mod source;
mod submission;

pub use build::{
    BuildMode, Built, Complaint, Doubted, SharedBuilds, build, file_stamp, prove, prove_once,
    toolchain_stamp, windows_headers,
};
pub use dialect::Dialect;
pub use installations::choose_compiler_folder;
pub use program::{BuiltProgram, BuiltWith};
#[cfg(feature = "gui")]
pub use source::as_utf8;
pub use source::is_header;
pub use submission::{Submission, is_executable};
