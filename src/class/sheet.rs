//! Marking one student's answer sheet.

use std::path::{Path, PathBuf};

use crate::disk::{file, folder};
use crate::language::Fact;
use crate::marking::{Marking, Sheet};
use crate::maze::Maze;
use crate::program::{Failure, Findings, Remark, Summary, Verdict};
use crate::runner::SourceLanguage;

/// One sheet counts, whatever its score: one named for answers, or else the newest.
pub fn best_named_sheet<'a>(
    files: &'a [PathBuf],
    mazes: &[Maze],
) -> Option<(&'a PathBuf, (usize, usize), Findings)> {
    let is_named = |path: &Path| {
        ["ans", "答案"].iter().any(|word| file::name(path).to_lowercase().contains(word))
    };
    let mut sheets: Vec<_> =
        files.iter().filter(|path| SourceLanguage::of_path(path).is_none()).collect();
    sheets.sort_by_cached_key(|path| (is_named(path), folder::written(path)));
    sheets.into_iter().rev().find_map(|path| {
        mark_sheet(path, mazes).map(|(correct, findings)| (path, (correct, mazes.len()), findings))
    })
}

fn mark_sheet(path: &Path, mazes: &[Maze]) -> Option<(usize, Findings)> {
    let sheet = Sheet::read(&file::load(path).ok()?, false)
        .ok()
        .filter(|sheet| sheet.answers.iter().any(|answer| answer.counts.is_ok()))?;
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
    Some((correct, findings))
}
