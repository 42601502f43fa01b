//! Confirming that a program uses files instead of standard input and output.

use super::probe::{DISTINCT, Probe, counts_shown};
use crate::language::{Message, excerpt};
use crate::testing::{FileUser, TestNote};
use crate::toolchain::Submission;

/// Python and Java use these words for a file that is not there.
const NOT_FOUND: [&str; 2] = ["FileNotFound", "NoSuchFile"];

/// Returns a note for each file that the program was seen to read, to write or to miss.
pub fn files_used(probe: &Probe, submission: &Submission) -> Result<Vec<TestNote>, Message> {
    let names = submission.ask(|code| code.files_opened().into_iter().map(String::from).collect());
    let mut names: Vec<String> = names.unwrap_or_default();
    if names.is_empty() || probe.answers_at_all()? {
        return Ok(Vec::new());
    }
    names.retain(|name| is_missed(name, &probe.failed.run.errors));
    if !names.is_empty() {
        return Ok(names.iter().map(|it| TestNote::MissesFile { file: excerpt(it, 60) }).collect());
    }
    // Trouble with a copy must not cost a verdict that is already known.
    let Ok(Some(user)) = FileUser::of(submission, probe.judge.task) else {
        return probe.judge.task.check().map(|()| Vec::new());
    };
    // Standard input and each file hold a different maze, so the answer tells which was read.
    let (run, written) = user.run(probe.judge, &DISTINCT[..1], |at| &DISTINCT[at + 1..][..1])?;
    let answers = |text: &str, maze| counts_shown(text, maze) >= 2;
    let mut notes = Vec::new();
    for (index, name) in user.names.iter().enumerate() {
        let (file, own_maze) = (excerpt(name, 60), &DISTINCT[index + 1]);
        if written.iter().chain([&run.output]).any(|text| answers(text, own_maze)) {
            notes.push(TestNote::ReadsFile { file });
        } else if DISTINCT.iter().any(|maze| answers(&written[index], maze)) {
            notes.push(TestNote::WritesFile { file });
        }
    }
    Ok(notes)
}

fn is_missed(name: &str, errors: &str) -> bool {
    let last_part = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let says_so = |line: &str| NOT_FOUND.iter().any(|sign| line.contains(sign));
    errors.lines().any(|line| says_so(line) && line.contains(last_part))
}
