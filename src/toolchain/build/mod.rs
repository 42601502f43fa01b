//! From a submission to a program, the way that real submissions need.

mod checks;
mod errors;
mod java;
mod javac_server;
mod native;
mod precompiled;
mod python;
mod rust;
mod shared;
mod stand_ins;
mod workshop;

use std::fs;
use std::path::{Path, PathBuf};

pub use checks::{Doubted, file_stamp, prove, prove_once, toolchain_stamp};
use checks::{build_where_it_works, needs_bare_runs};
pub use shared::SharedBuilds;
pub use stand_ins::windows_headers;
pub use workshop::{BuildMode, Built, Complaint};
use workshop::{EXECUTABLE, Workshop};

use super::program::{BuiltProgram, BuiltWith, allow_tool, command_launch};
use super::source::{MOST_HELPERS, ask, plain_path};
use super::submission::{SourceProgram, Submission, system_of};
use crate::disk::{file, folder};
use crate::language::{Message, excerpt, message};
use crate::sandbox::{Gap, Launch, Scratch, Task, make_executable};
use crate::syntax::SourceLanguage;

/// An error is ours, such as a missing compiler; [`Built::Refused`] is the student's.
pub fn build(submission: &Submission, mode: BuildMode, task: &Task) -> Result<Built, Message> {
    let source = match submission {
        Submission::Command(line) => return shell_line(line, task).map(Built::Program),
        Submission::Executable(path) => return copied(path, task).map(Built::Program),
        Submission::Source(source) => source,
    };
    if source.named.has_too_many {
        return Err(message!("run-too-many-sources", most = MOST_HELPERS));
    }
    let built = build_where_it_works(source.language, task, |is_bare| {
        laid_out(source, mode, is_bare, task)?.build(source.language)
    })?;
    if let Built::Refused(complaint) = &built
        && let Some(words) = complaint.words()
        && let Some(header) = source.named.outside.as_ref().filter(|it| words.contains(*it))
    {
        return Err(message!("run-header-outside", header = excerpt(header, 80)));
    }
    Ok(built)
}

fn shell_line(line: &str, task: &Task) -> Result<BuiltProgram, Message> {
    let mut is_bare = needs_bare_runs(None, task)?;
    // To let it read the user's own files, Windows would have to change their permissions.
    if cfg!(windows) {
        let reason = message!("gap-command");
        task.meet_gap(&Gap { reason, needs_bare_runs: true, is_system_wide: false })?;
        is_bare = true;
    }
    let launch = Launch { is_bare, ..command_launch(line)? };
    Ok(BuiltProgram::new(launch, Scratch::new()?, BuiltWith::Command(line.into())))
}

fn copied(path: &Path, task: &Task) -> Result<BuiltProgram, Message> {
    let (scratch, bytes) = (Scratch::new()?, file::load(path)?);
    if let Some(system) = system_of(&bytes)
        && !system.eq_ignore_ascii_case(std::env::consts::OS)
    {
        return Err(message!("run-other-system", system));
    }
    let copy = scratch.path().join("build").join(EXECUTABLE);
    fs::create_dir(scratch.path().join("build"))?;
    fs::write(&copy, &bytes)?;
    make_executable(&copy)?;
    let mut launch = Launch { program: copy.clone(), readable: vec![copy], ..Launch::default() };
    launch.is_bare = needs_bare_runs(None, task)?;
    // A script may use the Python on the PATH. Its first line is the student's, so it opens nothing else.
    if bytes.starts_with(b"#!") {
        allow_tool(&mut launch, "python3");
    } else if cfg!(windows) {
        // What MinGW builds needs the DLLs beside the compiler.
        allow_tool(&mut launch, "g++");
    }
    Ok(BuiltProgram::new(launch, scratch, BuiltWith::Nothing))
}

/// Copies a program's files so that each finds the others where it expects them.
fn laid_out<'a>(
    source: &SourceProgram,
    mode: BuildMode,
    is_bare: bool,
    task: &'a Task,
) -> Result<Workshop<'a>, Message> {
    let files: Vec<_> = source.files.iter().map(|path| plain_path(path)).collect();
    let top = folder::holding(&files);
    let below = |path: &Path| PathBuf::from(path.strip_prefix(&top).unwrap_or(Path::new("")));
    let home = below(files[0].parent().unwrap_or(&top));
    let mut workshop = Workshop::new(&home, &source.names()[0], source.bytes(0)?, task)?;
    workshop.mode = mode;
    workshop.is_bare = is_bare;
    for path in &files {
        workshop.headers.extend(ask(path, source.language, |code| {
            code.headers().map(|header| header.content().to_owned()).collect::<Vec<_>>()
        }));
    }
    for (index, other) in files.iter().enumerate().skip(1) {
        let copy = workshop.top.join(below(other));
        fs::create_dir_all(copy.parent().unwrap_or(&workshop.top))?;
        fs::write(copy, source.bytes(index)?)?;
        let is_it = |header: &String| {
            header
                .rsplit(['/', '\\'])
                .next()
                .is_some_and(|it| it.eq_ignore_ascii_case(&file::name(other)))
        };
        // One that is included is not compiled again. With its folder before it, no name can pass for an option.
        if SourceLanguage::of_path(other).is_some() && !workshop.headers.iter().any(is_it) {
            let up = "../".repeat(home.components().count());
            workshop.helpers.push(format!("./{up}{}", below(other).display()));
        }
    }
    Ok(workshop)
}
