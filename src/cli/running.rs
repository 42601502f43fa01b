//! What `test` and `grade` share.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Once};
use std::time::Duration;

use super::input;
use super::{output, values};
use crate::disk::file::is_standard_stream;
use crate::language::{Message, message};
use crate::sandbox::{Task, on_signal};
use crate::testing::{MOST_MAZES_CHOICES, Options, Tests, USUAL_MOST_MAZES};

#[derive(clap::Args)]
pub struct RunArguments {
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", default_value_t = 256, value_parser = values::number(1..=u32::MAX))]
    memory_limit: u32,
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = values::number(3..=40_u8))]
    max_side: u8,
    #[arg(long, value_name = "N", default_value_t = USUAL_MOST_MAZES, value_parser = values::number(MOST_MAZES_CHOICES))]
    max_mazes: usize,
}

impl RunArguments {
    /// Returns the file that is read, unless it is standard input.
    pub fn input_file(&self) -> Option<&Path> {
        self.input.as_deref().filter(|path| !is_standard_stream(path))
    }

    pub fn options(
        &self,
        without_input: Tests,
        seed: u64,
        hint_time: Duration,
    ) -> Result<Options, Message> {
        let tests = match &self.input {
            Some(path) => {
                Tests::given(&input::read(path)?).map_err(|cause| input::about(path, cause))?
            }
            None => without_input,
        };
        self.options_for(tests, seed, hint_time)
    }

    /// Returns the options for `tests`, without reading the input file.
    pub fn options_for(
        &self,
        tests: Tests,
        seed: u64,
        hint_time: Duration,
    ) -> Result<Options, Message> {
        if self.time_limit == Some(Duration::ZERO) {
            return Err(message!("cli-zero-time-limit"));
        }
        let (memory_limit, longest_side) =
            (u64::from(self.memory_limit) << 20, self.max_side.into());
        Ok(Options {
            time_limit: self.time_limit,
            memory_limit,
            longest_side,
            most_mazes: self.max_mazes,
            hint_time,
            ..Options::new(tests, seed)
        })
    }
}

/// Returns the task for running other people's programs. Ctrl+C cancels it, which kills them and
/// clears up before we end. A process has only one.
pub fn supervised_task() -> Result<Arc<Task>, Message> {
    let task = Arc::new(Task::default());
    let stopper = Arc::clone(&task);
    on_signal(move || stopper.cancel())?;
    Ok(task)
}

/// Does `work` while a terminal shows how far `task` has got. It warns once if that ran a program unconfined.
pub fn with_bar<T>(task: &Task, work: impl FnOnce() -> T) -> T {
    static WARNED: Once = Once::new();
    let result = output::with_progress(work, || task.progress());
    if let Some(gap) = task.tolerated_gap() {
        WARNED.call_once(|| output::warning(&gap.reason));
    }
    result
}
