//! Building an edited copy, and testing it like any program.

use super::exam::Exam;
use crate::language::Message;
use crate::program::judge::Judge;
use crate::program::search::{Setback, search};
use crate::program::suspects::case::Case;
use crate::program::{Options, Remark, Tests, Verdict};
use crate::runner::{Built, Original, Rewrite, Variant, build, rewritten};

const RANDOM_BATCHES: usize = 2;

pub enum Outcome {
    Mends,
    /// With the mazes that it fails on, if they are new.
    Fails(Option<Exam>),
}

pub fn confirm(case: &Case, rewrites: &[&Rewrite], failing: &Exam) -> Result<Outcome, Message> {
    let Original { submission, sources, .. } = case.original;
    let copy = submission.with_texts(rewritten(sources, rewrites));
    let needs_plain_build = case.findings.notes.contains(&Remark::MissingReturn);
    let variant = if needs_plain_build { Variant::Unoptimised } else { Variant::Optimised };
    let Built::Program(program) = build(&copy, variant, case.judge.task)? else {
        return Ok(Outcome::Fails(None));
    };
    let judge = Judge { program: &program, ..case.judge };
    if judge.trial(&failing.mazes)?.verdict != Verdict::Accepted {
        return Ok(Outcome::Fails(None));
    }
    let options = Options { tests: Tests::Counted(RANDOM_BATCHES), ..case.options.clone() };
    Ok(match search(judge, &options, &|_, _| {})?.setback {
        None => Outcome::Mends,
        Some(Setback::Failed(mazes, _)) => Outcome::Fails(Some(Exam::new(&mazes))),
        Some(Setback::TooSlow(_)) => Outcome::Fails(None),
    })
}
