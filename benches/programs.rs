//! Small mazes a second through a C++ program: by `cornmaze test`, and at one process a maze.

use std::io::Write as _;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/solutions/accepted.cpp");
const TIME: Duration = Duration::from_secs(5);

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("program");
    assert!(
        Command::new("g++").args(["-O2", SOURCE, "-o"]).arg(&program).status().unwrap().success()
    );

    // As fast as that can be done: no generator, no checking and no confinement.
    let (started, mut mazes) = (Instant::now(), 0);
    while started.elapsed() < TIME {
        let mut child =
            Command::new(&program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(b"1\n5 5\n#S###\n#...#\n#.#.#\n#...#\n#E###\n")
            .unwrap();
        assert_eq!(child.wait_with_output().unwrap().stdout, b"9 5 5\n");
        mazes += 1;
    }
    let one_by_one = f64::from(mazes) / started.elapsed().as_secs_f64();

    let mut test = Command::new(env!("CARGO_BIN_EXE_cornmaze"));
    test.arg("test").arg(&program).args([
        "--max-side",
        "8",
        "--json",
        "--seconds",
        &TIME.as_secs().to_string(),
    ]);
    let started = Instant::now();
    let report: serde_json::Value = serde_json::from_slice(&test.output().unwrap().stdout).unwrap();
    assert_eq!(report["verdict"], "accepted");
    let batched = report["mazes_passed"].as_f64().unwrap() / started.elapsed().as_secs_f64();
    println!(
        "one process a maze {one_by_one:.0} a second; cornmaze test {batched:.0} a second ({:.0}x)",
        batched / one_by_one
    );
}
