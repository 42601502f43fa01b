//! Trying the programs that one student handed in, and choosing the one that counts.

use std::path::Path;

use super::judge::Judge;
use super::marks::{Marks, earned};
use super::options::Options;
use super::report::{TestNote, TestReport, Verdict};
use super::search::OnProgress;
use super::tester::{TestOutcome, Tester};
use crate::disk::folder::{self, Names};
use crate::language::{Message, message};
use crate::sandbox::Task;
use crate::toolchain::Submission;

/// This is more than a student has drafts, and few enough not to hold up a class.
const MOST_TRIED: usize = 6;

/// The program that counts, with its verdict but no explanation yet.
pub struct Judged {
    /// This is its index among the programs that were handed in.
    pub chosen: usize,
    pub report: TestReport,
    pub submission: Submission,
    pub outcome: TestOutcome,
}

impl Judged {
    /// Returns `None` if the program's output does not depend on its input.
    pub fn marks(&self, options: &Options, task: &Task) -> Result<Option<Marks>, Message> {
        let TestOutcome::Ran { program, searched, .. } = &self.outcome else {
            return Ok(Some(Marks::NONE));
        };
        earned(Judge::new(program, options, task), options, searched)
    }
}

/// The first of `programs` that is accepted counts, or else the one that gets furthest.
pub fn judge_programs(
    programs: &[Submission],
    names: Names,
    options: &Options,
    task: &Task,
    progress: OnProgress,
) -> Result<Judged, Message> {
    let tester = Tester { options, task, progress };
    let (mut verdicts, mut trouble) = (Vec::new(), None);
    let mut best: Option<(usize, TestOutcome)> = None;
    let merit = |it: &TestOutcome| (it.verdict() == Verdict::Accepted, it.mazes_passed());
    for (index, program) in programs.iter().take(MOST_TRIED).enumerate() {
        let outcome = tester.test(program);
        task.check()?;
        verdicts.push(outcome.as_ref().map_or(Verdict::NotGraded, TestOutcome::verdict));
        match outcome {
            Ok(outcome) if best.as_ref().is_none_or(|(_, best)| merit(&outcome) > merit(best)) => {
                best = Some((index, outcome));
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
    let (chosen, outcome) = match (trouble, best) {
        (Some(error), _) => return Err(error),
        (None, best) => best.ok_or(message!("summary-no-file"))?,
    };
    let submission = programs[chosen].clone();
    let mut report = tester.describe(&submission, &outcome);
    report.sources = programs[chosen].listing();
    let paths: Vec<&Path> = programs.iter().filter_map(Submission::path).collect();
    if paths.len() > 1 {
        let top = folder::holding(&paths);
        let name = |index: usize| names.read(paths[index].strip_prefix(&top).unwrap_or(&top));
        report.notes.push(TestNote::ChosenProgram { programs: paths.len(), file: name(chosen) });
        for (index, verdict) in verdicts.into_iter().enumerate().filter(|it| it.0 != chosen) {
            report.notes.push(TestNote::AlsoTried { file: name(index), verdict });
        }
    }
    Ok(Judged { chosen, report, submission, outcome })
}
