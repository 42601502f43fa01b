//! Testing one program: build it, search for a failure, shrink that, and explain it.

use std::sync::Arc;

use super::failure::explain;
use super::judge::{Judge, limits};
use super::search::{Searched, Setback, mazes_of, search};
use super::{Findings, Options, Remark, Summary, Verdict, notes};
use crate::language::{Message, excerpt, message};
use crate::marking::suite::SUITE;
use crate::maze::Maze;
use crate::runner::{
    Built, Complaint, Ending, Limits, Program, SourceLanguage, Submission, Task, Variant, build,
    prove, prove_once,
};

/// A program that has its verdict, but no explanation yet.
pub enum Attempt {
    Refused(Complaint),
    Ran { program: Arc<Program>, searched: Searched, notes: Vec<Remark> },
}

impl Attempt {
    pub fn verdict(&self) -> Verdict {
        let Self::Ran { searched, .. } = self else { return Verdict::CompileError };
        match &searched.setback {
            None => Verdict::Accepted,
            Some(Setback::TooSlow(_)) => Verdict::TimeLimit,
            Some(Setback::Failed(_, trial)) => trial.verdict,
        }
    }

    pub fn program(&self) -> Option<Arc<Program>> {
        if let Self::Ran { program, .. } = self { Some(Arc::clone(program)) } else { None }
    }

    pub fn mazes_passed(&self) -> usize {
        if let Self::Ran { searched, .. } = self { searched.passed } else { 0 }
    }
}

/// An error from it means that the program could not be judged.
#[derive(Clone, Copy)]
pub struct Tester<'a> {
    pub options: &'a Options,
    pub task: &'a Task,
    pub report: &'a (dyn Fn(f32, Message) + Sync),
}

impl<'a> Tester<'a> {
    pub fn attempt(self, submission: &Submission) -> Result<Attempt, Message> {
        (self.report)(0.0, message!("stage-building"));
        let Submission::Source(source) = submission else {
            return self.build_and_search(submission);
        };
        let limits = self.trivial_limits(source.language);
        prove_once(source.language, limits, self.task)?;
        let attempt = self.build_and_search(submission)?;
        // The toolchain may have broken since.
        if attempt.verdict() != Verdict::Accepted {
            prove(source.language, limits, self.task)?;
        }
        Ok(attempt)
    }

    fn trivial_limits(self, language: SourceLanguage) -> Limits {
        limits(self.options.time_for(Some(language)), self.options.memory_limit, "")
    }

    fn judge(self, program: &'a Program) -> Judge<'a> {
        Judge::new(program, self.options, self.task)
    }

    fn first_steps(self) -> Vec<Maze> {
        mazes_of(&SUITE[0]).into_iter().take(self.options.most_mazes).collect()
    }

    fn takes_first_steps(self, program: &Program) -> Result<bool, Message> {
        Ok(self.judge(program).trial(&self.first_steps())?.verdict == Verdict::Accepted)
    }

    fn build_and_search(self, submission: &Submission) -> Result<Attempt, Message> {
        let mut program = match build(submission, Variant::Optimised, self.task)? {
            Built::Program(program) => program,
            Built::Refused(complaint) => return Ok(Attempt::Refused(complaint)),
        };
        let mut notes = Vec::new();
        if program.misses_a_return()
            && !self.takes_first_steps(&program)?
            && let Built::Program(plain) = build(submission, Variant::Unoptimised, self.task)?
            && self.takes_first_steps(&plain)?
        {
            notes.push(Remark::MissingReturn);
            program = plain;
        }
        let searched = search(self.judge(&program), self.options, self.report)?;
        if let Some(Setback::Failed(_, trial)) = &searched.setback
            && program.is_command()
            && searched.passed == 0
            && matches!(trial.run.ending, Ending::Exited(126 | 127))
        {
            return Err(message!("run-bad-command", errors = excerpt(&trial.run.errors, 300)));
        }
        Ok(Attempt::Ran { program: program.into(), searched, notes })
    }

    pub fn explain(self, submission: &Submission, attempt: Attempt) -> Result<Findings, Message> {
        let (program, searched, mut notes) = match attempt {
            Attempt::Refused(complaint) => return Ok(compile_error(complaint)),
            Attempt::Ran { program, searched, notes } => (program, searched, notes),
        };
        let (judge, mazes_passed) = (self.judge(&program), searched.passed);
        let mut findings = match searched.setback {
            None => {
                (self.report)(1.0, message!("stage-weak-spots"));
                let seconds = judge.time.as_secs_f32().to_string();
                notes.extend(searched.slow_on.map(|mazes| Remark::Slow { mazes, seconds }));
                if self.takes_first_steps(&program)? {
                    notes.extend(notes::fragile_reading(judge, &self.first_steps())?);
                }
                Findings::new(Verdict::Accepted, Summary::Passed { mazes: mazes_passed })
            }
            Some(Setback::TooSlow(time)) => Findings::new(
                Verdict::TimeLimit,
                Summary::TooSlow { mazes: mazes_passed, seconds: time.as_secs() },
            ),
            Some(Setback::Failed(mazes, trial)) => {
                (self.report)(1.0, message!("stage-shrinking"));
                let findings = explain(judge, submission, self.options, mazes, *trial)?;
                // One that has passed a maze does read standard input, whatever else its source says.
                if mazes_passed == 0 {
                    notes.extend(notes::files_opened(submission, &findings));
                }
                findings
            }
        };

        findings.notes.extend(notes.into_iter().chain(notes::only_on_windows(submission)));
        Ok(Findings { recipe: Some(program.recipe.clone()), mazes_passed, ..findings })
    }
}

fn compile_error(complaint: Complaint) -> Findings {
    let refused = |summary| Findings::new(Verdict::CompileError, summary);
    match complaint {
        Complaint::NoMainClass => refused(Summary::NoMainClass),
        Complaint::TooCostly => refused(Summary::BuildTooCostly),
        Complaint::Compiler(messages) => {
            let summary = match messages
                .lines()
                .find(|line| line.contains("error") || line.contains("Error"))
            {
                Some(line) => Summary::CompileError { error: excerpt(line, 160) },
                None => Summary::DoesNotCompile,
            };
            Findings { messages, ..refused(summary) }
        }
    }
}
