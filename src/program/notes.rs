//! Things worth knowing about a program that never change its verdict.

use super::judge::{Judge, Verdict};
use crate::format::judge_text;
use crate::marking::{answer_text, suite};
use crate::maze::Maze;
use crate::runner::{Built, Ending, Language, Limits, Submission, Variant, build};
use crate::words::excerpt;

pub const MISSING_RETURN: &str =
    "a function ends without returning its value, so it works only unoptimised, as on old judges";
const WAYS_TO_OPEN: [&str; 6] =
    ["open(", "open (", "fstream", "File(", "FileReader(", "FileInputStream("];

/// Files that the source opens by name. Under `#ifndef ONLINE_JUDGE` that is harmless.
pub fn files_opened(submission: &Submission) -> Vec<String> {
    let text = submission.text().unwrap_or_default();
    let code = text.lines().map(str::trim).filter(|line| !line.starts_with(['/', '#', '*']));
    let opening =
        code.flat_map(|line| WAYS_TO_OPEN.iter().flat_map(move |way| line.split(way).skip(1)));
    let names = opening
        .filter_map(|call| call.split(';').next()?.split(['"', '\'']).nth(1))
        .filter(|name| name.contains('.'));
    let note = |name: &str| {
        let verb = if name.contains("out") || name.contains("ans") { "writes" } else { "reads" };
        format!(
            "it {verb} the file {}; a judge gives standard input and takes standard output",
            excerpt(name, 60)
        )
    };
    names.take(3).filter(|_| !text.contains("ONLINE_JUDGE")).map(note).collect()
}

/// For a program that is right on clean input.
pub fn fragile_reading(judge: Judge, mazes: &[Maze]) -> anyhow::Result<Option<String>> {
    let mut failures = Vec::new();
    for (line_end, name) in
        [("\r\n", "CRLF line ends, as Windows writes them"), (" \n", "trailing blanks")]
    {
        let input = judge_text(mazes).replace('\n', line_end);
        if judge.trial_of(&input, answer_text(mazes))?.verdict != Verdict::Accepted {
            failures.push(name);
        }
    }
    Ok((!failures.is_empty()).then(|| {
        format!(
            "it fails on input with {}; a judge's input is usually clean",
            failures.join(", and with ")
        )
    }))
}

/// Nothing is said where sanitizers are not installed.
pub fn sanitizer(
    judge: Judge,
    submission: &Submission,
    failing: Option<&[Maze]>,
) -> anyhow::Result<Option<String>> {
    if !matches!(judge.program.language, Some(Language::C | Language::Cpp)) {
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
        .map(|finding| format!("it trips a sanitizer: {}", excerpt(finding, 160))))
}
