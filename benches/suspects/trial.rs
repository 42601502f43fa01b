//! Builds and runs a program without `cornmaze test`, so that it has no say in what is kept.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::source::{Language, Solution};

/// Time, memory, output and core dumps are limited, since a faulty program often never stops.
const LIMITS: &str = "ulimit -t 3; ulimit -d 1000000; ulimit -f 2000; ulimit -c 0";
/// This limit only makes sure that the benchmark ends.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Debug, PartialEq)]
pub enum Outcome {
    DoesNotBuild,
    Fails,
    Passes,
}

/// The files of the built-in suite, as a judge would get them.
pub struct Suite(TempDir);

impl Suite {
    pub fn export() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let package = folder.path().join("suite.zip");
        let mut export = assert_cmd::cargo::cargo_bin_cmd!("cornmaze");
        export.args(["export", "--format", "flat", "-o"]).arg(&package).assert().success();
        let mut archive = zip::ZipArchive::new(File::open(package).unwrap()).unwrap();
        archive.extract(folder.path()).unwrap();
        Self(folder)
    }

    /// Tries `text`, which is `solution` with or without edits.
    pub fn try_on(&self, solution: &Solution, text: &str) -> Outcome {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path();
        fs::write(folder.join(solution.name), text).unwrap();
        let (build, run) = commands(solution);
        if !succeeds(folder, &build) {
            return Outcome::DoesNotBuild;
        }
        for input in self.inputs() {
            fs::copy(&input, folder.join("input")).unwrap();
            let expected = fs::read(input.with_extension("out")).unwrap();
            if !succeeds(folder, &format!("{LIMITS}; exec {run} < input > output"))
                || fs::read(folder.join("output")).unwrap() != expected
            {
                return Outcome::Fails;
            }
        }
        Outcome::Passes
    }

    fn inputs(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.0.path()).unwrap().map(|entry| entry.unwrap().path());
        let mut inputs: Vec<_> =
            files.filter(|path| path.extension().is_some_and(|it| it == "in")).collect();
        assert!(!inputs.is_empty(), "the exported suite has no input");
        inputs.sort();
        inputs
    }
}

/// Returns the shell commands that build and run it.
fn commands(solution: &Solution) -> (String, String) {
    let name = solution.name;
    match solution.language {
        Language::C => (format!("gcc -O2 {name}"), "./a.out".into()),
        Language::Cpp => (format!("g++ -O2 {name}"), "./a.out".into()),
        Language::Java => (
            format!("javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 {name}"),
            format!("java -Xmx256m -Xss64m -XX:+UseSerialGC {}", name.trim_end_matches(".java")),
        ),
        Language::Python => (format!("python3 -m py_compile {name}"), format!("python3 {name}")),
    }
}

fn succeeds(folder: &Path, script: &str) -> bool {
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("exec 2> /dev/null; {script}"));
    shell.current_dir(folder).timeout(PATIENCE).output().unwrap().status.success()
}
