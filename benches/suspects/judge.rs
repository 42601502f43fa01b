//! Runs `cornmaze test`.

use std::path::Path;
use std::time::Duration;

use assert_cmd::Command;
use serde::Deserialize;

/// Far longer than a test takes; only there so that the bench always ends.
const PATIENCE: Duration = Duration::from_secs(300);

#[derive(Default, Deserialize)]
pub struct Report {
    pub verdict: String,
    #[serde(default)]
    pub diagnosis: Vec<String>,
    #[serde(default)]
    pub suspects: Vec<Suspect>,
}

#[derive(Deserialize)]
pub struct Suspect {
    pub line: usize,
    pub evidence: String,
}

/// The report, or what was said instead of one.
pub fn test(cornmaze: &Path, file: &Path, flags: &[&str]) -> Result<Report, String> {
    let mut command = Command::new(cornmaze);
    command.arg("test").arg(file).args(["--json", "--seed", "1"]).args(flags);
    let output = command.timeout(PATIENCE).output().expect("a cornmaze binary");
    serde_json::from_slice(&output.stdout).map_err(|error| {
        let said = String::from_utf8_lossy(&output.stderr);
        format!("no report ({error}; {}): {}", output.status, said.trim())
    })
}
