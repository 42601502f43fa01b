//! Confirming that a program uses files instead of standard input and output.

use std::fs;

use super::probe::{DISTINCT, Probe, counts_shown};
use crate::format::judge_text;
use crate::language::{Message, excerpt};
use crate::sandbox::Run;
use crate::syntax::SourceLanguage;
use crate::testing::{Judge, TestNote};
use crate::toolchain::{BuildMode, Built, Submission, build};

/// Python and Java use these words for a file that is not there.
const NOT_FOUND: [&str; 2] = ["FileNotFound", "NoSuchFile"];

/// This code is added to a copy of a C or C++ program. It fills each file before `main`, and shows
/// it afterwards.
const FILE_SERVER: &str = include_str!("../../../assets/probes/files.h");

/// This mark stands before each file's contents in standard error.
const FILE_MARK: &str = "cornmaze-file:";

/// Returns a note for each file that the program was seen to read or write.
pub fn files_used(probe: &Probe, submission: &Submission) -> Result<Vec<TestNote>, Message> {
    let names = submission.ask(|code| code.files_opened().into_iter().map(String::from).collect());
    let mut names: Vec<String> = names.unwrap_or_default();
    names.truncate(DISTINCT.len() - 1);
    if names.is_empty() || probe.answers_at_all()? {
        return Ok(Vec::new());
    }
    if !probe.judge.program.language.is_some_and(SourceLanguage::is_native) {
        return Ok(not_found(&names, &probe.failed.run.errors));
    }
    let Some(run) = run_with_files(probe, submission, &names)? else { return Ok(Vec::new()) };
    let contents: Vec<_> = run.errors.split(FILE_MARK).skip(1).collect();
    let answers = |text: &str, maze| counts_shown(text, maze) >= 2;
    let mut notes = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let (file, own_maze) = (excerpt(name, 60), &DISTINCT[index + 1]);
        if answers(&run.output, own_maze) || contents.iter().any(|text| answers(text, own_maze)) {
            notes.push(TestNote::ReadsFile { file });
        } else if contents
            .get(index)
            .is_some_and(|text| DISTINCT.iter().any(|it| answers(text, it)))
        {
            notes.push(TestNote::WritesFile { file });
        }
    }
    Ok(notes)
}

fn not_found(names: &[String], errors: &str) -> Vec<TestNote> {
    let is_missed = |name: &&String| {
        let last_part = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let says_so = |line: &str| NOT_FOUND.iter().any(|sign| line.contains(sign));
        errors.lines().any(|line| says_so(line) && line.contains(last_part))
    };
    names
        .iter()
        .filter(is_missed)
        .map(|name| TestNote::MissesFile { file: excerpt(name, 60) })
        .collect()
}

/// Standard input and each file hold a different maze, so the answer tells which was read.
fn run_with_files(
    probe: &Probe,
    submission: &Submission,
    names: &[String],
) -> Result<Option<Run>, Message> {
    let Some(main) = submission.listing().into_iter().next() else { return Ok(None) };
    let (mut text, mut files) = (main.text, String::new());
    for (index, name) in names.iter().enumerate() {
        // The student's own name may be of a folder that is not here.
        let own_name = format!("\"cornmaze-{index}.txt\"");
        text = text.replace(&format!("\"{name}\""), &own_name);
        files += &format!("{{{own_name}, {:?}}}, ", judge_text(&DISTINCT[index + 1..][..1]));
    }
    let folder = tempfile::tempdir()?;
    let is_c = probe.judge.program.language == Some(SourceLanguage::C);
    let path = folder.path().join(if is_c { "copy.c" } else { "copy.cpp" });
    let settings = format!("#define CORNMAZE_FILES {files}\n#define CORNMAZE_MARK {FILE_MARK:?}");
    fs::write(&path, format!("{text}\n\n{settings}\n{FILE_SERVER}"))?;
    let Some(copy) = Submission::handed_in(&path).pop() else { return Ok(None) };
    // Trouble with the copy must not cost a verdict that is already known.
    let Ok(Built::Program(program)) = build(&copy, BuildMode::Unoptimised, probe.judge.task) else {
        return probe.judge.task.check().map(|()| None);
    };
    Ok(Some(Judge { program: &program, ..probe.judge }.trial(&DISTINCT[..1])?.run))
}
