//! Running a teacher's solution on a package's tests, as the judge will.

use std::time::Duration;

use super::attempt::compile_error;
use super::judge::{Judge, limits};
use super::{Summary, Verdict};
use crate::language::Message;
use crate::package::Problem;
use crate::runner::{Built, Submission, Task, Variant, build, prove_once};

pub enum Rehearsal {
    DoesNotCompile(Summary),
    /// A verdict for each test.
    Ran(Vec<Verdict>),
}

/// An error means that it could not be judged. `report` is told the share of the tests that are done.
pub fn rehearse(
    submission: &Submission,
    problem: &Problem,
    task: &Task,
    report: impl Fn(f32),
) -> Result<Rehearsal, Message> {
    let time = Duration::from_secs(problem.seconds as u64);
    let memory = (Problem::MEGABYTES as u64) << 20;
    if let Submission::Source(source) = submission {
        prove_once(source.language, limits(time, memory, ""), task)?;
    }
    let program = match build(submission, Variant::Optimised, task)? {
        Built::Program(program) => program,
        Built::Refused(complaint) => {
            return Ok(Rehearsal::DoesNotCompile(compile_error(complaint).summary));
        }
    };
    let judge = Judge { program: &program, time, memory, task };
    let mut verdicts = Vec::new();
    for test in &problem.tests {
        report(verdicts.len() as f32 / problem.tests.len() as f32);
        verdicts.push(judge.trial_of(&test.input(), test.answers())?.verdict);
    }
    Ok(Rehearsal::Ran(verdicts))
}
