//! The scratch folder in which a program is built, and the compiler's runs there.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::language::Message;
use crate::sandbox::{Ending, Launch, Run, RunLimits, Scratch, Task, disk_full, make_executable};
use crate::syntax::SourceLanguage;
use crate::toolchain::compiler::Toolchain;
use crate::toolchain::dialect::Dialect;
use crate::toolchain::program::{BuiltProgram, BuiltWith, SourceNames};

pub const LIMITS: RunLimits = RunLimits {
    time: Duration::from_secs(30),
    memory: 2 << 30,
    output: 1 << 20,
    reserves_freely: true,
};

pub const EXECUTABLE: &str = if cfg!(windows) { "program.exe" } else { "program" };

/// The first three modes differ only for C and C++.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildMode {
    Optimised,
    Unoptimised,
    /// It holds the dialect that is known to work.
    Sanitized(Dialect),
    /// The program gets the driver of a switchboard, and is built in this dialect alone.
    Switched(Dialect),
    /// The program gets the functions that write a log of its run, and is built in this dialect alone.
    Logged(Dialect),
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
    /// It holds the compiler's words. Every attempt stopped at an error in the source, so the
    /// compiler is not in doubt.
    Mistake(String),
    NoMainClass,
    TooCostly,
}

impl Complaint {
    pub fn words(&self) -> Option<&str> {
        match self {
            Self::Compiler(words) | Self::Mistake(words) => Some(words),
            Self::NoMainClass | Self::TooCostly => None,
        }
    }
}

/// It says how to start a program and how it was built, or is `None` if the compiler refused it.
pub type BuildProduct = Option<(Launch, BuiltWith)>;

pub struct Workshop<'a> {
    scratch: Scratch,
    /// The compiler may write only below this folder.
    pub top: PathBuf,
    /// The main source is in this folder, at or below the top.
    pub place: PathBuf,
    pub task: &'a Task,
    pub mode: BuildMode,
    /// The compiler and the program then run outside the sandbox.
    pub is_bare: bool,
    pub source: Vec<u8>,
    pub names: SourceNames,
    /// This is the dialect that worked.
    pub dialect: Dialect,
    pub helpers: Vec<String>,
    /// The program's files include these headers.
    pub headers: Vec<String>,
    warnings: String,
    /// The complaint is from the first attempt, which is the one that a student would make.
    pub complaint: Option<Complaint>,
}

impl<'a> Workshop<'a> {
    /// `home` is the way from the top to the main source, which the student calls `own_name`.
    pub fn new(
        home: &Path,
        own_name: &str,
        source: Vec<u8>,
        task: &'a Task,
    ) -> Result<Self, Message> {
        let scratch = Scratch::new()?;
        let top = scratch.path().join("build");
        let place: PathBuf = top.join(home).components().collect();
        fs::create_dir_all(&place)?;
        Ok(Self {
            scratch,
            top,
            place,
            task,
            mode: BuildMode::Optimised,
            is_bare: false,
            source,
            names: SourceNames { ours: own_name.into(), own: own_name.into() },
            dialect: Dialect::default(),
            helpers: Vec::new(),
            headers: Vec::new(),
            warnings: String::new(),
            complaint: None,
        })
    }

    /// Builds what has been laid out here.
    pub fn build(mut self, language: SourceLanguage) -> Result<Built, Message> {
        let product = match language {
            SourceLanguage::C | SourceLanguage::Cpp => self.native(language)?,
            SourceLanguage::Java => self.java()?,
            SourceLanguage::Python => self.python()?,
            SourceLanguage::Rust => self.rust()?,
        };
        let Some((mut launch, recipe)) = product else {
            return Ok(Built::Refused(
                self.complaint.unwrap_or(Complaint::Compiler(String::new())),
            ));
        };
        launch.readable.push(self.top);
        launch.is_bare = self.is_bare;
        Ok(Built::Program(BuiltProgram {
            language: Some(language),
            warnings: self.warnings,
            dialect: self.dialect,
            names: self.names,
            ..BuiltProgram::new(launch, self.scratch, recipe)
        }))
    }

    pub fn is_switched(&self) -> bool {
        matches!(self.mode, BuildMode::Switched(_))
    }

    pub fn is_logged(&self) -> bool {
        matches!(self.mode, BuildMode::Logged(_))
    }

    /// `flags` have spaces between them.
    pub fn run(&self, tool: &Toolchain, flags: &str, files: &[String]) -> Result<Run, Message> {
        let mut launch = tool.compiling(flags);
        launch.arguments.extend(files.iter().map(Into::into));
        launch.working_folder = Some(self.place.clone());
        launch.keeps_all_errors = self.is_switched();
        launch.is_bare = self.is_bare;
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
        self.names.ours = name.into();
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

    /// Returns the main source's name, and then the helpers'.
    pub fn sources(&self) -> Vec<String> {
        [&self.names.ours].into_iter().chain(&self.helpers).cloned().collect()
    }

    /// Runs the compiler, and keeps its words as the warnings or as the complaint.
    pub fn compile(
        &mut self,
        tool: &Toolchain,
        flags: &str,
        files: &[String],
    ) -> Result<Ending, Message> {
        let run = self.run(tool, flags, files)?;
        Ok(self.keep_words(run))
    }

    pub fn keep_words(&mut self, Run { ending, output, errors, .. }: Run) -> Ending {
        let words = self.names.for_student(&(errors + &output), &self.place);
        match ending {
            Ending::Exited(0) => self.warnings = words,
            _ if self.complaint.is_some() => {}
            Ending::Exited(_) | Ending::Crashed(_) => {
                self.complaint = Some(Complaint::Compiler(words))
            }
            _ => self.complaint = Some(Complaint::TooCostly),
        }
        ending
    }

    pub fn executable(&self, tool: &Toolchain, recipe: BuiltWith) -> Result<BuildProduct, Message> {
        let program = self.place.join(EXECUTABLE);
        if !program.is_file() {
            return Ok(None);
        }
        make_executable(&program)?;
        let keeps_all_errors = matches!(self.mode, BuildMode::Sanitized(_));
        Ok(Some((Launch { program, keeps_all_errors, ..tool.launch("") }, recipe)))
    }
}
