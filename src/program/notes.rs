//! Things worth knowing about a program that never change its verdict.

use super::judge::Judge;
use super::remark::UncleanInput;
use super::{Findings, Remark, Summary, Verdict};
use crate::format::judge_text;
use crate::language::{Message, excerpt};
use crate::marking::answer_text;
use crate::maze::Maze;
use crate::runner::{Submission, windows_headers};

/// Files that the source names, where the program printed nothing and probing could not tell why.
/// Under `#ifndef ONLINE_JUDGE` they are harmless.
pub fn files_opened(submission: &Submission, findings: &Findings) -> Vec<Remark> {
    if findings.summary != Summary::NothingPrinted {
        return Vec::new();
    }
    let note = |name: &str| Remark::NamesFile { file: excerpt(name, 60) };
    let notes = submission.ask(|code| {
        let opened = if code.has("ONLINE_JUDGE") { Vec::new() } else { code.files_opened() };
        opened.into_iter().take(3).map(note).collect()
    });
    notes.unwrap_or_default()
}

pub fn only_on_windows(submission: &Submission) -> Option<Remark> {
    let headers = submission.ask(windows_headers)?;
    (!headers.is_empty()).then_some(Remark::OnlyOnWindows { headers })
}

/// For a program that is right on clean input.
pub fn fragile_reading(judge: Judge, mazes: &[Maze]) -> Result<Option<Remark>, Message> {
    let mut failures = Vec::new();
    for (line_end, name) in
        [("\r\n", UncleanInput::WindowsLineEnds), (" \n", UncleanInput::TrailingBlanks)]
    {
        let input = judge_text(mazes).replace('\n', line_end);
        if judge.trial_of(&input, answer_text(mazes))?.verdict != Verdict::Accepted {
            failures.push(name);
        }
    }
    Ok((!failures.is_empty()).then_some(Remark::FragileReading { forms: failures }))
}
