//! Testing one student's work for someone who is waiting for the result.
//!
//! The logging copy is built beside the program itself. If the copy shows an endless walk, the
//! verdict and the walk are given at once, and the time limit is waited out afterwards.

use std::sync::OnceLock;

use super::explaining::{Explained, explain_with};
use super::walks::{Followed, Recorder};
use crate::disk::folder::Names;
use crate::language::{Message, message};
use crate::marking::squares_in;
use crate::maze::Maze;
use crate::sandbox::Task;
use crate::testing::{Headline, Judge, OnProgress, Options, Verdict, judge_programs};
use crate::toolchain::{Dialect, SharedBuilds, Submission};

/// The log of a larger input takes longer to fill than the search takes to find a smaller one.
const MOST_SQUARES_LOGGED: usize = 400;
/// On more mazes than this, a program may be only slow, and is then given fewer.
const MOST_MAZES_FOR_A_HANG: usize = 2;

/// Judges one student's programs, and explains the one that counts. An error means that they could
/// not be judged. Call [`Explained::confirm`] before the verdict is relied on.
pub fn test_programs(
    programs: &[Submission],
    names: Names,
    options: &Options,
    task: &Task,
    progress: OnProgress,
) -> Result<Explained, Message> {
    let _builds = SharedBuilds::share(programs.len());
    let [submission @ Submission::Source(source)] = programs else {
        return test_patiently(programs, names, options, task, progress);
    };
    let copy = OnceLock::new();
    let built_copy = || {
        let dialect = Dialect::usual_for(source.language);
        copy.get_or_init(|| Recorder::build(submission, dialect, task).ok().flatten()).as_ref()
    };
    let goes_round = |judge: Judge, mazes: &[Maze]| {
        squares_in(mazes) <= MOST_SQUARES_LOGGED
            && built_copy().is_some_and(|copy| {
                copy.is_built_like(judge.program)
                    && copy.log(mazes, judge).is_ok_and(|log| log.ends_in_a_loop())
            })
    };
    let judged = std::thread::scope(|scope| {
        scope.spawn(built_copy);
        judge_programs(programs, names, options, Some(&goes_round), task, progress)
    })?;
    let mut tested = explain_with(judged, copy.into_inner().flatten(), options, task, progress)?;
    // Any long loop fills the log, so only a walk that goes round is reason enough not to wait.
    let walks_in_a_loop = tested.followed.as_ref().is_some_and(Followed::has_looped);
    if !walks_in_a_loop || !matches!(tested.unconfirmed, Some(Headline::OutOfTime { .. })) {
        tested.confirm(task, progress)?;
    }
    Ok(tested)
}

fn test_patiently(
    programs: &[Submission],
    names: Names,
    options: &Options,
    task: &Task,
    progress: OnProgress,
) -> Result<Explained, Message> {
    let judged = judge_programs(programs, names, options, None, task, progress)?;
    explain_with(judged, None, options, task, progress)
}

impl Explained {
    /// Returns whether the verdict rests on a loop that was seen, and not yet on the time limit.
    pub fn is_provisional(&self) -> bool {
        self.unconfirmed.is_some()
    }

    /// Gives the program its whole time limit, if it has not had that. Returns whether the verdict
    /// stands. If not, the program is tested again, and the report is replaced.
    pub fn confirm(&mut self, task: &Task, progress: OnProgress) -> Result<bool, Message> {
        let (Some(headline), Some(specimen)) = (self.unconfirmed.take(), self.specimen.clone())
        else {
            return Ok(true);
        };
        progress(1.0, message!("stage-confirming"));
        if let Some(failure) = &self.report.failure
            && failure.mazes.len() <= MOST_MAZES_FOR_A_HANG
        {
            let trial = specimen.judge(task).trial(&failure.mazes)?;
            if trial.verdict == Verdict::TimeLimit {
                (self.report.headline, self.report.messages) = (headline, trial.run.errors);
                return Ok(true);
            }
        }
        let programs = std::slice::from_ref(&specimen.submission);
        *self = test_patiently(programs, Names::of([], None), &specimen.options, task, progress)?;
        Ok(false)
    }
}
