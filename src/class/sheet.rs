//! Marking one student's answer sheet.

use std::path::{Path, PathBuf};

use crate::disk::{file, folder};
use crate::language::{Fact, Message};
use crate::marking::{Marking, Sheet};
use crate::maze::Maze;
use crate::program::{Failure, Findings, Remark, Summary, Verdict};
use crate::runner::SourceLanguage;

/// Mazes right and mazes set. A sheet that needs review has none.
type Score = Option<(usize, usize)>;

/// One sheet counts, whatever its score: one named for answers, or else the newest.
/// A file that only may hold an answer, such as notes, counts if there is no other.
pub fn best_named_sheet<'a>(
    files: &'a [PathBuf],
    mazes: &[Maze],
) -> Option<(&'a PathBuf, Score, Findings)> {
    let mut paths: Vec<_> =
        files.iter().filter(|path| SourceLanguage::of_path(path).is_none()).collect();
    paths.sort_by_cached_key(|path| (is_named_for_answers(path), folder::written(path)));
    let mut doubtful = None;
    for path in paths.into_iter().rev() {
        let Ok(sheet) = file::load(path).and_then(|bytes| Sheet::read(&bytes, mazes.len(), false))
        else {
            continue;
        };
        if sheet.by_maze.iter().flatten().chain(&sheet.surplus).any(|answer| answer.given.is_ok()) {
            let (score, findings) = mark_sheet(sheet, mazes);
            return Some((path, score, findings));
        }
        if doubtful.is_none() && !sheet.doubts.is_empty() {
            doubtful = Some((path, None, to_review(&sheet)));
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

fn to_review(sheet: &Sheet) -> Findings {
    Findings::new(
        Verdict::NeedsReview,
        Summary::CouldNotJudge { error: Message::clauses(&sheet.doubts) },
    )
}

fn mark_sheet(sheet: Sheet, mazes: &[Maze]) -> (Score, Findings) {
    if !sheet.doubts.is_empty() {
        return (None, to_review(&sheet));
    }
    let marking = Marking::of(mazes, sheet);
    let verdict = if marking.is_perfect() { Verdict::Accepted } else { Verdict::WrongAnswer };
    let (correct, total) = (marking.correct(), marking.total());
    let mut findings = Findings::new(verdict, Summary::SheetRight { correct, total });
    if let Some((index, wrong)) =
        marking.marks.iter().enumerate().find(|(_, mark)| !mark.is_correct())
    {
        findings.summary =
            Summary::SheetWrong { correct, total, maze: index + 1, mark: wrong.message() };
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
        findings.notes.push(Remark::SurplusAnswers { answers: marking.surplus.len() });
    }
    (Some((correct, total)), findings)
}
