//! Trying the programs that one student handed in, and choosing the one that counts.

use std::path::Path;
use std::sync::Arc;

use super::attempt::{Attempt, Tester};
use super::judge::Judge;
use super::{Findings, Marks, Options, Remark, Verdict, marks, suspects};
use crate::disk::folder::{self, Names};
use crate::language::{Message, message};
use crate::runner::{Program, Submission, Task};

/// More than a student has drafts, and few enough not to hold up a class.
const MOST_TRIED: usize = 6;

pub struct Tested {
    pub findings: Findings,
    submission: Submission,
    /// Unless it does not compile.
    program: Option<Arc<Program>>,
}

impl Tested {
    /// Adds the suspect lines to the findings, and perhaps a note. It is slow, so the verdict can
    /// be shown first. It fails only if `task` is cancelled.
    pub fn find_suspects(&mut self, options: &Options, task: &Task) -> Result<(), Message> {
        let program = self.program.as_deref();
        suspects::add_to(&mut self.findings, &self.submission, program, options, task);
        task.check()
    }
}

/// The program that counts, with its verdict but no explanation yet.
pub struct Judged {
    /// Its place among the programs that were handed in.
    pub chosen: usize,
    pub findings: Findings,
    submission: Submission,
    attempt: Attempt,
}

impl Judged {
    /// `None` if its output does not depend on its input.
    pub fn marks(&self, options: &Options, task: &Task) -> Result<Option<Marks>, Message> {
        let Attempt::Ran { program, searched, .. } = &self.attempt else {
            return Ok(Some(Marks::NONE));
        };
        marks::earned(Judge::new(program, options, task), options, searched)
    }

    pub fn explain(
        self,
        options: &Options,
        task: &Task,
        report: &(dyn Fn(f32, Message) + Sync),
    ) -> Result<Tested, Message> {
        let Self { findings, submission, attempt, .. } = self;
        let program = attempt.program();
        let findings = Tester { options, task, report }.explain(&submission, attempt, findings)?;
        Ok(Tested { findings, submission, program })
    }
}

/// An error means that they could not be judged. `report` is told how far the work has got.
pub fn test_programs(
    programs: &[Submission],
    names: Names,
    options: &Options,
    task: &Task,
    report: &(dyn Fn(f32, Message) + Sync),
) -> Result<Tested, Message> {
    judge_programs(programs, names, options, task, report)?.explain(options, task, report)
}

/// The first of `programs` that is accepted counts, or else the one that gets furthest.
pub fn judge_programs(
    programs: &[Submission],
    names: Names,
    options: &Options,
    task: &Task,
    report: &(dyn Fn(f32, Message) + Sync),
) -> Result<Judged, Message> {
    let tester = Tester { options, task, report };
    let (mut verdicts, mut trouble) = (Vec::new(), None);
    let mut best: Option<(usize, Attempt)> = None;
    let merit = |it: &Attempt| (it.verdict() == Verdict::Accepted, it.mazes_passed());
    for (index, program) in programs.iter().take(MOST_TRIED).enumerate() {
        let attempt = tester.attempt(program);
        task.check()?;
        verdicts.push(attempt.as_ref().map_or(Verdict::NotGraded, Attempt::verdict));
        match attempt {
            Ok(attempt) if best.as_ref().is_none_or(|(_, best)| merit(&attempt) > merit(best)) => {
                best = Some((index, attempt));
            }
            // It may be the real work, so another's failure must not be the mark.
            Err(error) if index == 0 || program.reads_input() => _ = trouble.get_or_insert(error),
            _ => {}
        }
        if verdicts[index] == Verdict::Accepted {
            trouble = None;
            break;
        }
    }
    let (chosen, attempt) = match (trouble, best) {
        (Some(error), _) => return Err(error),
        (None, best) => best.ok_or(message!("summary-no-file"))?,
    };
    let submission = programs[chosen].clone();
    let mut findings = tester.describe(&submission, &attempt);
    findings.sources = programs[chosen].listing();
    let paths: Vec<&Path> = programs.iter().filter_map(Submission::path).collect();
    if paths.len() > 1 {
        let top = folder::holding(&paths);
        let name = |index: usize| names.read(paths[index].strip_prefix(&top).unwrap_or(&top));
        findings.notes.push(Remark::ChosenProgram { programs: paths.len(), file: name(chosen) });
        for (index, verdict) in verdicts.into_iter().enumerate().filter(|it| it.0 != chosen) {
            findings.notes.push(Remark::AlsoTried { file: name(index), verdict });
        }
    }
    Ok(Judged { chosen, findings, submission, attempt })
}
