//! `solve` and `validate`, on files as people save them.

use std::io::Write as _;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::common::{cornmaze, files_in, project, read, stem};

#[test]
fn every_form_of_the_same_mazes_gives_the_same_answers() {
    let answers = read(project("tests/inputs/same.ans"));
    for file in files_in("tests/inputs/same") {
        let run = cornmaze(&["solve", &file], "");
        assert_eq!((run.code, &run.out), (0, &answers), "{file}: {}", run.err);
        let notes = usize::from(!["clean", "hand-written"].contains(&stem(&file)));
        assert_eq!(run.err.lines().count(), notes, "{file}: {}", run.err);
        let strict = cornmaze(&["validate", "--strict", &file], "");
        assert_eq!(strict.code, i32::from(stem(&file) != "clean"), "{file}");
    }
}

#[test]
fn refusals_name_the_file_the_line_and_the_cause() {
    for file in files_in("tests/inputs/refused") {
        let (place, cause) = match stem(&file) {
            "answers-not-mazes" => ("line 1", "answers, not mazes"),
            "cut-short" => ("line 1", "cut short"),
            "empty" => ("", "is empty"),
            "fewer-mazes-than-promised" => ("line 1", "fewer mazes than promised"),
            "height-before-width" => ("line 2", "height before its width"),
            "huge-header" => ("line 2", "limit of 4096"),
            "newer-version" => ("line 1", "version 99 is newer"),
            "row-missing" => ("line 2", "a row is missing"),
            "row-too-short" => ("line 4", "too short"),
            "unknown-square" => ("line 4, column 2", "unknown square '?'"),
            other => panic!("no expectation for {other}"),
        };
        let run = cornmaze(&["solve", &file], "");
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{file}");
        assert!(run.err.starts_with(&format!("error: {file}: {place}")), "{}", run.err);
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_broken_rule_is_named() {
    for file in files_in("tests/inputs/broken-rule") {
        let (rule, run) = (stem(&file), cornmaze(&["validate", &file], ""));
        assert_eq!(run.code, 1);
        assert!(run.out.contains(&format!(": {rule}: ")), "{}", run.out);
        let expected = i32::from(rule != "size");
        assert_eq!(cornmaze(&["validate", "--any-size", &file], "").code, expected, "{rule}");
        assert_eq!(cornmaze(&["solve", &file], "").code, expected, "{rule}");
    }
}

#[test]
fn json_has_the_counts_that_exist_and_the_place_of_each_fault() {
    let file = project("tests/inputs/broken-rule/on-border.txt");
    assert_eq!(cornmaze(&["solve", &file], "").out, "- - 5\n");
    let maze = &cornmaze(&["solve", "--json", &file], "").json()["mazes"][0];
    assert_eq!((&maze["left"], &maze["shortest"]), (&json!(null), &json!(5)));
    let report = cornmaze(&["validate", "--json", &file], "").json();
    let fault = &report["violations"][0];
    assert_eq!(
        json!([report["valid"], fault["rule"], fault["maze"], fault["row"], fault["column"]]),
        json!([false, "on-border", 1, 4, 4])
    );
}

fn corridors(count: usize) -> (String, String) {
    let lengths = (0..count).map(|index| 3 + index % 37);
    let maze = |n| format!("{n} 3\n{0}\nS{1}E\n{0}\n", "#".repeat(n), ".".repeat(n - 2));
    let mazes: String = lengths.clone().map(maze).collect();
    (format!("{count}\n{mazes}"), lengths.map(|n| format!("{n} {n} {n}\n")).collect())
}

#[test]
fn answers_keep_their_order_across_threads() {
    let (input, answers) = corridors(20_000);
    assert!(cornmaze(&["solve", "-"], &input).out == answers);
    assert_eq!(cornmaze(&["solve", "-", "--json"], &input).json()["mazes"][19_999]["maze"], 20_000);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_cornmaze"))
        .args(["solve", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(corridors(10).0.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn other_formats_are_solved_with_a_note() {
    for file in files_in("tests/inputs/other-formats") {
        let run = cornmaze(&["solve", &file], "");
        let expected = if stem(&file) == "thin-walls" { "13 13 13\n" } else { "17 19 15\n" };
        assert_eq!((run.code, run.out.as_str()), (0, expected), "{file}: {}", run.err);
        assert!(run.err.contains("read as a"), "{}", run.err);
    }
}
