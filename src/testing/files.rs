//! Running a program that names files, in a folder that has them.

use super::judge::{Judge, run_limits};
use crate::format::judge_text;
use crate::language::Message;
use crate::maze::Maze;
use crate::sandbox::{Run, Task};
use crate::toolchain::{BuildMode, Built, BuiltProgram, Submission, build};

const MOST_FILES: usize = 3;

pub struct FileUser {
    /// These are the names as the source writes them.
    pub names: Vec<String>,
    /// The files have these names here.
    local_names: Vec<String>,
    /// If a name is of a folder that is not here, this copy of the program uses the local names.
    copy: Option<BuiltProgram>,
}

impl FileUser {
    /// Returns `None` if the program names no file.
    pub fn of(submission: &Submission, task: &Task) -> Result<Option<Self>, Message> {
        let names = submission.ask(|code| {
            code.files_opened().into_iter().take(MOST_FILES).map(String::from).collect::<Vec<_>>()
        });
        let Some(names) = names.filter(|names| !names.is_empty()) else { return Ok(None) };
        let is_plain = |name: &String| {
            name.starts_with(char::is_alphanumeric)
                && name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
        };
        if names.iter().all(is_plain) {
            return Ok(Some(Self { local_names: names.clone(), names, copy: None }));
        }
        let local_names: Vec<_> = (0..names.len()).map(|at| format!("cornmaze-{at}.txt")).collect();
        let mut texts: Vec<_> = submission.listing().into_iter().map(|it| it.text).collect();
        for (name, local) in names.iter().zip(&local_names) {
            for quote in ['"', '\''] {
                let [old, new] = [name, local].map(|it| format!("{quote}{it}{quote}"));
                texts[0] = texts[0].replace(&old, &new);
            }
        }
        Ok(match build(&submission.with_texts(texts), BuildMode::Unoptimised, task)? {
            Built::Program(copy) => Some(Self { names, local_names, copy: Some(copy) }),
            Built::Refused(_) => None,
        })
    }

    /// Gives the program `input`, and puts the mazes that `filling` chooses into each file. Returns
    /// the run, and what the program wrote to each file.
    pub fn run<'a>(
        &self,
        judge: Judge,
        input: &[Maze],
        filling: impl Fn(usize) -> &'a [Maze],
    ) -> Result<(Run, Vec<String>), Message> {
        let filled = |(index, name): (usize, &String)| (name.clone(), judge_text(filling(index)));
        let files: Vec<_> = self.local_names.iter().enumerate().map(filled).collect();
        let program = self.copy.as_ref().unwrap_or(judge.program);
        let limits = run_limits(judge.time, judge.memory, "");
        let (run, after) = program.run_among(&files, &judge_text(input), limits, judge.task)?;
        let written = files
            .iter()
            .zip(&after)
            .map(|((_, before), after)| after.strip_prefix(before).unwrap_or(after).to_owned());
        Ok((run, written.collect()))
    }
}
