//! Marking one student's answer sheet.

use std::path::{Path, PathBuf};

use super::Grade;
use crate::class::collect::HandIn;
use crate::disk::file;
use crate::disk::folder::{self, Names};
use crate::language::{Fact, Message};
use crate::marking::{Mark, Marking, Sheet};
use crate::maze::Maze;
use crate::solve::RouteKind;
use crate::syntax::SourceLanguage;
use crate::testing::{Failure, Headline, Marks, TestNote, TestReport, Verdict};
use crate::text::Encoding;

/// One sheet counts, whatever its score: one named for answers, or else the newest.
/// A file that only may hold an answer, such as notes, counts if there is no other.
pub fn best_named_sheet(
    hand_in: &HandIn,
    files: &[PathBuf],
    names: Names,
    mazes: &[Maze],
    encoding: Option<Encoding>,
) -> Option<Grade> {
    let mut paths: Vec<_> =
        files.iter().filter(|path| SourceLanguage::of_path(path).is_none()).collect();
    paths.sort_by_cached_key(|path| (is_named_for_answers(path), folder::written(path)));
    let mut doubtful = None;
    for path in paths.into_iter().rev() {
        let Ok(sheet) =
            file::load(path).and_then(|bytes| Sheet::read(&bytes, mazes.len(), encoding))
        else {
            continue;
        };
        if sheet.by_maze.iter().flatten().chain(&sheet.surplus).any(|answer| answer.given.is_ok()) {
            return Some(Grade { file: names.last(path), ..mark_sheet(hand_in, sheet, mazes) });
        }
        if doubtful.is_none() && !sheet.doubts.is_empty() {
            doubtful =
                Some(Grade { file: names.last(path), ..Grade::new(hand_in, to_review(&sheet)) });
        }
    }
    doubtful
}

/// By whole words, since "translation" holds "ans".
fn is_named_for_answers(path: &Path) -> bool {
    let name = file::name(path).to_lowercase();
    name.contains("answer")
        || name.contains("答案")
        || name.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == "ans")
}

fn to_review(sheet: &Sheet) -> TestReport {
    TestReport::new(
        Verdict::NeedsReview,
        Headline::CouldNotJudge { error: Message::clauses(&sheet.doubts) },
    )
}

fn mark_sheet(hand_in: &HandIn, sheet: Sheet, mazes: &[Maze]) -> Grade {
    if !sheet.doubts.is_empty() {
        return Grade::new(hand_in, to_review(&sheet));
    }
    let marking = Marking::of(mazes, sheet);
    let verdict = if marking.is_perfect() { Verdict::Accepted } else { Verdict::WrongAnswer };
    let (correct, total) = (marking.correct(), marking.total());
    let mut findings = TestReport::new(verdict, Headline::SheetRight { correct, total });
    if let Some((index, wrong)) =
        marking.marks.iter().enumerate().find(|(_, mark)| !mark.is_correct())
    {
        findings.headline =
            Headline::SheetWrong { correct, total, maze: index + 1, mark: wrong.message() };
        findings.failure = Some(Failure {
            mazes: vec![mazes[index].clone()],
            expected: format!("{}\n", wrong.expected),
            output: wrong
                .answer
                .as_ref()
                .map(|answer| format!("{}\n", answer.text))
                .unwrap_or_default(),
            culprit: 0,
            diagnosis: marking.diagnosis.clone(),
        });
    }
    if !marking.surplus.is_empty() {
        findings.notes.push(TestNote::SurplusAnswers { answers: marking.surplus.len() });
    }
    let right =
        RouteKind::ALL.map(|kind| marking.marks.iter().filter(|mark| mark.has_right(kind)).count());
    Grade {
        correct: Some((correct, total)),
        marks: Some(Marks { right, out_of: total }),
        answers: marking.marks.iter().map(Mark::complete).collect(),
        ..Grade::new(hand_in, findings)
    }
}
