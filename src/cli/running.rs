//! What `test` and `grade` share.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context as _;

use super::input::{self, Input};
use super::{output, values};
use crate::program::{Options, Tests};
use crate::runner::{Task, confinement_warning};

#[derive(clap::Args)]
pub struct Running {
    /// Use these mazes instead of the built-in and random ones
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Processor time for one run [default: 1 for C, C++ and Rust, 3 otherwise]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    /// Memory for one run
    #[arg(long, value_name = "MB", default_value_t = 256, value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: u32,
    /// The longest side of the random mazes
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u8).range(3..=40))]
    max_side: u8,
}

impl Running {
    pub fn options(&self, without_input: Tests, seed: u64) -> anyhow::Result<Options> {
        anyhow::ensure!(
            self.time_limit != Some(Duration::ZERO),
            "--time-limit must be more than 0"
        );
        let tests = match &self.input {
            Some(path) => {
                Tests::given(&input::read(path)?).with_context(|| Input::name_of(path))?
            }
            None => without_input,
        };
        let (memory_limit, longest_side) =
            (u64::from(self.memory_limit) << 20, self.max_side.into());
        Ok(Options {
            time_limit: self.time_limit,
            memory_limit,
            longest_side,
            ..Options::new(tests, seed)
        })
    }
}

/// Runs other people's programs with a progress bar. Ctrl+C kills them and clears up before we end.
pub fn supervised<T>(work: impl FnOnce(&Task) -> anyhow::Result<T>) -> anyhow::Result<T> {
    confinement_warning().into_iter().for_each(output::warning);
    let task = Arc::new(Task::default());
    let stopper = Arc::clone(&task);
    ctrlc::set_handler(move || stopper.cancel()).context("cannot listen for Ctrl+C")?;
    output::with_progress(|| work(&task), || task.progress())
}
