//! Mazes for POJ 3083, "Children of the Candy Corn": the grid, the solver and the file formats.
//!
//! These three modules are the whole library. The editor and the commands are private.

// The document, its tools and parts of the core serve only the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
#![cfg_attr(not(test), warn(clippy::unwrap_used, clippy::expect_used))]

pub mod format;
pub mod maze;
pub mod solve;

mod edit;
mod generate;
mod language;
mod marking;
mod package;
mod picture;
#[cfg(test)]
mod testing;

// These use files, processes or threads, which a browser does not have.
#[cfg(not(target_family = "wasm"))]
mod class;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(feature = "gui")]
mod gui;
#[cfg(not(target_family = "wasm"))]
mod parallel;
#[cfg(not(target_family = "wasm"))]
mod program;
#[cfg(not(target_family = "wasm"))]
mod runner;

/// For this repository's benchmarks and fuzzers. Nothing here is promised to stay.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

/// The `cornmaze` program, for its own `main`.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
