//! Running the built program.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|e| panic!("{e}: {}{}", self.out, self.err))
    }
}

pub fn cornmaze(arguments: &[&str], input: &str) -> Run {
    cornmaze_with(&[], arguments, input)
}

pub fn cornmaze_with(environment: &[(&str, &str)], arguments: &[&str], input: &str) -> Run {
    // No test is served the grades of another.
    let cache = Scratch::new();
    let output = assert_cmd::cargo::cargo_bin_cmd!("cornmaze")
        .env_remove("CORNMAZE_LANG")
        .env("XDG_CACHE_HOME", cache.path(""))
        .envs(environment.iter().copied())
        .args(arguments)
        .write_stdin(input)
        .timeout(Duration::from_secs(300))
        .output()
        .unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run {
        code: output.status.code().unwrap(),
        out: text(&output.stdout),
        err: text(&output.stderr),
    }
}

/// Returns a shell line as a command whose output goes to a terminal, which then prints it.
#[cfg(target_os = "linux")]
pub fn on_a_terminal(line: &str) -> assert_cmd::Command {
    let mut script = assert_cmd::Command::new("script");
    script.args(["-qec", line, "/dev/null"]).timeout(Duration::from_secs(300));
    script.envs([("TERM", "dumb"), ("NO_COLOR", "1"), ("SHELL", "/bin/sh")]);
    script
}

/// A path in the project.
pub fn project(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// The files of a folder in the project, in order.
pub fn files_in(folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(project(folder)).unwrap();
    let mut files: Vec<_> =
        entries.map(|entry| entry.unwrap().path().display().to_string()).collect();
    assert!(!files.is_empty());
    files.sort();
    files
}

pub fn stem(path: &str) -> &str {
    Path::new(path).file_stem().unwrap().to_str().unwrap()
}

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(path).unwrap()
}

/// The cells of a CSV file under one heading.
pub fn column(path: &str, heading: &str) -> Vec<String> {
    let rows = csv::Reader::from_path(path).unwrap().into_deserialize::<BTreeMap<String, String>>();
    rows.map(|row| row.unwrap()[heading].clone()).collect()
}

/// A folder that is removed when the test ends.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = PathBuf::from(self.path(name));
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
        self.path(name)
    }
}

#[cfg(target_os = "linux")]
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    for _ in 0..600 {
        if let Some(found) = attempt() {
            return found;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    panic!("gave up waiting for {what}");
}
