//! How soon `cornmaze test` shows a verdict and a walk, and how many small mazes it tries a second.

#[path = "../tests/programs/unpacked.rs"]
mod unpacked;

use std::io::{BufRead as _, BufReader, Write as _};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/solutions/accepted.cpp");
const TIME: Duration = Duration::from_secs(5);

const ROUNDS: usize = 3;

/// Each of these has a wrong count, an endless walk or a crash.
const FAULTY: [&str; 3] = ["exit-before-bounds.cpp", "turn-order.cpp", "pointer-declaration.cpp"];

fn main() {
    let programs = unpacked::unpacked_programs();
    for name in FAULTY {
        let source =
            std::fs::read_to_string(programs.path().join("unexplained").join(name)).unwrap();
        // Most solutions use the C++ library, which is most of what a compiler then reads.
        for headers in ["#include <iostream>\n#include <queue>\n", ""] {
            let path = programs.path().join(name);
            std::fs::write(&path, format!("{headers}{source}")).unwrap();
            let compiling = least_time(|| compile(&path));
            let walking = least_time(|| wait_for_walk(&path));
            let kind = if headers.is_empty() { "C headers" } else { "C++ headers" };
            println!(
                "{name}, {kind}: compiled in {compiling:.2} s; verdict and walk in {walking:.2} s ({:.1}x)",
                walking / compiling
            );
        }
    }
    mazes_a_second();
}

fn least_time(work: impl Fn() -> Duration) -> f64 {
    (0..ROUNDS).map(|_| work()).min().unwrap().as_secs_f64()
}

fn compile(source: &Path) -> Duration {
    let (started, mut compiler) = (Instant::now(), Command::new("g++"));
    compiler.args(["-O2", "-w"]).arg(source).arg("-o").arg(source.with_extension("out"));
    assert!(compiler.status().unwrap().success());
    started.elapsed()
}

/// The line that says how the program was built comes right after the walk. `script` gives the
/// command a terminal, as a student's has, and the clock starts once that is ready.
fn wait_for_walk(source: &Path) -> Duration {
    let mut test = Command::new("script");
    let line = r#"echo; exec "$PROGRAM" test "$SOURCE" --seed 1 --hint-seconds 0 2>/dev/null"#;
    test.args(["-qfc", line, "/dev/null"]).stdin(Stdio::piped());
    test.env("PROGRAM", env!("CARGO_BIN_EXE_cornmaze")).env("SOURCE", source);
    test.env("CORNMAZE_LANG", "en").env("SHELL", "/bin/sh");
    let mut child = test.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.next();
    let started = Instant::now();
    let verdict: String = lines.by_ref().take_while(|line| !line.starts_with("Build:")).collect();
    let took = started.elapsed();
    lines.for_each(drop);
    child.wait().unwrap();
    assert!(verdict.to_lowercase().contains("your "), "no walk was shown: {verdict}");
    took
}

fn mazes_a_second() {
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
