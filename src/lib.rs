//! Mazes for POJ 3083, "Children of the Candy Corn": the grid, the solver and the file formats.
//!
//! These three modules are the whole library. The editor and the commands are private.

// Some of the code serves only the window. Some serves only the commands and the judging of
// programs and classes, which are not built for a browser.
#![cfg_attr(any(not(feature = "gui"), target_family = "wasm"), allow(dead_code, unused_imports))]
#![cfg_attr(not(test), warn(clippy::unwrap_used, clippy::expect_used))]

pub mod format;
pub mod maze;
pub mod solve;

#[cfg(not(target_family = "wasm"))]
mod class;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod debugging;
mod disk;
mod edit;
#[cfg(test)]
mod fixtures;
mod generate;
#[cfg(feature = "gui")]
mod gui;
mod language;
mod marking;
mod package;
mod parallel;
mod picture;
#[cfg(not(target_family = "wasm"))]
mod sandbox;
#[cfg(not(target_family = "wasm"))]
mod syntax;
#[cfg(not(target_family = "wasm"))]
mod testing;
mod text;
#[cfg(not(target_family = "wasm"))]
mod toolchain;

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

/// The editor as a web page, for its own `main`.
#[cfg(all(target_family = "wasm", feature = "gui"))]
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    gui::run();
    std::process::ExitCode::SUCCESS
}
