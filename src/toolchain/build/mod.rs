//! From a submission to a program, the way that real submissions need.

mod checks;
mod java;
mod native;
mod python;
mod rust;
mod stand_ins;
mod workshop;

use std::fs;
use std::path::{Path, PathBuf};

pub use checks::{file_stamp, prove, prove_once, toolchain_stamp};
pub use stand_ins::windows_headers;
pub use workshop::{BuildMode, Built, Complaint};
use workshop::{Workshop, executable_name};

use super::program::{BuiltProgram, BuiltWith, command_launch, executable_launch};
use super::source::{ask, plain_path};
use super::submission::{SourceProgram, Submission, system_of};
use crate::disk::{file, folder};
use crate::language::{Message, excerpt, message};
use crate::sandbox::{Scratch, Task, make_executable};
use crate::syntax::SourceLanguage;

/// An error is ours, such as a missing compiler; [`Built::Refused`] is the student's.
pub fn build(submission: &Submission, mode: BuildMode, task: &Task) -> Result<Built, Message> {
    let scratch = Scratch::new()?;
    match submission {
        Submission::Command(line) => {
            let recipe = BuiltWith::Command(line.clone());
            Ok(Built::Program(BuiltProgram::new(command_launch(line)?, scratch, recipe)))
        }
        Submission::Executable(path) => copied(path, scratch).map(Built::Program),
        Submission::Source(source) => {
            let workshop = Workshop { mode, ..laid_out(source, &scratch, task)? };
            let own_name = source.names().swap_remove(0);
            let built = workshop.build(scratch, source.language, own_name)?;
            match (&built, &source.header_outside) {
                (Built::Refused(Complaint::Compiler(words)), Some(header))
                    if words.contains(header) =>
                {
                    Err(message!("run-header-outside", header = excerpt(header, 80)))
                }
                _ => Ok(built),
            }
        }
    }
}

fn copied(path: &Path, scratch: Scratch) -> Result<BuiltProgram, Message> {
    let (place, bytes) = (scratch.path().join("build"), file::load(path)?);
    let is_script = bytes.starts_with(b"#!");
    if let Some(system) = system_of(&bytes)
        && !system.eq_ignore_ascii_case(std::env::consts::OS)
    {
        return Err(message!("run-other-system", system));
    }
    let copy = place.join(executable_name());
    fs::create_dir(&place)?;
    fs::write(&copy, &bytes)?;
    make_executable(&copy)?;
    Ok(BuiltProgram::new(executable_launch(copy, is_script), scratch, BuiltWith::Nothing))
}

/// Copies a program's files so that each finds the others where it expects them.
fn laid_out<'a>(
    source: &SourceProgram,
    scratch: &Scratch,
    task: &'a Task,
) -> Result<Workshop<'a>, Message> {
    let SourceProgram { language, main, others, .. } = source;
    let files: Vec<_> = [main].into_iter().chain(others).map(|path| plain_path(path)).collect();
    let top = folder::holding(&files);
    let below = |path: &Path| PathBuf::from(path.strip_prefix(&top).unwrap_or(Path::new("")));
    let home = below(files[0].parent().unwrap_or(&top));
    let mut workshop = Workshop::new(scratch, &home, source.bytes(0)?, task)?;
    for path in &files {
        workshop.headers.extend(ask(path, *language, |code| {
            code.headers().map(|header| header.content().to_owned()).collect::<Vec<_>>()
        }));
    }
    for (index, other) in files.iter().enumerate().skip(1) {
        let copy = workshop.top.join(below(other));
        fs::create_dir_all(copy.parent().unwrap_or(&workshop.top))?;
        fs::write(copy, source.bytes(index)?)?;
        let is_it = |header: &String| Path::new(header).file_name() == other.file_name();
        // One that is included is not compiled again. With its folder before it, no name can pass for an option.
        if SourceLanguage::of_path(other).is_some() && !workshop.headers.iter().any(is_it) {
            let up = "../".repeat(home.components().count());
            workshop.helpers.push(format!("./{up}{}", below(other).display()));
        }
    }
    Ok(workshop)
}
