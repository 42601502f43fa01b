//! Mazes for POJ 3083, "Children of the Candy Corn": the grid, the solver and the file formats.
//!
//! These three modules are the whole library. The editor and the commands are private.

// The document, its tools and parts of the core serve only the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
#![cfg_attr(not(test), warn(clippy::unwrap_used, clippy::expect_used))]

pub mod format;
pub mod maze;
pub mod solve;

mod class;
mod cli;
mod disk;
mod edit;
mod generate;
#[cfg(feature = "gui")]
mod gui;
mod marking;
mod parallel;
mod program;

mod language;
mod package;
mod picture;
mod runner;
#[cfg(test)]
mod testing;

/// For this repository's benchmarks and fuzzers. Nothing here is promised to stay.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

/// The `cornmaze` program, for its own `main`.
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
