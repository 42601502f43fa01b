//! A program that is ready to run, and what it may see while it does.

use std::fs::{self, File};
use std::path::Path;

use tempfile::TempDir;

use super::compiler::Toolchain;
use super::dialect::Dialect;
use crate::language::{Fact, Message, message};
use crate::sandbox::{Ending, Launch, Run, RunLimits, Scratch, Task, read_start};
use crate::syntax::SourceLanguage;

/// A Java machine needs this much besides its heap.
const JAVA_OVERHEAD: u64 = 192 << 20;

/// These are each language's words for running out of memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["std::bad_alloc", "OutOfMemoryError", "MemoryError", "memory allocation of"];

/// It says how a program was made ready.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum BuiltWith {
    Command(String),
    /// This command worked after the usual one had failed.
    Fallback(String),
    Javac {
        main_class: String,
    },
    Nothing,
}

impl Fact for BuiltWith {
    fn message(&self) -> Message {
        match self {
            Self::Command(command) => command.message(),
            Self::Fallback(command) => message!("built-with-fallback", command),
            Self::Javac { main_class } => message!("built-java", class = main_class),
            Self::Nothing => message!("built-as-it-is"),
        }
    }
}

/// The main source is built under a name of ours, which the student should never see.
#[derive(Default)]
pub(super) struct SourceNames {
    pub ours: String,
    pub own: String,
}

impl SourceNames {
    /// Takes our name, and the `folder` in which it was built, out of what a tool said.
    pub fn for_student(&self, words: &str, folder: &Path) -> String {
        let folder = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
        words.replace(&folder, "").replace(&self.ours, &self.own)
    }
}

/// A built program can be run any number of times, and from several threads.
pub struct BuiltProgram {
    pub(super) launch: Box<Launch>,
    pub(super) folder: Scratch,
    /// The language is `None` for an executable or a command.
    pub language: Option<SourceLanguage>,
    pub recipe: BuiltWith,
    /// The warnings are in the compiler's own words.
    pub warnings: String,
    pub dialect: Dialect,
    pub(super) names: SourceNames,
}

impl BuiltProgram {
    pub(super) fn new(launch: Launch, folder: Scratch, recipe: BuiltWith) -> Self {
        Self {
            launch: launch.into(),
            folder,
            language: None,
            recipe,
            warnings: String::new(),
            dialect: Dialect::default(),
            names: SourceNames::default(),
        }
    }

    /// Returns whether the compiler saw a function that can end without its value.
    pub fn misses_a_return(&self) -> bool {
        self.warnings.contains("-Wreturn-type")
    }

    /// Each run gets a new scratch folder, so none can leave anything for the next.
    pub fn run(&self, input: &str, limits: RunLimits, task: &Task) -> Result<Run, Message> {
        self.run_with(&[], input, limits, task)
    }

    pub fn run_with(
        &self,
        environment: &[(&'static str, String)],
        input: &str,
        limits: RunLimits,
        task: &Task,
    ) -> Result<Run, Message> {
        self.run_in(&tempfile::tempdir_in(self.folder.path())?, environment, input, limits, task)
    }

    /// Runs it beside `files`, each of which is a plain name and a text. Returns what they hold
    /// afterwards too.
    pub fn run_among(
        &self,
        files: &[(String, String)],
        input: &str,
        limits: RunLimits,
        task: &Task,
    ) -> Result<(Run, Vec<String>), Message> {
        let (scratch, mut opened) = (tempfile::tempdir_in(self.folder.path())?, Vec::new());
        for (name, text) in files {
            fs::write(scratch.path().join(name), text)?;
            // It is opened now, since the program could put a link under its name.
            opened.push(File::open(scratch.path().join(name))?);
        }
        let run = self.run_in(&scratch, &[], input, limits, task)?;
        let texts = opened.iter().map(|file| read_start(file, limits.output));
        Ok((run, texts.collect::<Result<_, _>>()?))
    }

    fn run_in(
        &self,
        scratch: &TempDir,
        environment: &[(&'static str, String)],
        input: &str,
        mut limits: RunLimits,
        task: &Task,
    ) -> Result<Run, Message> {
        let mut launch = Launch { environment: environment.into(), ..*self.launch.clone() };
        if self.language == Some(SourceLanguage::Java) {
            launch.arguments.insert(0, format!("-Xmx{}m", (limits.memory >> 20).max(16)).into());
            limits.memory += JAVA_OVERHEAD;
        }
        let mut run = launch.run(scratch.path(), input, limits, task)?;
        if matches!(run.ending, Ending::Exited(1..) | Ending::Crashed(_))
            && OUT_OF_MEMORY.iter().any(|sign| run.errors.contains(sign))
        {
            run.ending = Ending::OutOfMemory;
        }
        run.errors = self.names.for_student(&run.errors, &self.folder.path().join("build"));
        Ok(run)
    }

    pub fn is_command(&self) -> bool {
        self.launch.working_folder.is_some()
    }
}

/// A shell line may read the files and folders that it names, and the programs it names with their installations.
pub(super) fn command_launch(line: &str) -> Result<Launch, Message> {
    let (here, mut launch) = (std::env::current_dir()?, Launch::shell(line));
    allow_words(&mut launch, line);
    // `java Main` names no file.
    let files = here.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    launch.readable.extend(files.filter(|path| {
        line.contains("java") && path.extension().is_some_and(|end| end == "class")
    }));
    launch.working_folder = Some(here);
    Ok(launch)
}

fn allow_words(launch: &mut Launch, line: &str) {
    let words = shlex::split(line).unwrap_or_default();
    let words = words.iter().flat_map(|word| word.split([';', '<', '|', '&']));
    for word in words.filter(|word| !word.is_empty()) {
        if let Ok(path) = Path::new(word).canonicalize() {
            launch.readable.push(path);
        }
        if !word.contains('/') {
            allow_tool(launch, word);
        } else if let Some(home) = Path::new(word).ancestors().nth(2)
            && home.join("pyvenv.cfg").exists()
        {
            launch.readable.push(home.into());
            allow_tool(launch, "python3");
        }
    }
}

pub(super) fn allow_tool(launch: &mut Launch, name: &str) {
    if let Some(tool) = Toolchain::named(name) {
        launch.tools.push(tool.folder());
        launch.readable.extend(tool.homes);
    }
}
