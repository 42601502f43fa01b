//! A program's own walks, and the lines that they point at.

use serde_json::{Value, json};

use crate::common::{Scratch, cornmaze, project, read};
use crate::programs::{edited, has_note, plain, sample, test};

fn unexplained(name: &str) -> Value {
    test(name, sample(&format!("unexplained/{name}")), &[])
}

fn lines(report: &Value) -> Vec<u64> {
    report["suspects"].as_array().unwrap().iter().map(|it| it["line"].as_u64().unwrap()).collect()
}

fn walk<'a>(report: &'a Value, count: &str) -> &'a Value {
    let mut walks = report["walks"].as_array().unwrap().iter();
    walks.find(|walk| walk["count"] == count).unwrap_or_else(|| panic!("no {count}: {report:#}"))
}

/// Follows a program on one maze, whose rows have spaces between them.
fn followed(path: &str, maze: &str) -> Value {
    let (scratch, rows) = (Scratch::new(), Vec::from_iter(maze.split(' ')));
    let input = scratch
        .write("maze.txt", format!("1\n{} {}\n{}\n", rows[0].len(), rows.len(), rows.join("\n")));
    cornmaze(&["test", path, "--input", &input, "--walks", "--json", "--hint-seconds", "0"], "")
        .json()
}

#[test]
#[ignore = "needs gcc, g++, a JDK and Python"]
fn both_hands_are_followed_in_unlike_styles() {
    let left = json!([[2, 1], [2, 2], [2, 3], [2, 4], [2, 3], [2, 2], [3, 2], [4, 2]]);
    let right = json!([[2, 1], [2, 2], [3, 2], [4, 2]]);
    // A case for each direction, macros, pointers, a ring of functions, a set, a mirror and complex numbers.
    for name in ["a02.cpp", "a05.cpp", "a18.c", "a19.c", "a26.java", "a36.py", "a31.py"] {
        let path = project(&format!("benches/samples/correct/{name}"));
        let report = followed(&path, "##### S...# #.### #E###");
        for (count, squares) in [("left", &left), ("right", &right)] {
            let mut walk = walk(&report, count).clone();
            if walk["reversed"] == true {
                walk["squares"].as_array_mut().unwrap().reverse();
            }
            assert_eq!(
                (&walk["squares"], &walk["parts_at"], &walk["ends"]),
                (squares, &Value::Null, &json!("exit")),
                "{name}"
            );
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn a_function_may_open_with_a_directive() {
    let opening = "int main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif";
    let scratch = Scratch::new();
    let path = scratch.write("a.cpp", edited(&plain(), &[("int main() {", opening)]));
    let report = followed(&path, "##### S...# #.### #E###");
    assert_eq!(walk(&report, "right")["squares"], json!([[2, 1], [2, 2], [3, 2], [4, 2]]));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++ and script, from util-linux"]
fn a_loop_is_shown_at_once_on_a_terminal_and_the_time_limit_has_the_last_word() {
    let shown = |source: &str| {
        let scratch = Scratch::new();
        let (program, path) = (env!("CARGO_BIN_EXE_cornmaze"), scratch.write("a.cpp", source));
        let line = format!("'{program}' test '{path}' --seconds 0 --hint-seconds 0 --time-limit 2");
        let run = crate::common::on_a_terminal(&line).env("CORNMAZE_LANG", "en").output().unwrap();
        String::from_utf8(run.stdout).unwrap()
    };
    let endless = sample("unexplained/turn-order.cpp");
    let text = shown(&endless);
    assert!(text.contains("stuck in a loop") && text.contains("your right hand"), "{text}");
    assert_eq!(text.matches("Time limit").count(), 1, "{text}");
    let report = test("a.cpp", &endless, &[]);
    assert!(report["summary"].as_str().unwrap().contains("limit of 1 s"), "{report:#}");

    // This one never leaves S.
    let text = shown(&edited(&plain(), &[("x += dx[d]; y += dy[d];", "")]));
    assert!(text.contains("stuck in a loop"), "{text}");

    // This one gives up after half a second.
    let giving_up = edited(
        &endless,
        &[
            ("<cstring>", "<cstring>\n#include <ctime>"),
            ("!= 'E')", "!= 'E' && clock() < CLOCKS_PER_SEC / 2)"),
        ],
    );
    let text = shown(&giving_up);
    let (early, late) = text.split_once("this result instead").unwrap_or_else(|| panic!("{text}"));
    assert!(early.contains("Time limit") && late.contains("Wrong answer"), "{text}");
    assert_eq!(test("a.cpp", &giving_up, &["--time-limit", "2"])["verdict"], "wrong-answer");

    // This one is correct, and only slow to start.
    let waiting = "int main() { long turns = 0; while (clock() < CLOCKS_PER_SEC / 6) turns++;";
    let slow = format!("#include <ctime>\n{}", edited(&plain(), &[("int main() {", waiting)]));
    let text = shown(&slow);
    assert!(text.contains("Accepted") && !text.contains("Time limit"), "{text}");
}

#[test]
#[ignore = "needs g++"]
fn an_endless_walk_is_drawn_with_the_step_at_which_it_goes_wrong() {
    let scratch = Scratch::new();
    let path = scratch.write("a.cpp", sample("unexplained/turn-order.cpp"));
    let report = followed(&path, "#S## #..# #E##");
    let right = walk(&report, "right");
    assert_eq!(right["squares"], json!([[1, 2], [2, 2], [2, 3], [2, 2], [1, 2]]));
    assert_eq!(
        (&right["parts_at"], &right["ends"], &right["lines"][2]),
        (&json!(3), &json!("loop"), &json!(17))
    );
    assert_eq!(lines(&report), [17, 16, 18]);

    let printed = cornmaze(&["test", &path, "--hint-seconds", "0"], "").out;
    let sentence = "Step 3, row 2, column 2, facing down: your right hand turned left, but the way ahead was open.";
    assert!(printed.contains(&format!("#S##\n#!<#\n#E##\n{sentence}\n")), "{printed}");
}

#[test]
#[ignore = "needs gcc, g++ and a JDK"]
fn each_kind_of_evidence_puts_its_line_first() {
    for (name, first) in [
        ("exit-before-bounds.cpp", &[37][..]),
        ("flat-index-wraps.cpp", &[16]),
        ("Transposed.java", &[25, 26]),
        ("pointer-declaration.cpp", &[31]),
        ("slow-search-counter.cpp", &[31]),
        ("count-line-unfinished.cpp", &[25]),
        ("trace-print-and-slip.cpp", &[20, 36]),
        ("trace-print-endless.cpp", &[17]),
        ("freopen-unfinished.cpp", &[25]),
        ("lost-backslash.cpp", &[59]),
        ("ring-read-unwrapped.cpp", &[34]),
    ] {
        let report = unexplained(name);
        assert!(lines(&report).starts_with(first), "{name}: {report:#}");
        assert_eq!(has_note(&report, "backtracking"), name.starts_with("slow"), "{name}");
        assert_eq!(
            report["diagnosis"] == json!(["count-line-unread"]),
            name.starts_with("count"),
            "{name}"
        );
        let suspects = report["suspects"].to_string();
        assert!(
            !suspects.contains("main()") && !suspects.contains("int hug("),
            "{name}: {suspects}"
        );
    }
    assert_eq!(unexplained("no-main.cpp")["summary"], "it has no main function");
}

#[test]
#[ignore = "needs gcc and g++"]
fn no_fix_hides_the_fault_or_reads_outside_an_array() {
    let fixes = |name: &str| {
        let scratch = Scratch::new();
        let path = scratch.write(name, sample(&format!("unexplained/{name}")));
        let report =
            cornmaze(&["test", &path, "--hint-seconds", "300", "--show-fix", "--json"], "").json();
        let suspects = report["suspects"].as_array().unwrap().iter();
        suspects.filter_map(|it| it["edit"].as_str().map(String::from)).collect::<Vec<_>>()
    };
    assert_eq!(fixes("no-room-for-nul.c"), ["char field[40][41];"]);
    let fixes = fixes("fix-reads-outside.cpp");
    assert!(
        fixes[0].contains("k < 5") && fixes.iter().all(|it| !it.contains("WAY[k]")),
        "{fixes:?}"
    );
}

#[test]
#[ignore = "needs g++"]
fn a_right_walk_with_a_wrong_count_points_at_the_counting() {
    let report = test("a.cpp", edited(&plain(), &[("n = 1;", "n = 0;")]), &[]);
    assert_eq!(walk(&report, "left")["parts_at"], Value::Null);
    assert!(walk(&report, "left")["sentences"].to_string().contains("fault is in the counting"));
    assert!(report["suspects"].to_string().contains("n = 0;"), "{report:#}");
}

#[test]
#[ignore = "needs Python"]
fn a_walk_that_does_not_start_on_s_is_not_guessed_at() {
    let source = read(project("benches/samples/correct/a30.py"));
    let report = test("a.py", edited(&source, &[("sr, sc = divmod", "sc, sr = divmod")]), &[]);
    assert_eq!(report["walks"], json!([]));
}

#[test]
#[ignore = "needs g++"]
fn a_walk_that_only_the_copy_makes_is_not_shown() {
    // The copy is not optimised, so only the program itself counts one too many.
    let slip = "#ifdef __OPTIMIZE__\n#define FIRST 2\n#else\n#define FIRST 1\n#endif\n";
    let report =
        test("a.cpp", slip.to_owned() + &edited(&plain(), &[("n = 1;", "n = FIRST;")]), &[]);
    let counts = report["walks"].as_array().unwrap().iter().map(|walk| &walk["count"]);
    assert_eq!(Vec::from_iter(counts), ["shortest"]);
}

#[test]
#[ignore = "needs g++"]
fn a_feedback_page_has_the_walk() {
    let scratch = Scratch::new();
    scratch.write("class/a.cpp", sample("unexplained/turn-order.cpp"));
    cornmaze(
        &[
            "grade",
            &scratch.path("class"),
            "-o",
            &scratch.path("a.csv"),
            "--feedback",
            &scratch.path("pages"),
        ],
        "",
    );
    let page = read(scratch.path("pages/a.html"));
    assert!(page.contains("your right hand turned left") && page.contains("#a03c8c"), "{page}");
}
