//! From a submission to a program, the way that real submissions need.

mod java;
mod native;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context as _;

use super::process::Launch;
use super::program::{command_launch, executable_launch, without_folder};
use super::toolchain::Tool;
use super::{Ending, Language, Limits, Program, Run, Submission, Task, source, system};
use crate::format::file;

const LIMITS: Limits = Limits {
    time: Duration::from_secs(30),
    memory: 2 << 30,
    output: 1 << 20,
    reserves_freely: true,
};

/// It matters only to C and C++.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Optimised,
    Unoptimised,
    Sanitized,
}

pub enum Built {
    Program(Program),
    /// With the compiler's words.
    Refused(String),
}

/// An error is ours, such as a missing compiler; [`Built::Refused`] is the student's.
pub fn build(submission: &Submission, variant: Variant, task: &Task) -> anyhow::Result<Built> {
    let folder = tempfile::Builder::new()
        .prefix("cornmaze-")
        .tempdir()
        .context("cannot make a scratch folder")?;
    let place = folder.path().join("build");
    fs::create_dir(&place)?;
    let (language, main, others) = match submission {
        Submission::Source { language, main, others } => (*language, main, others),
        Submission::Command(line) => {
            return Ok(Built::Program(Program::new(command_launch(line)?, folder, line.clone())));
        }
        Submission::Executable(path) => {
            let (copy, bytes) = (place.join(executable_name()), file::load(path)?);
            fs::write(&copy, &bytes)?;
            system::make_executable(&copy)?;
            let launch = executable_launch(copy, bytes.starts_with(b"#!"));
            return Ok(Built::Program(Program::new(launch, folder, "run as it is".into())));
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
        if Language::of_path(other).is_some()
            && !main_text.contains(&format!("{}\"", file::name(other)))
        {
            workshop.helpers.push(format!("./{name}"));
        }
    }
    let made = match language {
        Language::C | Language::Cpp => workshop.native(language, variant)?,
        Language::Java => workshop.java()?,
        Language::Python => workshop.python()?,
        Language::Rust => workshop.rust()?,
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
        None => Built::Refused(workshop.complaint.unwrap_or_default()),
    })
}

fn executable_name() -> String {
    format!("program{}", std::env::consts::EXE_SUFFIX)
}

struct Made {
    launch: Launch,
    recipe: String,
    warnings: String,
}

struct Workshop<'a> {
    place: PathBuf,
    task: &'a Task,
    source: Vec<u8>,
    helpers: Vec<String>,
    /// From the first attempt, which is the one that a student would make.
    complaint: Option<String>,
}

fn launch(tool: &Tool, arguments: &[&str]) -> Launch {
    let arguments = arguments.iter().map(Into::into).collect();
    Launch {
        program: tool.path.clone(),
        arguments,
        readable: tool.homes.clone(),
        tools: vec![tool.folder()],
        working_folder: None,
    }
}

impl Workshop<'_> {
    /// Writes the source as `name`, never through a link that an earlier attempt left.
    fn write_source(&self, name: &str) -> anyhow::Result<()> {
        let _ = fs::remove_file(self.place.join(name));
        Ok(fs::write(self.place.join(name), &self.source)?)
    }

    /// The warnings if it succeeds; otherwise how it ended.
    fn compile(
        &mut self,
        tool: &Tool,
        arguments: &[&str],
    ) -> anyhow::Result<Result<String, Ending>> {
        let Run { ending, output, errors, .. } =
            launch(tool, arguments).run(&self.place, "", LIMITS, self.task)?;
        let words = without_folder(&(errors + &output), &self.place);
        if ending == Ending::Exited(0) {
            return Ok(Ok(words));
        }
        self.complaint.get_or_insert(match ending {
            Ending::Exited(_) | Ending::Crashed(_) => words,
            _ => "building it took too much time, memory or space".into(),
        });
        Ok(Err(ending))
    }

    fn executable(
        &self,
        tool: &Tool,
        recipe: String,
        warnings: String,
    ) -> anyhow::Result<Option<Made>> {
        let path = self.place.join(executable_name());
        system::make_executable(&path)?;
        Ok(Some(Made { launch: Launch { program: path, ..launch(tool, &[]) }, recipe, warnings }))
    }

    fn rust(&mut self) -> anyhow::Result<Option<Made>> {
        let tool = Tool::of(Language::Rust)?;
        self.write_source("submission.rs")?;
        for edition in ["2021", "2024"] {
            if let Ok(warnings) = self.compile(
                &tool,
                &["-O", "--edition", edition, "-o", &executable_name(), "submission.rs"],
            )? {
                return self.executable(&tool, format!("rustc -O --edition {edition}"), warnings);
            }
        }
        Ok(None)
    }

    fn python(&mut self) -> anyhow::Result<Option<Made>> {
        let tool = Tool::of(Language::Python)?;
        self.write_source("submission.py")?;
        let Ok(warnings) = self.compile(&tool, &["-I", "-m", "py_compile", "submission.py"])?
        else {
            return Ok(None);
        };
        let mut launch = launch(&tool, &["-B"]);
        launch.arguments.push(self.place.join("submission.py").into());
        Ok(Some(Made { launch, recipe: file::name(&tool.path), warnings }))
    }
}
