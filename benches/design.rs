//! How the time to grow a maze follows its size, and what `design` reaches in ten seconds, beside the
//! marks and the published records. With the argument `grow`, it measures only the first.

use std::process::Command;
use std::time::Instant;

use cornmaze::solve::{Counts, Solver};

/// The longest induced paths in boxes of side 3 to 17 (OEIS A331968).
const RECORDS: [usize; 15] = [7, 11, 17, 24, 33, 42, 53, 64, 77, 92, 107, 123, 142, 162, 182];

fn design(side: usize, goal: &str) -> Counts {
    let line = format!("design --size {side}x{side} --maximize {goal} --seconds 10 --seed 1");
    let output =
        Command::new(env!("CARGO_BIN_EXE_cornmaze")).args(line.split(' ')).output().unwrap();
    let report = Solver::new()
        .examine(&cornmaze::format::read(&output.stdout).unwrap().document.mazes[0].maze);
    assert_eq!(report.violations, []);
    report.counts
}

/// The seconds that one more maze takes, which leaves out starting and reading the picture.
fn seconds_to_grow(options: &str, side: usize, count: usize) -> f64 {
    let seconds = |count: usize| {
        let line = format!("generate --size {side}x{side} --seed 1 --count {count} {options}");
        let mut command = Command::new(env!("CARGO_BIN_EXE_cornmaze"));
        command.args(line.split_whitespace()).current_dir(env!("CARGO_MANIFEST_DIR"));
        let runs = (0..3).map(|_| {
            let started = Instant::now();
            assert!(command.output().unwrap().status.success(), "{line}");
            started.elapsed().as_secs_f64()
        });
        runs.fold(f64::MAX, f64::min)
    };
    (seconds(count + 1) - seconds(1)) / count as f64
}

fn growing() {
    for options in [
        "--shape examples/pumpkin.png",
        "--hide examples/pumpkin.png",
        "--hide examples/pumpkin.png --route left",
        "--text CORN",
        "--difficulty 5",
    ] {
        let (small, large) = (seconds_to_grow(options, 41, 40), seconds_to_grow(options, 401, 1));
        println!(
            "{options}: 41x41 {:.1} ms, 401x401 {:.0} ms, {:.0} times as long",
            small * 1e3,
            large * 1e3,
            large / small
        );
    }
}

fn main() {
    growing();
    if std::env::args().any(|argument| argument == "grow") {
        return;
    }
    let (left, both, shortest) = (design(40, "left"), design(40, "both"), design(40, "shortest"));
    for (goal, found, mark) in [
        ("left", left.left, 1950),
        ("both", both.left.min(both.right), 960),
        ("shortest", shortest.shortest, 900),
    ] {
        let found = found.unwrap();
        println!(
            "40x40 {goal:8} {found:4}, {:.3} of the mark of {mark}",
            found as f64 / f64::from(mark)
        );
    }
    for (side, record) in (5..).zip(RECORDS) {
        println!(
            "{side}x{side} shortest {}, at most {}",
            design(side, "shortest").shortest.unwrap(),
            record + 2
        );
    }
}
