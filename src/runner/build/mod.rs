//! From a submission to a program, the way that real submissions need.

mod java;
mod native;
mod python;
mod rust;
mod workshop;

use std::fs;
use std::path::PathBuf;

pub use workshop::{Complaint, Variant};
use workshop::{Made, Workshop, executable_name};

use super::program::{command_launch, executable_launch};

use super::{BuiltWith, Program, SourceLanguage, Submission, Task, source, system};
use crate::disk::file;
use crate::language::{Message, message};

pub enum Built {
    Program(Program),
    Refused(Complaint),
}

/// An error is ours, such as a missing compiler; [`Built::Refused`] is the student's.
pub fn build(submission: &Submission, variant: Variant, task: &Task) -> Result<Built, Message> {
    let folder = tempfile::Builder::new()
        .prefix("cornmaze-")
        .tempdir()
        .map_err(|cause| message!("run-no-scratch-folder", cause))?;
    let place = folder.path().join("build");
    fs::create_dir(&place)?;
    let (language, main, others) = match submission {
        Submission::Source { language, main, others } => (*language, main, others),
        Submission::Command(line) => {
            return Ok(Built::Program(Program::new(
                command_launch(line)?,
                folder,
                BuiltWith::Command(line.clone()),
            )));
        }
        Submission::Executable(path) => {
            let (copy, bytes) = (place.join(executable_name()), file::load(path)?);
            fs::write(&copy, &bytes)?;
            system::make_executable(&copy)?;
            let launch = executable_launch(copy, bytes.starts_with(b"#!"));
            return Ok(Built::Program(Program::new(launch, folder, BuiltWith::Nothing)));
        }
    };
    let mut workshop = Workshop {
        place,
        task,
        helpers: Vec::new(),
        source: source::prepared(main, language)?,
        complaint: None,
    };
    let home = std::path::absolute(main)?.parent().map(PathBuf::from).unwrap_or_default();
    let main_text = String::from_utf8_lossy(&workshop.source).into_owned();
    for other in others {
        let below = std::path::absolute(other)?
            .strip_prefix(&home)
            .map(|below| below.display().to_string());
        let name = below.unwrap_or_else(|_| file::name(other));
        let copy = workshop.place.join(&name);
        fs::create_dir_all(copy.parent().unwrap_or(&workshop.place))?;
        fs::write(copy, source::prepared(other, language)?)?;
        // One that is included is not compiled again. With its folder before it, no name can pass for an option.
        if SourceLanguage::of_path(other).is_some()
            && !main_text.contains(&format!("{}\"", file::name(other)))
        {
            workshop.helpers.push(format!("./{name}"));
        }
    }
    let made = match language {
        SourceLanguage::C | SourceLanguage::Cpp => workshop.native(language, variant)?,
        SourceLanguage::Java => workshop.java()?,
        SourceLanguage::Python => workshop.python()?,
        SourceLanguage::Rust => workshop.rust()?,
    };
    Ok(match made {
        Some(Made { mut launch, recipe, warnings }) => {
            launch.readable.push(workshop.place);
            let misses_a_return = warnings.contains("-Wreturn-type");
            Built::Program(Program {
                language: Some(language),
                misses_a_return,
                ..Program::new(launch, folder, recipe)
            })
        }
        None => Built::Refused(workshop.complaint.unwrap_or(Complaint::Compiler(String::new()))),
    })
}
