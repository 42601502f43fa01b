//! Grading one student's work.

use std::borrow::Cow;
use std::path::PathBuf;

use super::contents::Contents;
use super::own_sheets::OwnSheets;
use super::programs::{ProgramGrader, Unexplained};
use super::sheet::grade_sheet;
use super::{Grade, loose_ends};
use crate::class::collect::{DocumentText, HandIn, Work, read_document};
use crate::class::homework::HomeworkKind;
use crate::disk::folder::{self, Names};
use crate::language::{Message, excerpt, message, printable};
use crate::marking::{Marking, Sheet};
use crate::maze::Maze;
use crate::sandbox::Task;
use crate::syntax::SourceFile;
use crate::testing::{Headline, Options, TestNote, TestReport, Tests, Verdict};
use crate::text::Encoding;
use crate::toolchain::Submission;

const MOST_SHEET_LINES_SHOWN: usize = 500;

pub struct Grader<'a> {
    pub options: &'a Options,
    pub sheets: &'a OwnSheets,
    pub names: Names,
    pub encoding: Option<Encoding>,
    pub programs: ProgramGrader<'a>,
    pub task: &'a Task,
}

impl<'a> Grader<'a> {
    /// They are `None` if each student was set their own mazes, and this one was not.
    fn options(&self, hand_in: &HandIn) -> Option<Cow<'a, Options>> {
        if !self.sheets.has_own_mazes {
            return Some(Cow::Borrowed(self.options));
        }
        let tests = Tests::Given(self.sheets.mazes_of(hand_in)?.to_vec());
        Some(Cow::Owned(Options { tests, ..*self.options }))
    }

    /// The mazes that an answer sheet is marked on.
    fn asked<'b>(&self, options: &'b Options) -> Option<&'b [Maze]> {
        let Tests::Given(mazes) = &options.tests else { return None };
        self.sheets.takes_counts.then_some(mazes)
    }

    /// Sorts the student's files, of which the teacher may have `chosen` one.
    pub fn contents(&self, hand_in: &HandIn, chosen: Option<&str>) -> Contents {
        match (&hand_in.work, self.options(hand_in)) {
            (Work::Files(path), Some(options)) if !self.task.is_cancelled() => {
                let mazes = self.asked(&options).map(<[_]>::len);
                Contents::of(path, mazes, chosen, self.names, self.encoding)
            }
            _ => Contents::default(),
        }
    }

    /// `expected` matters only for work of both kinds.
    pub fn mark(
        &self,
        hand_in: &HandIn,
        contents: &Contents,
        expected: HomeworkKind,
    ) -> (Grade, Option<Unexplained>) {
        let unmarked = |verdict, why| Grade::new(hand_in, TestReport::new(verdict, why));
        let path = match &hand_in.work {
            Work::Files(path) => path,
            Work::Missing => return (unmarked(Verdict::Missing, Headline::NothingHandedIn), None),
            Work::Unopened(why) => return (Grade::to_review(hand_in, why.clone()), None),
        };
        let (mut grade, unexplained) = match (&hand_in.doubt, self.options(hand_in)) {
            (Some(doubt), _) => (Grade::to_review(hand_in, doubt.clone()), None),
            (None, None) => (unmarked(Verdict::NeedsReview, Headline::NoOwnMazes), None),
            _ if self.task.is_cancelled() => (Grade::not_graded(hand_in, Headline::Stopped), None),
            (None, Some(options)) => self.mark_files(hand_in, contents, &options, expected),
        };
        (grade.candidates, grade.kind) = (contents.candidates.clone(), contents.kind());
        grade.is_unexplained = unexplained.is_some();
        if grade.findings.verdict == Verdict::NeedsReview && grade.file.is_empty() {
            // The source may tell whose it is.
            let program = Submission::handed_in(path).into_iter().next();
            let listing = program.map(|program| program.with_encoding(self.encoding).listing());
            grade.findings.sources = listing.unwrap_or_default();
        }
        if grade.file.is_empty() {
            grade.file = self.names.last(path);
        }
        if grade.findings.sources.is_empty() && grade.sheet.is_none() {
            let read = |path: PathBuf| Some((read_document(&path, self.encoding).ok()?, path));
            if let Some((document, path)) = folder::files_under(path).into_iter().find_map(read) {
                show_text(&mut grade, self.names.last(&path), &document);
            }
        }
        (grade, unexplained)
    }

    fn mark_files(
        &self,
        hand_in: &HandIn,
        contents: &Contents,
        options: &Options,
        expected: HomeworkKind,
    ) -> (Grade, Option<Unexplained>) {
        let mazes = self.asked(options).unwrap_or_default();
        let does_sheet_count = contents.sheet().is_some() && expected == HomeworkKind::Paper;
        let (mut grade, unexplained) = if contents.programs.is_empty() || does_sheet_count {
            (mark_sheet(hand_in, contents, mazes), None)
        } else {
            let (mut grade, unexplained) =
                self.programs.mark(hand_in, contents.programs.clone(), options);
            let is_program_expected = expected == HomeworkKind::Program;
            grade.loose_ends = loose_ends::of_program(&grade, contents);
            if let Some(file) = contents.sheet() {
                // Beside the program that was asked for, wrong answers are only its output.
                let marking = Marking::of(mazes, file.sheet.clone());
                if marking.is_perfect() || !is_program_expected {
                    let (file, score) = (excerpt(&file.name, 120), marking.score());
                    grade.loose_ends.push(message!("loose-sheet", file, score));
                }
            }
            (grade, unexplained)
        };
        // Of several programs, a note already says which counted.
        let is_said = contents.programs.len() > 1 && !does_sheet_count;
        if grade.marks.is_some() && contents.files.len() > 1 && !is_said {
            let (files, file) = (contents.files.len(), grade.file.clone());
            grade.findings.notes.push(TestNote::ChosenFile { files, file });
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

/// Marks the sheet that counts, or says that there is none.
fn mark_sheet(hand_in: &HandIn, contents: &Contents, mazes: &[Maze]) -> Grade {
    let counted = contents.sheet();
    let blank = || Sheet::blank(mazes.len());
    let marking = Marking::of(mazes, counted.map_or_else(blank, |file| file.sheet.clone()));
    let mut grade = if let Some(file) = counted {
        let mut grade = Grade { file: file.name.clone(), ..grade_sheet(hand_in, &marking, mazes) };
        show_text(&mut grade, file.name.clone(), &file.document);
        grade
    } else {
        let why = match mazes {
            _ if contents.files.is_empty() => Headline::NoFile,
            [] => Headline::NotAProgram,
            _ => Headline::NeitherProgramNorSheet,
        };
        Grade::new(hand_in, TestReport::new(Verdict::NotGraded, why))
    };
    grade.loose_ends = loose_ends::of_sheet(&grade, contents, counted, &marking);
    grade
}

/// The text is kept, since what was unpacked is gone by the time that the teacher looks.
fn show_text(grade: &mut Grade, name: String, document: &DocumentText) {
    grade.hand_in.notes.extend(document.guess.map(|guess| Message::about(&name, guess)));
    grade.sheet =
        Some(SourceFile { name, text: printable(&document.text, MOST_SHEET_LINES_SHOWN) });
}
