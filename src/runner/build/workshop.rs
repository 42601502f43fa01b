//! The scratch folder in which a program is built, and the compiler's runs there.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use crate::runner::process::Launch;
use crate::runner::program::without_folder;
use crate::runner::toolchain::Tool;
use crate::runner::{Ending, Limits, Run, Task, system};

const LIMITS: Limits = Limits {
    time: Duration::from_secs(30),
    memory: 2 << 30,
    output: 1 << 20,
    reserves_freely: true,
};

/// It matters only to C and C++.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Optimised,
    Unoptimised,
    Sanitized,
}

pub fn executable_name() -> String {
    format!("program{}", std::env::consts::EXE_SUFFIX)
}

pub struct Made {
    pub launch: Launch,
    pub recipe: String,
    pub warnings: String,
}

pub struct Workshop<'a> {
    pub place: PathBuf,
    pub task: &'a Task,
    pub source: Vec<u8>,
    pub helpers: Vec<String>,
    /// From the first attempt, which is the one that a student would make.
    pub complaint: Option<String>,
}

pub fn launch(tool: &Tool, arguments: &[&str]) -> Launch {
    let arguments = arguments.iter().map(Into::into).collect();
    Launch {
        program: tool.path.clone(),
        arguments,
        readable: tool.homes.clone(),
        tools: vec![tool.folder()],
        working_folder: None,
    }
}

impl Workshop<'_> {
    /// Writes the source as `name`, never through a link that an earlier attempt left.
    pub fn write_source(&self, name: &str) -> anyhow::Result<()> {
        let _ = fs::remove_file(self.place.join(name));
        Ok(fs::write(self.place.join(name), &self.source)?)
    }

    /// The warnings if it succeeds; otherwise how it ended.
    pub fn compile(
        &mut self,
        tool: &Tool,
        arguments: &[&str],
    ) -> anyhow::Result<Result<String, Ending>> {
        let Run { ending, output, errors, .. } =
            launch(tool, arguments).run(&self.place, "", LIMITS, self.task)?;
        let words = without_folder(&(errors + &output), &self.place);
        if ending == Ending::Exited(0) {
            return Ok(Ok(words));
        }
        self.complaint.get_or_insert(match ending {
            Ending::Exited(_) | Ending::Crashed(_) => words,
            _ => "building it took too much time, memory or space".into(),
        });
        Ok(Err(ending))
    }

    pub fn executable(
        &self,
        tool: &Tool,
        recipe: String,
        warnings: String,
    ) -> anyhow::Result<Option<Made>> {
        let path = self.place.join(executable_name());
        system::make_executable(&path)?;
        Ok(Some(Made { launch: Launch { program: path, ..launch(tool, &[]) }, recipe, warnings }))
    }
}
