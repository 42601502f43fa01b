//! Things worth knowing about a program that never change its verdict.

use super::judge::{Judge, limits};
use super::remark::UncleanInput;
use super::{Findings, Remark, Summary, Verdict};
use crate::format::judge_text;
use crate::language::{Message, excerpt};
use crate::marking::{answer_text, suite};
use crate::maze::Maze;
use crate::runner::{
    Built, Ending, Limits, SourceLanguage, Submission, Variant, build, windows_headers,
};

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

/// Nothing is said where sanitizers are not installed.
pub fn sanitizer(
    judge: Judge,
    submission: &Submission,
    failing: Option<&[Maze]>,
    most_mazes: usize,
) -> Result<Option<Remark>, Message> {
    if !judge.program.language.is_some_and(SourceLanguage::is_native) {
        return Ok(None);
    }
    // Trouble with a note must not cost a verdict that is already known.
    let Ok(Built::Program(program)) = build(submission, Variant::Sanitized, judge.task) else {
        return judge.task.check().map(|()| None);
    };
    let suite: Vec<_> = suite::grids().cloned().collect();
    let inputs = failing.map_or_else(|| suite.chunks(most_mazes).collect(), |mazes| vec![mazes]);
    // For all the runs together.
    let mut time_left = judge.time * 5;
    for mazes in inputs {
        let usual = limits(time_left, judge.memory * 4, &answer_text(mazes));
        let limits = Limits { reserves_freely: true, ..usual };
        let run = program.run(&judge_text(mazes), limits, judge.task)?;
        time_left = time_left.saturating_sub(run.time + run.idle);
        if run.ending != Ending::Exited(0) {
            let finding = run.errors.lines().find_map(sanitizer_finding);
            return Ok(finding.map(|finding| Remark::Sanitizer { finding: excerpt(finding, 160) }));
        }
    }
    Ok(None)
}

fn sanitizer_finding(line: &str) -> Option<&str> {
    let address = line.split_once("ERROR: AddressSanitizer: ");
    let kind = address.and_then(|(_, kind)| kind.split(' ').next());
    kind.or(line.contains("runtime error:").then_some(line))
}
