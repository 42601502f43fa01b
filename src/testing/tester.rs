//! Building one program and running it: a student's in search of a failure, or a teacher's on a package.

use std::time::Duration;

use super::judge::{Judge, how_it_ended, run_limits};
use super::options::Options;
use super::report::{Headline, TestNote, TestReport, Verdict};
use super::search::{OnProgress, SearchResult, Setback, search};
use crate::language::{Message, excerpt, message};
use crate::package::Problem;
use crate::sandbox::{Ending, RunLimits, Task};
use crate::syntax::SourceLanguage;
use crate::toolchain::{
    BuildMode, Built, BuiltProgram, Complaint, Submission, build, prove, prove_once,
    windows_headers,
};

/// A program that has its verdict, but no explanation yet.
pub enum TestOutcome {
    Refused(Complaint),
    Ran { program: Box<BuiltProgram>, searched: SearchResult, notes: Vec<TestNote> },
}

impl TestOutcome {
    pub fn verdict(&self) -> Verdict {
        let Self::Ran { searched, .. } = self else { return Verdict::CompileError };
        match &searched.setback {
            None => Verdict::Accepted,
            Some(Setback::TooSlow(_)) => Verdict::TimeLimit,
            Some(Setback::Failed(_, trial)) => trial.verdict,
        }
    }

    pub fn mazes_passed(&self) -> usize {
        if let Self::Ran { searched, .. } = self { searched.passed } else { 0 }
    }

    /// A compiled program that runs needs its compiler no more, but Java and Python are needed for
    /// each run.
    fn may_be_toolchain_s_doing(&self) -> bool {
        let Self::Ran { program, searched, .. } = self else { return true };
        let Some(Setback::Failed(_, trial)) = &searched.setback else { return false };
        let has_answered = searched.passed > 0 || !trial.run.output.is_empty();
        if program.language.is_some_and(SourceLanguage::is_compiled) {
            !has_answered && trial.verdict != Verdict::TimeLimit
        } else {
            !has_answered || trial.verdict != Verdict::WrongAnswer
        }
    }
}

/// An error from a tester means that the program could not be judged.
#[derive(Clone, Copy)]
pub struct Tester<'a> {
    pub options: &'a Options,
    pub task: &'a Task,
    pub progress: OnProgress<'a>,
}

impl<'a> Tester<'a> {
    pub fn test(self, submission: &Submission) -> Result<TestOutcome, Message> {
        (self.progress)(0.0, message!("stage-building"));
        let Submission::Source(source) = submission else {
            return self.build_and_search(submission);
        };
        let limits = self.trivial_limits(source.language);
        let outcome = self.build_and_search(submission)?;
        if outcome.may_be_toolchain_s_doing() {
            // Even one that worked before may have broken since.
            prove(source.language, limits, self.task)?;
        } else if outcome.mazes_passed() == 0 {
            prove_once(source.language, limits, self.task)?;
        }
        Ok(outcome)
    }

    fn trivial_limits(self, language: SourceLanguage) -> RunLimits {
        run_limits(self.options.time_for(Some(language)), self.options.memory_limit, "")
    }

    fn judge(self, program: &'a BuiltProgram) -> Judge<'a> {
        Judge::new(program, self.options, self.task)
    }

    fn build_and_search(self, submission: &Submission) -> Result<TestOutcome, Message> {
        let mut program = match build(submission, BuildMode::Optimised, self.task)? {
            Built::Program(program) => program,
            Built::Refused(complaint) => return Ok(TestOutcome::Refused(complaint)),
        };
        let mut notes = Vec::new();
        if program.misses_a_return()
            && !self.judge(&program).passes(&self.options.first_steps())?
            && let Built::Program(plain) = build(submission, BuildMode::Unoptimised, self.task)?
            && self.judge(&plain).passes(&self.options.first_steps())?
        {
            notes.push(TestNote::MissingReturn);
            program = plain;
        }
        let searched = search(self.judge(&program), self.options, self.progress)?;
        if let Some(Setback::Failed(_, trial)) = &searched.setback
            && program.is_command()
            && searched.passed == 0
            && matches!(trial.run.ending, Ending::Exited(126 | 127))
        {
            return Err(message!("run-bad-command", errors = excerpt(&trial.run.errors, 300)));
        }
        Ok(TestOutcome::Ran { program: program.into(), searched, notes })
    }

    /// Returns what can be said without running the program again.
    pub fn describe(self, submission: &Submission, outcome: &TestOutcome) -> TestReport {
        let (program, searched, notes) = match outcome {
            TestOutcome::Refused(complaint) => return compile_error(complaint.clone()),
            TestOutcome::Ran { program, searched, notes } => (program, searched, notes),
        };
        let (judge, mazes) = (self.judge(program), searched.passed);
        let headline = match &searched.setback {
            None => Headline::Passed { mazes },
            Some(Setback::TooSlow(time)) => Headline::TooSlow { mazes, seconds: time.as_secs() },
            Some(Setback::Failed(_, trial)) => how_it_ended(judge, trial),
        };
        let mut notes = notes.clone();
        if searched.setback.is_none() {
            let seconds = judge.time.as_secs_f32().to_string();
            notes.extend(searched.slow_on.map(|mazes| TestNote::Slow { mazes, seconds }));
        }
        notes.extend(only_on_windows(submission));
        let recipe = Some(program.recipe.clone());
        TestReport {
            recipe,
            notes,
            mazes_passed: mazes,
            ..TestReport::new(outcome.verdict(), headline)
        }
    }
}

fn compile_error(complaint: Complaint) -> TestReport {
    let refused = |headline| TestReport::new(Verdict::CompileError, headline);
    match complaint {
        Complaint::NoMainClass => refused(Headline::NoMainClass),
        Complaint::TooCostly => refused(Headline::BuildTooCostly),
        Complaint::Compiler(messages) => {
            let headline = match messages
                .lines()
                .find(|line| line.contains("error") || line.contains("Error"))
            {
                Some(line) => Headline::CompileError { error: excerpt(line, 160) },
                None => Headline::DoesNotCompile,
            };
            TestReport { messages, ..refused(headline) }
        }
    }
}

pub enum Rehearsal {
    DoesNotCompile(Headline),
    /// It holds a verdict for each test.
    Ran(Vec<Verdict>),
}

/// An error means that it could not be judged. `progress` is told the share of the tests that are done.
pub fn rehearse(
    submission: &Submission,
    problem: &Problem,
    task: &Task,
    progress: impl Fn(f32),
) -> Result<Rehearsal, Message> {
    let time = Duration::from_secs(problem.seconds as u64);
    let memory = (Problem::MEGABYTES as u64) << 20;
    if let Submission::Source(source) = submission {
        prove_once(source.language, run_limits(time, memory, ""), task)?;
    }
    let program = match build(submission, BuildMode::Optimised, task)? {
        Built::Program(program) => program,
        Built::Refused(complaint) => {
            return Ok(Rehearsal::DoesNotCompile(compile_error(complaint).headline));
        }
    };
    let judge = Judge { program: &program, time, memory, task };
    let mut verdicts = Vec::new();
    for test in &problem.tests {
        progress(verdicts.len() as f32 / problem.tests.len() as f32);
        verdicts.push(judge.trial_of(&test.input(), test.answers())?.verdict);
    }
    Ok(Rehearsal::Ran(verdicts))
}

fn only_on_windows(submission: &Submission) -> Option<TestNote> {
    let headers = submission.ask(windows_headers)?;
    (!headers.is_empty()).then_some(TestNote::OnlyOnWindows { headers })
}
