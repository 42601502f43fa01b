//! Testing one program: build it, search for a failure, shrink that, and explain it.

use std::sync::Arc;

use super::failure::{explain, how_it_ended};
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

    /// A compiled program that runs needs its toolchain no more. Another needs it for each run.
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
        let attempt = self.build_and_search(submission)?;
        if attempt.may_be_toolchain_s_doing() {
            // Even one that worked before may have broken since.
            prove(source.language, limits, self.task)?;
        } else if attempt.mazes_passed() == 0 {
            prove_once(source.language, limits, self.task)?;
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

    /// What can be said without running the program again.
    pub fn describe(self, submission: &Submission, attempt: &Attempt) -> Findings {
        let (program, searched, notes) = match attempt {
            Attempt::Refused(complaint) => return compile_error(complaint.clone()),
            Attempt::Ran { program, searched, notes } => (program, searched, notes),
        };
        let (judge, mazes) = (self.judge(program), searched.passed);
        let summary = match &searched.setback {
            None => Summary::Passed { mazes },
            Some(Setback::TooSlow(time)) => Summary::TooSlow { mazes, seconds: time.as_secs() },
            Some(Setback::Failed(_, trial)) => how_it_ended(judge, trial),
        };
        let mut notes = notes.clone();
        if searched.setback.is_none() {
            let seconds = judge.time.as_secs_f32().to_string();
            notes.extend(searched.slow_on.map(|mazes| Remark::Slow { mazes, seconds }));
        }
        notes.extend(notes::only_on_windows(submission));
        let recipe = Some(program.recipe.clone());
        Findings { recipe, notes, mazes_passed: mazes, ..Findings::new(attempt.verdict(), summary) }
    }

    /// Adds to what `describe` gave: the small failing input and its cause, or an accepted program's weak spots.
    pub fn explain(
        self,
        submission: &Submission,
        attempt: Attempt,
        mut described: Findings,
    ) -> Result<Findings, Message> {
        let Attempt::Ran { program, searched, .. } = attempt else { return Ok(described) };
        let judge = self.judge(&program);
        match searched.setback {
            None => {
                (self.report)(1.0, message!("stage-weak-spots"));
                if self.takes_first_steps(&program)? {
                    described.notes.extend(notes::fragile_reading(judge, &self.first_steps())?);
                }
                Ok(described)
            }
            Some(Setback::TooSlow(_)) => Ok(described),
            Some(Setback::Failed(mazes, trial)) => {
                (self.report)(1.0, message!("stage-shrinking"));
                let mut findings = explain(judge, submission, self.options, mazes, *trial)?;
                // One that has passed a maze does read standard input, whatever else its source says.
                if searched.passed == 0 {
                    findings.notes.extend(notes::files_opened(submission, &findings));
                }
                let Findings { recipe, notes, mazes_passed, sources, .. } = described;
                findings.notes.extend(notes);
                Ok(Findings { recipe, mazes_passed, sources, ..findings })
            }
        }
    }
}

pub fn compile_error(complaint: Complaint) -> Findings {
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
