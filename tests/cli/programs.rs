//! `test` and `grade` on real programs.

use serde_json::{Value, json};

use crate::common::{Scratch, cornmaze, project, read};
use crate::unpacked::unpacked_programs;

/// `sound.c` can be given these faults. Each has its verdict, and the most squares that the shrunk
/// input may have.
pub const FAULTS: [(&str, &str, usize); 5] = [
    ("WIDE_BOUND", "wrong-answer", 30),
    ("LEFTOVERS", "wrong-answer", 21),
    ("SHORT_ROWS", "", 160),
    ("SMALL_QUEUE", "wrong-answer", 100),
    ("BACKTRACKING", "time-limit", 100),
];

/// Returns the text of a program in `tests/programs`, after its patch if it is kept as one.
pub fn sample(path: &str) -> String {
    read(unpacked_programs().path().join(path))
}

pub fn plain() -> String {
    read(project("tests/programs/sound/plain.cpp"))
}

pub fn edited(source: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(source.to_owned(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

pub fn c_with(fault: &str) -> String {
    format!("#define {fault}\n{}", read(project("tests/programs/sound.c")))
}

pub fn test(name: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> Value {
    let scratch = Scratch::new();
    let path = scratch.write(name, source);
    let quick = ["--seed", "1", "--seconds", "0.3", "--hint-seconds", "0", "--json"];
    let run = cornmaze(&[&["test", &path][..], &quick, flags].concat(), "");
    let report = run.json();
    assert_eq!(run.code, i32::from(report["verdict"] != "accepted"));
    report
}

pub fn has_note(report: &Value, words: &str) -> bool {
    report["notes"].to_string().contains(words)
}

#[test]
#[ignore = "needs gcc, g++, a JDK and Python"]
fn sound_programs_are_accepted_in_every_language() {
    for path in [
        "tests/programs/sound.c",
        "assets/solutions/accepted.cpp",
        "assets/solutions/accepted.py",
        "tests/programs/sound.rs",
        "tests/programs/sound.java",
    ] {
        let source = read(project(path)).replace('\n', "\r\n");
        let report = test(
            &format!("-学生 {}", path.rsplit('/').next().unwrap()),
            encoding_rs::GBK.encode(&source).0,
            &[],
        );
        assert_eq!(
            (&report["verdict"], &report["notes"]),
            (&json!("accepted"), &json!([])),
            "{path}: {report}"
        );
        assert!(report["mazes_passed"].as_u64().unwrap() > 89);
    }
}

#[test]
#[ignore = "needs gcc"]
fn each_kind_of_real_fault_is_caught_and_shrunk() {
    for (fault, verdict, most_squares) in FAULTS {
        let report = test("a.c", c_with(fault), &["--time-limit", "0.3"]);
        assert!(
            report["verdict"] != "accepted" && (verdict.is_empty() || report["verdict"] == verdict),
            "{fault}: {report}"
        );
        let input = report["input"].as_str().unwrap();
        assert_eq!(cornmaze(&["validate", "--strict", "-"], input).code, 0);
        assert_eq!(report["expected"], cornmaze(&["solve", "-"], input).out);
        assert!(input.matches(['#', '.', 'S', 'E']).count() <= most_squares, "{fault}: {input}");
        assert_eq!(input.starts_with("2\n"), fault == "LEFTOVERS", "{fault}: {input}");
        assert_eq!(has_note(&report, "left over"), fault == "LEFTOVERS");
        assert_eq!(
            report["diagnosis"] == json!(["walks-outside"]),
            fault == "WIDE_BOUND",
            "{fault}: {report}"
        );
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_ring_queue_that_is_too_small_fails_the_suite_alone() {
    for (slots, is_enough) in [(50, false), (128, false), (200, false), (256, true)] {
        let source = edited(
            &read(project("tests/programs/sound.c")),
            &[("SLOTS 2048", &format!("SLOTS {slots}"))],
        );
        let scratch = Scratch::new();
        scratch.write("class/a.c", source);
        let [class, table] = ["class", "grades.csv"].map(|name| scratch.path(name));
        let run = cornmaze(&["grade", &class, "-o", &table, "--seconds", "0", "--marks-only"], "");
        assert_eq!(run.out.contains("wrong-answer"), !is_enough, "{slots}: {}", run.out);
        assert_eq!(run.code, i32::from(!is_enough));
    }
}

#[test]
#[ignore = "needs gcc with its sanitizers"]
fn notes_leave_the_verdict_alone() {
    for (fault, verdict, note) in [
        ("BY_CHARACTER", "accepted", "CRLF"),
        ("OUT_OF_BOUNDS", "accepted", "sanitizer"),
        ("FROM_FILE", "wrong-answer", "reads the file in.txt"),
    ] {
        let report = test("a.c", c_with(fault), &[]);
        assert!(report["verdict"] == verdict && has_note(&report, note), "{fault}: {report}");
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn old_judges_programs_build_and_the_way_is_named() {
    let (c, cpp) =
        (read(project("tests/programs/sound.c")), read(project("assets/solutions/accepted.cpp")));
    let old = |extra: &str| {
        format!("{cpp}\n#include <cstdio>\n#include <cstdlib>\nusing namespace std;\n{extra}")
    };
    for (name, source, recipe) in [
        (
            "a.cpp",
            old("int move; void pause(char *line) { gets(line); move++; system(\"pause\"); }"),
            "gnu++98 (a fallback",
        ),
        ("a.cpp", c.replace("#include <string.h>", ""), "-include cstring"),
        ("a.c", cpp.clone(), "-x c++"),
        (
            "a.cpp",
            cpp.replace(
                "int main() {",
                "int greet() { std::cerr << 1; }\nint main() { greet(); system(\"pause\");",
            ),
            "-O0",
        ),
    ] {
        let report = test(name, source, &["--input", &project("tests/inputs/same/clean.txt")]);
        assert!(
            report["verdict"] == "accepted" && report["build"].as_str().unwrap().contains(recipe),
            "{recipe}: {report}"
        );
    }
}

#[test]
#[ignore = "needs gcc and Python"]
fn each_way_of_failing_has_its_verdict() {
    for (name, source, verdict) in [
        ("a.c", "int main( {", "compile-error"),
        ("a.py", "def f(:", "compile-error"),
        ("a.py", "raise SystemExit(3)", "runtime-error"),
        ("a.c", "int main() { return *(volatile int *)0; }", "runtime-error"),
        ("a.c", "int main() { for (;;); }", "time-limit"),
        ("a.py", "import time; time.sleep(99)", "time-limit"),
        ("a.py", "while True: print('x' * 9999)", "output-limit"),
        ("a.py", "import time; x = b'x' * (200 << 20); time.sleep(1)", "memory-limit"),
    ] {
        let limit = if verdict == "time-limit" { "0.2" } else { "5" };
        let report = test(name, source, &["--time-limit", limit, "--memory-limit", "64"]);
        assert_eq!(report["verdict"], verdict, "{source}: {report}");
        assert!(
            verdict == "compile-error" || report["input"].as_str().unwrap().starts_with("1\n3 3\n"),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_slow_sound_program_is_not_timed_out_by_batching() {
    let slow = read(project("assets/solutions/accepted.py")).replace(
        "        _width, height",
        "        import time; until = time.process_time() + 0.01\n        while time.process_time() < until: pass\n        _width, height",
    );
    assert_eq!(
        test("a.py", slow, &["--time-limit", "0.2", "--max-side", "40"])["verdict"],
        "accepted"
    );
}

#[cfg(unix)]
#[test]
fn an_executable_and_a_command_can_be_tested() {
    let scratch = Scratch::new();
    let (script, saved) =
        (scratch.write("a b", "#!/bin/sh\necho 3 3 3\n"), scratch.path("failing.txt"));
    for program in [&[script.as_str()][..], &["--run", &format!("sh '{script}'")]] {
        let report =
            cornmaze(&[&["test", "--json", "--save", &saved], program].concat(), "").json();
        assert_eq!(
            (&report["verdict"], &report["output"]),
            (&json!("wrong-answer"), &json!("3 3 3\n")),
            "{report}"
        );
        assert_eq!(report["input"], read(&saved));
    }
    assert_eq!(cornmaze(&["test", "--run", "no-such-program"], "").code, 2);
}

#[test]
fn a_missing_compiler_is_our_failure_and_says_what_to_install() {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("cornmaze");
    let output = command
        .args(["test", &project("tests/programs/sound.java")])
        .env("PATH", "")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("install a JDK"));
}

#[test]
#[ignore = "needs gcc and Python"]
fn one_bad_submission_does_not_stop_a_class() {
    let scratch = Scratch::new();
    scratch.write(
        "class/a/src/main.c",
        format!("#include \"fault.h\"\n{}", read(project("tests/programs/sound.c"))),
    );
    scratch.write("class/a/src/fault.h", "#define WIDE_BOUND\n");
    scratch.write("class/b.c", [0xFF, 0, 1, 2]);
    scratch.write("class/c.py", "while True: pass");
    scratch.write("class/d.py", read(project("assets/solutions/accepted.py")));
    let csv = scratch.path("grades.csv");
    let run = cornmaze(&["grade", &scratch.path("class"), "-o", &csv, "--time-limit", "1"], "");
    let rows: Vec<_> = read(csv)
        .lines()
        .skip(1)
        .map(|line| line.split(',').take(5).collect::<Vec<_>>().join(","))
        .collect();
    assert_eq!(
        rows,
        [
            "a,wrong-answer,,,walks-outside",
            "b,compile-error,,,",
            "c,time-limit,,,",
            "d,accepted,,,"
        ],
        "{}",
        run.err
    );
}

#[test]
#[ignore = "needs gcc, g++ and Python"]
fn the_right_files_of_a_folder_are_built() {
    let (scratch, c) = (Scratch::new(), read(project("tests/programs/sound.c")));
    let (helpers, main) = c.split_at(c.find("int main").unwrap());
    let python = read(project("assets/solutions/accepted.py"));
    let (functions, script) = python.split_at(python.find("def main").unwrap());
    for (path, text) in [
        ("a/main.c", format!("#include \"maze.c\"\n{main}")),
        ("a/maze.c", helpers.into()),
        ("a/draft.c", "broken // main()".into()),
        ("a/build/CMakeFiles/probe.c", "int main() {}".into()),
        ("a/gen.py", "open('x', 'w')".into()),
        ("b/run.py", format!("import sys\nfrom lib.walks import *\n{script}")),
        ("b/lib/walks.py", functions.into()),
        (
            "c.c",
            format!(
                "{helpers}{}",
                main.replace("int main(void)", "void main()").replace("return 0;", "")
            ),
        ),
        ("d.cpp", format!("#include \"stdafx.h\"\n{}", c.replace("scanf(\"%d", "scanf_s(\"%d"))),
        ("e/answers.txt", "17 19 15\n18 8 8".into()),
        ("e/old.txt", "1 1 1".into()),
        ("e/scratch.py", "print(3 * 4)".into()),
    ] {
        scratch.write(&format!("class/{path}"), text);
    }
    let (input, csv) = (project("tests/inputs/same/clean.txt"), scratch.path("grades.csv"));
    let run = cornmaze(&["grade", &scratch.path("class"), "--input", &input, "-o", &csv], "");
    assert_eq!(run.code, 0, "{}", run.out);
    assert!(read(csv).contains("main.c was marked"));
}
