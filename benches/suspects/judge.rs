//! Runs `cornmaze test`.

use std::path::Path;
use std::time::Duration;

use assert_cmd::Command;
use serde::Deserialize;

/// Far longer than a test takes; only there so that the bench always ends.
const PATIENCE: Duration = Duration::from_secs(300);
const FAILURES: [&str; 5] =
    ["wrong-answer", "time-limit", "memory-limit", "output-limit", "runtime-error"];

#[derive(Default, Deserialize)]
pub struct Report {
    pub verdict: String,
    pub summary: String,
    pub input: Option<String>,
    pub expected: Option<String>,
    pub output: Option<String>,
    pub diagnosis: Vec<String>,
    /// Absent from the reports of older binaries.
    pub suspects: Option<Vec<Suspect>>,
}

impl Report {
    pub fn is_failure(&self) -> bool {
        FAILURES.contains(&self.verdict.as_str())
    }
}

#[derive(Deserialize)]
pub struct Suspect {
    pub line: usize,
    pub evidence: String,
}

/// The report, or what was said instead of one.
pub fn test(cornmaze: &Path, file: &Path) -> Result<Report, String> {
    let mut command = Command::new(cornmaze);
    command.arg("test").arg(file).args(["--json", "--seed", "1"]);
    let output = command.timeout(PATIENCE).output().expect("a cornmaze binary");
    serde_json::from_slice(&output.stdout).map_err(|error| {
        let said = String::from_utf8_lossy(&output.stderr);
        format!("no report ({error}; {}): {}", output.status, said.trim())
    })
}
