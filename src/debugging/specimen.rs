//! A program that has been built, and can be run and followed on any maze.

use std::sync::OnceLock;

use super::walks::{Followed, Recorder, last_counts, walks_on};
use crate::language::Message;
use crate::maze::Maze;
use crate::sandbox::Task;
use crate::testing::{Judge, Options, Verdict, Walks, printed_lines};
use crate::toolchain::{BuiltProgram, Submission};

pub struct Specimen {
    pub(super) submission: Submission,
    pub(super) options: Options,
    program: BuiltProgram,
    /// The logging copy is built when it is first needed. It is `None` if it cannot be.
    recorder: OnceLock<Option<Recorder>>,
}

/// What a program does on the last maze of an input.
#[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window shows them all"))]
pub struct Outing {
    pub verdict: Verdict,
    /// It printed these counts for that maze.
    pub counts: Option<[i64; 3]>,
    pub walks: Walks,
}

impl Specimen {
    /// `copy` is a logging copy that was built ahead of need.
    pub(super) fn new(
        submission: Submission,
        program: BuiltProgram,
        options: &Options,
        copy: Option<Recorder>,
    ) -> Self {
        let recorder = match copy.filter(|copy| copy.is_built_like(&program)) {
            Some(copy) => OnceLock::from(Some(copy)),
            None => OnceLock::new(),
        };
        Self { submission, options: options.clone(), program, recorder }
    }

    pub(super) fn judge<'a>(&'a self, task: &'a Task) -> Judge<'a> {
        Judge::new(&self.program, &self.options, task)
    }

    /// Trouble with a copy must not cost a verdict, so the only error is that `task` is cancelled.
    pub(super) fn recorder(&self, task: &Task) -> Result<Option<&Recorder>, Message> {
        if self.recorder.get().is_none() {
            let built =
                Recorder::build(&self.submission, self.program.dialect, task).ok().flatten();
            task.check()?;
            let _ = self.recorder.set(built);
        }
        Ok(self.built_recorder())
    }

    pub(super) fn built_recorder(&self) -> Option<&Recorder> {
        self.recorder.get()?.as_ref()
    }

    pub(super) fn follow(&self, mazes: &[Maze], task: &Task) -> Result<Option<Followed>, Message> {
        if !Recorder::has_room_for(mazes) {
            return Ok(None);
        }
        let Some(recorder) = self.recorder(task)? else { return Ok(None) };
        let followed = recorder.follow(mazes, self.judge(task)).ok().flatten();
        task.check().map(|()| followed)
    }

    /// Runs the program and follows it. Nothing is built after the first time. `mazes` must not be empty.
    pub fn outing(&self, mazes: &[Maze], task: &Task) -> Result<Outing, Message> {
        let (mut followed, mut judge) = (self.follow(mazes, task)?, self.judge(task));
        if followed.as_ref().is_some_and(Followed::has_looped) {
            judge = judge.impatient();
        }
        let trial = judge.trial(mazes)?;
        followed.iter_mut().for_each(|followed| followed.keep_those_like(&trial));
        let has_all = printed_lines(&trial.run.output).count() >= mazes.len();
        let counts = last_counts(&trial.run.output).filter(|_| has_all);
        let walks = walks_on(&mazes[mazes.len() - 1], followed.as_ref());
        Ok(Outing { verdict: trial.verdict, counts, walks })
    }
}
