//! Grading one student's work.

use crate::debugging::explain;
use crate::sandbox::Task;
use crate::testing::{
    Headline, Judged, Marks, Options, TestNote, TestReport, Tests, Verdict, judge_programs,
};
use crate::toolchain::Submission;
use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::cache::{Cache, Digest, Entry, Outcome};
use super::plan::sheet_of;
use super::sheet::best_named_sheet;
use super::{Grade, HandIn, Plan, Work};
use crate::disk::folder::{self, Names};
use crate::language::Message;

pub struct Grader<'a> {
    pub names: Names,
    pub plan: Plan<'a>,
    pub cache: &'a Cache,
    pub task: &'a Task,
}

/// What is needed to explain a grade later.
pub struct Unexplained {
    programs: Vec<Submission>,
    entry: Option<Entry>,
    /// Without it, the program is built again.
    pub judged: Option<Judged>,
    chosen_file: Option<TestNote>,
}

impl<'a> Grader<'a> {
    /// `None` if homework was set, but not for this student.
    fn options(&self, hand_in: &HandIn) -> Option<Cow<'a, Options>> {
        let Plan { options, assignment, .. } = self.plan;
        let Some(assignment) = assignment else { return Some(Cow::Borrowed(options)) };
        let mazes = assignment.sheets[sheet_of(assignment, &hand_in.student)?].mazes.clone();
        Some(Cow::Owned(Options { tests: Tests::Given(mazes), ..*options }))
    }

    pub fn mark(&self, hand_in: &HandIn) -> (Grade, Option<Unexplained>) {
        let unmarked = |verdict, why| Grade::new(hand_in, TestReport::new(verdict, why));
        let to_review = |why: &Message| {
            unmarked(Verdict::NeedsReview, Headline::CouldNotJudge { error: why.clone() })
        };
        let path = match &hand_in.work {
            Work::Files(path) => path,
            Work::Missing => return (unmarked(Verdict::Missing, Headline::NothingHandedIn), None),
            Work::Unopened(why) => return (to_review(why), None),
        };
        let files = folder::files_under(path);
        let (mut grade, unexplained) = match (&hand_in.doubt, self.options(hand_in)) {
            (Some(doubt), _) => (to_review(doubt), None),
            (None, None) => (unmarked(Verdict::NeedsReview, Headline::NoOwnMazes), None),
            (None, Some(options)) => self.mark_files(hand_in, path, &files, &options),
        };
        if grade.findings.verdict == Verdict::NeedsReview && grade.file.is_empty() {
            // The source may tell whose it is.
            grade.findings.sources =
                Submission::handed_in(path).first().map(Submission::listing).unwrap_or_default();
        }
        if grade.file.is_empty() {
            grade.file = self.names.last(path);
        }
        (Grade { fingerprint: fingerprint(&files), ..grade }, unexplained)
    }

    fn mark_files(
        &self,
        hand_in: &HandIn,
        path: &Path,
        files: &[PathBuf],
        options: &Options,
    ) -> (Grade, Option<Unexplained>) {
        let not_graded = |why, is_our_fault| Grade {
            is_our_fault,
            ..Grade::new(hand_in, TestReport::new(Verdict::NotGraded, why))
        };
        if self.task.is_cancelled() {
            return (not_graded(Headline::Stopped, true), None);
        }
        let mut programs = Submission::handed_in(path);
        let sheet = match &options.tests {
            Tests::Given(mazes) => {
                best_named_sheet(hand_in, files, self.names, mazes, self.plan.encoding)
            }
            _ => None,
        };
        // Beside a sheet, an executable or source that reads no input is only scratch work.
        if sheet.is_some() && files.len() > 1 {
            programs.retain(Submission::reads_input);
        }
        // Of several programs, a note already says which counted.
        let has_other_files = files.len() > 1 && programs.len() < 2;
        let chosen_file = |file: &str| {
            has_other_files.then(|| TestNote::ChosenFile { files: files.len(), file: file.into() })
        };
        let name = |program: &Submission| self.names.last(program.path().unwrap_or(path));

        let Some(likeliest) = programs.first() else {
            let Some(mut grade) = sheet else {
                let why = match options.tests {
                    _ if files.is_empty() => Headline::NoFile,
                    Tests::Given(_) => Headline::NeitherProgramNorSheet,
                    _ => Headline::NotAProgram,
                };
                return (not_graded(why, false), None);
            };
            grade.findings.notes.extend(chosen_file(&grade.file));
            return (grade, None);
        };
        let entry = self.cache.entry(&programs, options, self.task);
        let (outcome, judged) = match self.mark_programs(&programs, options, entry.as_ref()) {
            Ok(marked) => marked,
            Err(_) if self.task.is_cancelled() => {
                return (not_graded(Headline::Stopped, true), None);
            }
            Err(error) => {
                let is_source = matches!(likeliest, Submission::Source(_));
                return (
                    Grade {
                        file: name(likeliest),
                        ..not_graded(Headline::CouldNotJudge { error }, is_source)
                    },
                    None,
                );
            }
        };
        let Outcome { chosen, mut findings, marks, is_explained } = outcome;
        let file = name(&programs[chosen]);
        let chosen_file = chosen_file(&file);
        findings.sources = programs[chosen].listing();
        findings.notes.extend(chosen_file.clone());
        let unexplained =
            (!is_explained).then_some(Unexplained { programs, entry, judged, chosen_file });
        (Grade { file, marks: Some(marks), ..Grade::new(hand_in, findings) }, unexplained)
    }

    fn mark_programs(
        &self,
        programs: &[Submission],
        options: &Options,
        entry: Option<&Entry>,
    ) -> Result<(Outcome, Option<Judged>), Message> {
        if let Some(outcome) = entry.and_then(Entry::read).filter(|it| it.chosen < programs.len()) {
            return Ok((outcome, None));
        }
        let full_disks = self.task.full_disks();
        let judged = judge_programs(programs, self.names, options, self.task, &|_, _| {})?;
        let (chosen, findings) = (judged.chosen, judged.report.clone());
        let outcome = match judged.marks(options, self.task)? {
            Some(marks) => Outcome { chosen, findings, marks, is_explained: false },
            None => {
                let findings = TestReport {
                    verdict: Verdict::WrongAnswer,
                    headline: Headline::FixedOutput,
                    ..findings
                };
                Outcome { chosen, findings, marks: Marks::NONE, is_explained: true }
            }
        };
        self.keep(entry, &outcome, full_disks);
        Ok((outcome, Some(judged)))
    }

    /// Unless it may have been cut short, or have suffered from a full disk.
    fn keep(&self, entry: Option<&Entry>, outcome: &Outcome, full_disks_before: usize) {
        if let Some(entry) = entry
            && self.task.full_disks() == full_disks_before
            && !self.task.is_cancelled()
        {
            entry.write(outcome);
        }
    }

    /// Fuller findings with the same verdict, if they can be had.
    pub fn explain(&self, grade: &Grade, unexplained: Unexplained) -> Option<TestReport> {
        let Unexplained { programs, entry, judged, chosen_file } = unexplained;
        let (options, full_disks) = (self.options(&grade.hand_in)?, self.task.full_disks());
        let judge_again =
            || judge_programs(&programs, self.names, &options, self.task, &|_, _| {}).ok();
        let judged =
            judged.or_else(judge_again).filter(|it| it.report.verdict == grade.findings.verdict)?;
        let chosen = judged.chosen;
        let mut tested = explain(judged, &options, self.task, &|_, _| {}).ok()?;
        // Stopping this search takes nothing away.
        let _ = tested.find_suspects(&options, &self.task.quiet_part());
        let outcome =
            Outcome { chosen, findings: tested.report, marks: grade.marks?, is_explained: true };
        self.keep(entry.as_ref(), &outcome, full_disks);
        let mut findings = outcome.findings;
        findings.notes.extend(chosen_file);
        Some(findings)
    }
}

fn fingerprint(files: &[PathBuf]) -> String {
    let (mut digest, top) = (Digest::default(), folder::holding(files));
    for path in files {
        // One that cannot be read counts by its name.
        let _ = digest.add_file(path, &top);
    }
    digest.finish()
}
