//! `generate` and `design`.

use crate::common::cornmaze;

fn run(line: &str) -> crate::common::Run {
    cornmaze(&line.split(' ').collect::<Vec<_>>(), "")
}

#[test]
fn the_seed_that_is_shown_gives_the_same_valid_mazes_again() {
    let line = "generate --size 12x9 --style caves --loops 20 --count 5 --start top --exit top";
    let first = run(line);
    let seed = first.err.trim().rsplit(' ').next().unwrap();
    assert_eq!(run(&format!("{line} --seed {seed}")).out, first.out);
    assert_eq!(
        cornmaze(&["validate", "--strict", "-", "--json"], &first.out).json()["valid"],
        true
    );
    assert!(first.out.starts_with("5\n12 9\n"));
}

#[test]
fn exact_counts_are_found() {
    let found = run("design --size 11x9 --counts 41,25,15 --seconds 120");
    assert_eq!((found.code, cornmaze(&["solve", "-"], &found.out).out.as_str()), (0, "41 25 15\n"));
}

#[test]
fn a_missed_target_gives_the_nearest_maze_and_exit_1() {
    let missed = run("design --size 4x4 --counts 5,5,3 --seconds 0.2");
    assert_eq!(
        (missed.code, cornmaze(&["validate", "-"], &missed.out).code),
        (1, 0),
        "{}",
        missed.out
    );
}

#[test]
fn the_impossible_is_refused_with_the_reason() {
    for (line, reason) in [
        ("design --size 9x9 --counts 10,9,9", "parity"),
        ("design --size 9x9 --counts 9,9,11", "order"),
        ("design --size 40x40 --counts 1977,3,3", "at most 1978"),
        ("design --size 9x9 --counts 37,37,37", "at most 35"),
        ("generate --size 2x9", "at least 3x3"),
        ("generate --size 4097x9", "limit of 4096"),
        ("generate --size 4x9 --start top --exit top", "share a side"),
        ("generate --size 4096x4096 --count 99", "256 MiB"),
    ] {
        let refused = run(line);
        assert!(
            refused.code == 2 && refused.out.is_empty() && refused.err.contains(reason),
            "{line}: {}",
            refused.err
        );
    }
}
