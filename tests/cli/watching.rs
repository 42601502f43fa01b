//! `test --watch`.

use std::fs::File;
use std::process::{Child, Command};

use serde_json::{Deserializer, Value};

use crate::common::{Scratch, cornmaze, read, wait_for};

/// Dropping it ends the watching, even if the test fails.
struct Watching(Child);

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn each_save_gives_a_document_until_ctrl_c() {
    let scratch = Scratch::new();
    let input = scratch.write("mazes.txt", "1\n3 3\n#S#\n#.#\n#E#\n");
    let script = |line: &str| format!("#!/bin/sh\n{line}\n");
    let program = scratch.write("work/program", script("echo 4 4 4"));
    let (out, err) = (scratch.path("out"), scratch.path("err"));
    let child = Command::new(env!("CARGO_BIN_EXE_cornmaze"))
        .args(["--lang", "en", "test", &program, "--input", &input, "--watch", "--json"])
        .args(["--time-limit", "1000"])
        .stdout(File::create(&out).unwrap())
        .stderr(File::create(&err).unwrap())
        .spawn();
    let mut watching = Watching(child.unwrap());
    let wait_until_said = |words: &str, times: usize| {
        wait_for(words, || (read(&err).matches(words).count() >= times).then_some(()))
    };
    wait_until_said("waiting for the next save", 1);

    std::fs::remove_file(&program).unwrap();
    wait_until_said("error: cannot read", 1);
    scratch.write("work/program", script("sleep 100"));
    wait_until_said("testing it again", 2);
    // This save comes during a test, which gives no document.
    std::fs::rename(scratch.write("draft", script("echo 3 3 3")), &program).unwrap();
    wait_until_said("waiting for the next save", 3);

    let id = watching.0.id().to_string();
    assert!(Command::new("sh").args(["-c", "kill -INT $0", &id]).status().unwrap().success());
    assert_eq!(wait_for("the end", || watching.0.try_wait().unwrap()).code(), Some(0));
    let out = read(out);
    let documents = Deserializer::from_str(&out).into_iter::<Value>();
    let verdicts: Vec<_> = documents.map(|document| document.unwrap()["verdict"].clone()).collect();
    assert_eq!(verdicts, ["wrong-answer", "accepted"]);
}

#[test]
fn a_command_that_names_no_file_cannot_be_watched() {
    let run = cornmaze(&["test", "--run", "echo 3 3 3", "--watch"], "");
    assert!(run.code == 2 && run.err.contains("names no file"), "{}", run.err);
}
