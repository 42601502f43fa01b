//! Things worth knowing about a program that never change its verdict.

use super::judge::Judge;
use super::remark::UncleanInput;
use super::{Remark, Verdict};
use crate::format::judge_text;
use crate::language::{Message, excerpt};
use crate::marking::{answer_text, suite};
use crate::maze::Maze;
use crate::runner::{Built, Ending, Limits, SourceLanguage, Submission, Variant, build};

const WAYS_TO_OPEN: [&str; 6] =
    ["open(", "open (", "fstream", "File(", "FileReader(", "FileInputStream("];

/// Files that the source opens by name. Under `#ifndef ONLINE_JUDGE` that is harmless.
pub fn files_opened(submission: &Submission) -> Vec<Remark> {
    let text = submission.text().unwrap_or_default();
    let code = text.lines().map(str::trim).filter(|line| !line.starts_with(['/', '#', '*']));
    let opening =
        code.flat_map(|line| WAYS_TO_OPEN.iter().flat_map(move |way| line.split(way).skip(1)));
    let names = opening
        .filter_map(|call| call.split(';').next()?.split(['"', '\'']).nth(1))
        .filter(|name| name.contains('.'));
    let note = |name: &str| {
        let file = excerpt(name, 60);
        if name.contains("out") || name.contains("ans") {
            Remark::WritesFile { file }
        } else {
            Remark::ReadsFile { file }
        }
    };
    names.take(3).filter(|_| !text.contains("ONLINE_JUDGE")).map(note).collect()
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
) -> Result<Option<Remark>, Message> {
    if !matches!(judge.program.language, Some(SourceLanguage::C | SourceLanguage::Cpp)) {
        return Ok(None);
    }
    let Built::Program(program) = build(submission, Variant::Sanitized, judge.task)? else {
        return Ok(None);
    };
    let mazes = failing.map_or_else(|| suite::grids().cloned().collect(), <[Maze]>::to_vec);
    let limits = Limits {
        time: judge.time * 5,
        memory: judge.memory * 4,
        reserves_freely: true,
        ..judge.limits(&answer_text(&mazes))
    };
    let run = program.run(&judge_text(&mazes), limits, judge.task)?;
    let finding = run.errors.lines().find_map(|line| {
        let address = line
            .split_once("ERROR: AddressSanitizer: ")
            .and_then(|(_, kind)| kind.split(' ').next());
        address.or(line.contains("runtime error:").then_some(line))
    });
    Ok(finding
        .filter(|_| run.ending != Ending::Exited(0))
        .map(|finding| Remark::Sanitizer { finding: excerpt(finding, 160) }))
}
