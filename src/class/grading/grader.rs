//! Grading one student's work.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::Grade;
use super::cache::{Cache, CacheEntry, ProgramResult};
use super::own_sheets::OwnSheets;
use super::sheet::best_named_sheet;
use crate::class::collect::{HandIn, Work};
use crate::debugging::explain;
use crate::disk::file;
use crate::disk::folder::{self, Names};
use crate::language::{Message, printable};
use crate::sandbox::Task;
use crate::syntax::SourceFile;
use crate::testing::{
    Headline, Judged, Marks, Options, TestNote, TestReport, Tests, Verdict, judge_programs,
};
use crate::text::{Encoding, document_text};
use crate::toolchain::Submission;

const MOST_SHEET_LINES_SHOWN: usize = 500;

pub struct Grader<'a> {
    pub options: &'a Options,
    /// With these, each student is marked on their own mazes.
    pub sheets: Option<&'a OwnSheets>,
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
    chosen_file: Option<TestNote>,
}

impl<'a> Grader<'a> {
    /// They are `None` if each student was set their own mazes, and this one was not.
    fn options(&self, hand_in: &HandIn) -> Option<Cow<'a, Options>> {
        let Some(sheets) = self.sheets else { return Some(Cow::Borrowed(self.options)) };
        let tests = Tests::Given(sheets.mazes_of(hand_in)?.to_vec());
        Some(Cow::Owned(Options { tests, ..*self.options }))
    }

    fn programs(&self, path: &Path) -> Vec<Submission> {
        let programs = Submission::handed_in(path).into_iter();
        programs.map(|program| program.with_encoding(self.encoding)).collect()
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
                self.programs(path).first().map(Submission::listing).unwrap_or_default();
        }
        if grade.file.is_empty() {
            grade.file = self.names.last(path);
        }
        if grade.findings.sources.is_empty() {
            self.add_sheet_text(&mut grade, files);
        }
        (grade, unexplained)
    }

    /// It is read now, since what was unpacked is gone by the time that the teacher looks.
    fn add_sheet_text(&self, grade: &mut Grade, mut files: Vec<PathBuf>) {
        files.sort_by_key(|path| self.names.last(path) != grade.file);
        for path in files {
            let read = file::load(&path).and_then(|bytes| document_text(&bytes, self.encoding));
            let Ok((text, guess)) = read else { continue };
            let name = self.names.last(&path);
            grade.hand_in.notes.extend(guess.map(|guess| Message::about(&name, guess)));
            grade.sheet = Some(SourceFile { name, text: printable(&text, MOST_SHEET_LINES_SHOWN) });
            return;
        }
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
        let mut programs = self.programs(path);
        let sheet = match &options.tests {
            Tests::Given(mazes) => {
                best_named_sheet(hand_in, files, self.names, mazes, self.encoding)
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
        let entry = self.cache.entry(&programs, options, self.encoding, self.task);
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
        let ProgramResult { chosen, mut findings, marks, is_explained } = outcome;
        let file = name(&programs[chosen]);
        let chosen_file = chosen_file(&file);
        findings.sources = programs[chosen].listing();
        findings.notes.extend(chosen_file.clone());
        let mut grade = Grade { file, marks: Some(marks), ..Grade::new(hand_in, findings) };
        let guess = programs[chosen].guess();
        grade.hand_in.notes.extend(guess.map(|guess| Message::about(&grade.file, guess)));
        (grade, (!is_explained).then_some(Unexplained { programs, entry, judged, chosen_file }))
    }

    fn mark_programs(
        &self,
        programs: &[Submission],
        options: &Options,
        entry: Option<&CacheEntry>,
    ) -> Result<(ProgramResult, Option<Judged>), Message> {
        if let Some(outcome) =
            entry.and_then(CacheEntry::read).filter(|it| it.chosen < programs.len())
        {
            return Ok((outcome, None));
        }
        let full_disks = self.task.full_disks();
        let judged = judge_programs(programs, self.names, options, self.task, &|_, _| {})?;
        let (chosen, findings) = (judged.chosen, judged.report.clone());
        let outcome = match judged.marks(options, self.task)? {
            Some(marks) => ProgramResult { chosen, findings, marks, is_explained: false },
            None => {
                let findings = TestReport {
                    verdict: Verdict::WrongAnswer,
                    headline: Headline::FixedOutput,
                    ..findings
                };
                ProgramResult { chosen, findings, marks: Marks::NONE, is_explained: true }
            }
        };
        self.keep(entry, &outcome, full_disks);
        Ok((outcome, Some(judged)))
    }

    /// A result that may have been cut short, or have suffered from a full disk, is not kept.
    fn keep(&self, entry: Option<&CacheEntry>, outcome: &ProgramResult, full_disks_before: usize) {
        if let Some(entry) = entry
            && self.task.full_disks() == full_disks_before
            && !self.task.is_cancelled()
        {
            entry.write(outcome);
        }
    }

    /// Returns a fuller report with the same verdict, if one can be had.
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
        let outcome = ProgramResult {
            chosen,
            findings: tested.report,
            marks: grade.marks?,
            is_explained: true,
        };
        self.keep(entry.as_ref(), &outcome, full_disks);
        let mut findings = outcome.findings;
        findings.notes.extend(chosen_file);
        Some(findings)
    }
}
