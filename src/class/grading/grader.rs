//! Grading one student's work.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::Grade;
use super::own_sheets::OwnSheets;
use super::programs::{ProgramGrader, Unexplained};
use super::sheet::best_named_sheet;
use crate::class::collect::{HandIn, Work};
use crate::disk::file;
use crate::disk::folder::{self, Names};
use crate::language::{Message, printable};
use crate::sandbox::Task;
use crate::syntax::SourceFile;
use crate::testing::{Headline, Options, TestNote, TestReport, Tests, Verdict};
use crate::text::{Encoding, document_text};
use crate::toolchain::Submission;

const MOST_SHEET_LINES_SHOWN: usize = 500;

pub struct Grader<'a> {
    pub options: &'a Options,
    /// With these, each student is marked on their own mazes.
    pub sheets: Option<&'a OwnSheets>,
    pub names: Names,
    pub encoding: Option<Encoding>,
    pub programs: ProgramGrader<'a>,
    pub task: &'a Task,
}

impl<'a> Grader<'a> {
    /// They are `None` if each student was set their own mazes, and this one was not.
    fn options(&self, hand_in: &HandIn) -> Option<Cow<'a, Options>> {
        let Some(sheets) = self.sheets else { return Some(Cow::Borrowed(self.options)) };
        let tests = Tests::Given(sheets.mazes_of(hand_in)?.to_vec());
        Some(Cow::Owned(Options { tests, ..*self.options }))
    }

    fn programs_in(&self, path: &Path) -> Vec<Submission> {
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
                self.programs_in(path).first().map(Submission::listing).unwrap_or_default();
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
        if self.task.is_cancelled() {
            return (Grade::not_graded(hand_in, Headline::Stopped), None);
        }
        let mut programs = self.programs_in(path);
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

        if programs.is_empty() {
            let Some(mut grade) = sheet else {
                let why = match options.tests {
                    _ if files.is_empty() => Headline::NoFile,
                    Tests::Given(_) => Headline::NeitherProgramNorSheet,
                    _ => Headline::NotAProgram,
                };
                return (Grade { is_our_fault: false, ..Grade::not_graded(hand_in, why) }, None);
            };
            grade.findings.notes.extend(chosen_file(&grade.file));
            return (grade, None);
        }
        let (mut grade, unexplained) = self.programs.mark(hand_in, programs, options);
        if grade.marks.is_some() {
            grade.findings.notes.extend(chosen_file(&grade.file));
        }
        (grade, unexplained)
    }

    /// Returns a fuller report with the same verdict, if one can be had.
    pub fn explain(&self, grade: &Grade, unexplained: Unexplained) -> Option<TestReport> {
        let mut report =
            self.programs.explain(grade, unexplained, &*self.options(&grade.hand_in)?)?;
        let is_ours = |note: &&TestNote| matches!(note, TestNote::ChosenFile { .. });
        report.notes.extend(grade.findings.notes.iter().filter(is_ours).cloned());
        Some(report)
    }
}
