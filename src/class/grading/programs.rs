//! Marking and explaining one student's programs, or finding that done in the cache.

use super::Grade;
use super::cache::{Cache, CacheEntry, ProgramResult};
use crate::class::collect::HandIn;
use crate::debugging::explain;
use crate::disk::folder::Names;
use crate::language::Message;
use crate::sandbox::Task;
use crate::testing::{Headline, Judged, Options, TestReport, judge_programs};
use crate::text::Encoding;
use crate::toolchain::Submission;

pub struct ProgramGrader<'a> {
    pub names: Names,
    pub encoding: Option<Encoding>,
    pub cache: Cache,
    pub task: &'a Task,
}

/// What is needed to explain a grade later.
pub struct Unexplained {
    programs: Vec<Submission>,
    entry: Option<CacheEntry>,
    /// Without it, the program is built again.
    pub judged: Option<Judged>,
}

impl ProgramGrader<'_> {
    /// `programs` has at least one, and the likeliest comes first.
    pub fn mark(
        &self,
        hand_in: &HandIn,
        programs: Vec<Submission>,
        options: &Options,
    ) -> (Grade, Option<Unexplained>) {
        let name =
            |program: &Submission| program.path().map(|it| self.names.last(it)).unwrap_or_default();
        let entry = self.cache.entry(&programs, options, self.encoding);
        let (result, judged) = match self.result(&programs, options, entry.as_ref()) {
            Ok(marked) => marked,
            Err(_) if self.task.is_cancelled() => {
                return (Grade::not_graded(hand_in, Headline::Stopped), None);
            }
            Err(error) => {
                let grade = Grade::not_graded(hand_in, Headline::CouldNotJudge { error });
                let is_our_fault = matches!(programs[0], Submission::Source(_));
                return (Grade { file: name(&programs[0]), is_our_fault, ..grade }, None);
            }
        };
        let ProgramResult { chosen, mut findings, marks, is_explained } = result;
        findings.sources = programs[chosen].listing();
        let file = name(&programs[chosen]);
        let mut grade = Grade { file, marks: Some(marks), ..Grade::new(hand_in, findings) };
        let guess = programs[chosen].guess();
        grade.hand_in.notes.extend(guess.map(|guess| Message::about(&grade.file, guess)));
        (grade, (!is_explained).then_some(Unexplained { programs, entry, judged }))
    }

    fn result(
        &self,
        programs: &[Submission],
        options: &Options,
        entry: Option<&CacheEntry>,
    ) -> Result<(ProgramResult, Option<Judged>), Message> {
        if let Some(result) =
            entry.and_then(CacheEntry::read).filter(|it| it.chosen < programs.len())
        {
            return Ok((result, None));
        }
        let full_disks = self.task.full_disks();
        let mut judged =
            judge_programs(programs, self.names, options, None, self.task, &|_, _| {})?;
        let marks = judged.marks(options, self.task)?;
        let (chosen, findings) = (judged.chosen, judged.report.clone());
        // Only the mazes that it is scored on show this fault, and those stay unseen.
        let is_explained = findings.headline == Headline::OnlyKnownMazes;
        let result = ProgramResult { chosen, findings, marks, is_explained };
        self.keep(entry, &result, programs, full_disks);
        Ok((result, Some(judged)))
    }

    /// A result that may have been cut short, or have suffered from a full disk, is not kept.
    fn keep(
        &self,
        entry: Option<&CacheEntry>,
        result: &ProgramResult,
        programs: &[Submission],
        full_disks_before: usize,
    ) {
        if let Some(entry) = entry
            && self.task.full_disks() == full_disks_before
            && !self.task.is_cancelled()
        {
            entry.write(result, programs);
        }
    }

    /// Returns a fuller report with the same verdict, if one can be had.
    pub fn explain(
        &self,
        grade: &Grade,
        unexplained: Unexplained,
        options: &Options,
    ) -> Option<TestReport> {
        let Unexplained { programs, entry, judged } = unexplained;
        let full_disks = self.task.full_disks();
        let judge_again =
            || judge_programs(&programs, self.names, options, None, self.task, &|_, _| {}).ok();
        let judged =
            judged.or_else(judge_again).filter(|it| it.report.verdict == grade.findings.verdict)?;
        let chosen = judged.chosen;
        let mut tested = explain(judged, options, self.task).ok()?;
        // Stopping this search takes nothing away.
        let _ = tested.find_suspects(&self.task.quiet_part());
        let (findings, marks) = (tested.report, grade.marks?);
        let result = ProgramResult { chosen, findings, marks, is_explained: true };
        self.keep(entry.as_ref(), &result, &programs, full_disks);
        Some(result.findings)
    }
}
