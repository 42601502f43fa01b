//! The scratch folder in which a program is built, and the compiler's runs there.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::language::Message;
use crate::sandbox::{Ending, Launch, Run, RunLimits, Scratch, Task, disk_full, make_executable};
use crate::syntax::SourceLanguage;
use crate::toolchain::compiler::Toolchain;
use crate::toolchain::dialect::Dialect;
use crate::toolchain::program::{BuiltProgram, BuiltWith, Renaming, without_folder};

const LIMITS: RunLimits = RunLimits {
    time: Duration::from_secs(30),
    memory: 2 << 30,
    output: 1 << 20,
    reserves_freely: true,
};

/// The first three modes differ only for C and C++.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildMode {
    Optimised,
    Unoptimised,
    Sanitized,
    /// The program gets the driver of a switchboard, and is built in this dialect alone.
    Switched(Dialect),
}

pub enum Built {
    Program(BuiltProgram),
    Refused(Complaint),
}

/// A complaint says why some source could not be built.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Complaint {
    /// It holds the compiler's own words.
    Compiler(String),
    NoMainClass,
    TooCostly,
}

pub fn executable_name() -> String {
    format!("program{}", std::env::consts::EXE_SUFFIX)
}

pub struct BuildProduct {
    pub launch: Launch,
    pub recipe: BuiltWith,
    pub warnings: String,
}

pub struct Workshop<'a> {
    /// The compiler may write only below this folder.
    pub top: PathBuf,
    /// The main source is in this folder, at or below the top.
    pub place: PathBuf,
    pub task: &'a Task,
    pub mode: BuildMode,
    pub source: Vec<u8>,
    /// The main source has this name here, once it is written.
    pub source_name: String,
    /// This is the dialect that worked.
    pub dialect: Dialect,
    pub helpers: Vec<String>,
    /// The program's files include these headers.
    pub headers: Vec<String>,
    /// The complaint is from the first attempt, which is the one that a student would make.
    pub complaint: Option<Complaint>,
}

pub fn launch(tool: &Toolchain, arguments: &[&str]) -> Launch {
    let arguments = arguments.iter().map(Into::into).collect();
    Launch {
        program: tool.path.clone(),
        arguments,
        readable: tool.homes.clone(),
        tools: vec![tool.folder()],
        ..Launch::default()
    }
}

impl<'a> Workshop<'a> {
    /// `home` is the way from the top to the main source.
    pub fn new(
        scratch: &Scratch,
        home: &Path,
        source: Vec<u8>,
        task: &'a Task,
    ) -> Result<Self, Message> {
        let top = scratch.path().join("build");
        let place: PathBuf = top.join(home).components().collect();
        fs::create_dir_all(&place)?;
        Ok(Self {
            top,
            place,
            task,
            mode: BuildMode::Optimised,
            source,
            source_name: String::new(),
            dialect: Dialect::default(),
            helpers: Vec::new(),
            headers: Vec::new(),
            complaint: None,
        })
    }

    /// Builds what has been laid out here, in `scratch`.
    /// In all that tools then say, the main source is called `own_name`.
    pub fn build(
        mut self,
        scratch: Scratch,
        language: SourceLanguage,
        own_name: String,
    ) -> Result<Built, Message> {
        let made = match language {
            SourceLanguage::C | SourceLanguage::Cpp => self.native(language)?,
            SourceLanguage::Java => self.java()?,
            SourceLanguage::Python => self.python()?,
            SourceLanguage::Rust => self.rust()?,
        };
        let renaming = Renaming { ours: self.source_name, own: own_name };
        let Some(BuildProduct { mut launch, recipe, warnings }) = made else {
            return Ok(Built::Refused(match self.complaint {
                Some(Complaint::Compiler(words)) => Complaint::Compiler(renaming.apply(&words)),
                Some(complaint) => complaint,
                None => Complaint::Compiler(String::new()),
            }));
        };
        launch.readable.push(self.top);
        Ok(Built::Program(BuiltProgram {
            language: Some(language),
            warnings: renaming.apply(&warnings),
            dialect: self.dialect,
            renaming: Some(renaming),
            ..BuiltProgram::new(launch, scratch, recipe)
        }))
    }

    pub fn run(&self, tool: &Toolchain, arguments: &[&str]) -> Result<Run, Message> {
        let launch = Launch {
            working_folder: Some(self.place.clone()),
            keeps_all_errors: matches!(self.mode, BuildMode::Switched(_)),
            ..launch(tool, arguments)
        };
        let full_disks = self.task.full_disks();
        let run = launch.run(&self.top, "", LIMITS, self.task)?;
        // Unlike a solution, a compiler has good reason to write large files.
        if run.ending == Ending::TooMuchOutput && self.task.full_disks() > full_disks {
            return Err(disk_full());
        }
        Ok(run)
    }

    /// Writes the source as `name`, never through a link that an earlier attempt left.
    pub fn write_source(&mut self, name: &str) -> Result<(), Message> {
        self.source_name = name.into();
        let _ = fs::remove_file(self.place.join(name));
        Ok(fs::write(self.place.join(name), &self.source)?)
    }

    /// Adds a source of ours, to be compiled with the student's.
    pub fn add_helper(&mut self, name: &str, text: &str) -> Result<(), Message> {
        fs::create_dir_all(self.place.join(name).parent().unwrap_or(&self.place))?;
        fs::write(self.place.join(name), text)?;
        self.helpers.push(name.into());
        Ok(())
    }

    /// Returns the warnings if the compiler succeeds, and otherwise how it ended.
    pub fn compile(
        &mut self,
        tool: &Toolchain,
        arguments: &[&str],
    ) -> Result<Result<String, Ending>, Message> {
        let Run { ending, output, errors, .. } = self.run(tool, arguments)?;
        let words = without_folder(&(errors + &output), &self.place);
        if ending == Ending::Exited(0) {
            return Ok(Ok(words));
        }
        self.complaint.get_or_insert(match ending {
            Ending::Exited(_) | Ending::Crashed(_) => Complaint::Compiler(words),
            _ => Complaint::TooCostly,
        });
        Ok(Err(ending))
    }

    pub fn executable(
        &self,
        tool: &Toolchain,
        recipe: BuiltWith,
        warnings: String,
    ) -> Result<Option<BuildProduct>, Message> {
        let path = self.place.join(executable_name());
        if !path.is_file() {
            return Ok(None);
        }
        make_executable(&path)?;
        let keeps_all_errors = self.mode == BuildMode::Sanitized;
        Ok(Some(BuildProduct {
            launch: Launch { program: path, keeps_all_errors, ..launch(tool, &[]) },
            recipe,
            warnings,
        }))
    }
}
