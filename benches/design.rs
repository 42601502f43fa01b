//! What `design` reaches in ten seconds, beside the marks and the published records.

use std::process::Command;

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

fn main() {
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
