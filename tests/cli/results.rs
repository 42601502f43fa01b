//! Where `test` and `grade` write, and where they must not.

use std::process::{Command, Output};

use crate::common::{Scratch, project, read};
use crate::programs::plain;

fn command(scratch: &Scratch, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cornmaze"));
    command.current_dir(scratch.path("")).args(arguments.split(' '));
    command.args(["--input", &project("tests/inputs/same/clean.txt")]);
    command
}

fn run(scratch: &Scratch, arguments: &str) -> Output {
    command(scratch, arguments).output().unwrap()
}

fn class() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("class/a.txt", "1 1 1\n2 2 2\n");
    scratch
}

#[test]
fn a_failing_input_never_replaces_the_source() {
    let scratch = Scratch::new();
    let source = scratch.write("work/code.txt", plain());
    assert_eq!(run(&scratch, "test work --save work/code.txt").status.code(), Some(2));
    assert_eq!(read(source), plain());
}

#[test]
fn the_report_never_replaces_the_grades() {
    let output = run(&class(), "grade class -o grades.csv --report class/../grades.csv");
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn a_failing_class_exits_with_1_on_a_closed_pipe() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let scratch = class();
    let status = command(&scratch, "grade class -o grades.csv").stdout(writer).status().unwrap();
    assert_eq!(status.code(), Some(1));
}

#[test]
fn a_dash_puts_the_table_or_the_report_alone_on_standard_output() {
    let scratch = class();
    for (arguments, words) in [("-o -", "student,verdict"), ("-o a.csv --report -", "<html")] {
        let out =
            String::from_utf8(run(&scratch, &format!("grade class {arguments}")).stdout).unwrap();
        assert!(out.contains(words) && !out.contains("a: wrong-answer"), "{out}");
    }
    assert!(!std::fs::exists(scratch.path("-")).unwrap());
}

#[cfg(unix)]
#[test]
fn a_dash_puts_the_failing_input_alone_on_standard_output() {
    let scratch = Scratch::new();
    let out = String::from_utf8(run(&scratch, "test --run true --save -").stdout).unwrap();
    assert!(out.starts_with("1\n3 3\n") && out.lines().count() == 5, "{out}");
}
