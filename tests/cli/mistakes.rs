//! Naming the mistake of a faulty program, and never a wrong one.

use serde_json::{Value, json};

use crate::common::{Scratch, cornmaze, project, read};
use crate::programs::{edited, has_note, plain, sample, test};

/// Tests the source with the built-in suite alone.
fn tested(name: &str, source: &str) -> Value {
    let scratch = Scratch::new();
    let path = scratch.write(name, source);
    cornmaze(&["test", &path, "--seconds", "0", "--hint-seconds", "0", "--json"], "").json()
}

fn tested_sample(name: &str) -> Value {
    tested(name, &sample(&format!("faulty/{name}")))
}

fn c_edited(edits: &[(&str, &str)]) -> Value {
    tested("a.c", &edited(&read(project("tests/programs/sound.c")), edits))
}

fn squares(report: &Value) -> usize {
    report["input"].as_str().unwrap().matches(['#', '.', 'S', 'E']).count()
}

/// An empty `id` stands for no mistake. `words` are in the headline.
#[track_caller]
fn assert_named(report: &Value, id: &str, words: &str) {
    assert_ne!(report["verdict"], "accepted");
    assert_eq!(report["diagnosis"], json!(Vec::from_iter(id.split_whitespace())), "{report}");
    assert!(report["summary"].as_str().unwrap().contains(words), "{report}");
    let leaves_something = matches!(id, "previous-maze" | "not-reset");
    assert_eq!(has_note(report, "left over"), leaves_something, "{report}");
}

#[test]
#[ignore = "needs g++ and Python"]
fn each_sample_has_its_mistake_in_the_headline() {
    for (name, id, words) in [
        ("never_cleared.cpp", "not-reset", "not reset"),
        ("first_maze_only.cpp", "one-maze-only", "only the first maze"),
        ("twenty_mazes.cpp", "too-many-mazes", "more than 20 mazes"),
        ("no_count_line.cpp", "count-line-unread", "the number of mazes"),
        ("two_numbers.cpp", "number-missing", "has 2 numbers, not 3"),
        ("opens_a_file.cpp", "opens-a-file", "opens a file"),
        ("final_input.py", "waits-for-key", "waits for a key"),
        ("three_directions.cpp", "missing-direction", "to the left"),
        ("flat_index_wrap.cpp", "wraps-around", "lands on the other"),
        ("stack_for_queue.cpp", "depth-first-shortest", "depth first"),
        ("ring_no_wrap.cpp", "", ""),
        ("negative_modulo.cpp", "", ""),
        ("no_search.cpp", "", "shortest"),
    ] {
        assert_named(&tested_sample(name), id, words);
    }
}

#[test]
#[ignore = "needs g++"]
fn squares_of_an_earlier_maze_are_named_on_two_tiny_mazes() {
    for (name, most) in [("stale_exit.cpp", 21), ("precedence.cpp", 21), ("stale_floor.cpp", 40)] {
        let report = tested_sample(name);
        assert_named(&report, "previous-maze", "the maze before");
        assert!(squares(&report) <= most, "{report}");
    }
}

#[test]
#[ignore = "needs g++"]
fn two_large_mazes_of_the_teacher_s_are_trimmed_to_the_same_size() {
    let maze = |height: usize, top: char, bottom: char| {
        let rows = "#.........#\n".repeat(height - 2);
        format!("11 {height}\n#####{top}#####\n{rows}#####{bottom}#####\n")
    };
    let scratch = Scratch::new();
    let input = scratch.write("in.txt", format!("2\n{}{}", maze(13, 'S', 'E'), maze(12, 'E', 'S')));
    let source = sample("faulty/stale_exit.cpp");
    let report = test("a.cpp", source, &["--input", &input]);
    assert_named(&report, "previous-maze", "");
    assert_eq!(squares(&report), 21, "{report}");
}

#[test]
#[ignore = "needs gcc"]
fn a_fault_of_the_right_side_is_shown_on_a_tiny_maze() {
    let report = c_edited(&[("count = 1;", "count = 1 + 5 * (col == width - 1);")]);
    assert_named(&report, "", "");
    assert_eq!(squares(&report), 9, "{report}");
}

#[test]
#[ignore = "needs gcc"]
fn other_ways_of_making_each_mistake_are_named() {
    let (print, end) = ("printf(\"%d %d %d\\n\",", "    }\n    return 0;\n}");
    let last_end = format!("shortest());\n{end}");
    for (edit, id, words) in [
        (("&width, &height", "&height, &width"), "width-height-swapped", "width"),
        ((print, "printf(\"Answer: %d %d %d\\n\","), "extra-output", "more than the answers"),
        (
            ("head = 0, tail = 1, way;", "head = 0, tail = 1, way; puts(\"bfs\");"),
            "extra-output",
            "",
        ),
        ((print, "printf(\"%d\\n\","), "number-missing", "has 1 number,"),
        (
            (&last_end, "shortest()); } getchar(); while (getchar() != '\\n'); }"),
            "waits-for-key",
            "",
        ),
        (
            ("int mazes = 0,", "freopen(\"r.txt\", \"w\", stdout); int mazes = 0,"),
            "opens-a-file",
            "",
        ),
        (("while (mazes-- > 0)", "if (mazes-- > 0)"), "one-maze-only", ""),
        (("memset(steps, 0, sizeof steps);", ""), "not-reset", ""),
        (("scanf(\"%d\", &mazes);", "mazes = 1;"), "count-line-unread", ""),
        (
            ("way = 0; way < 4; way++) {", "way = 1; way < 4; way++) {"),
            "missing-direction",
            "step up",
        ),
    ] {
        assert_named(&c_edited(&[edit]), id, words);
    }
}

#[test]
#[ignore = "needs gcc and Python"]
fn reading_the_height_first_is_blamed_for_the_loop_or_crash_that_follows() {
    for (name, right, wrong) in [
        // This one never uses the width, and so is right on wide mazes.
        ("a18.c", "&w, &h", "&h, &w"),
        ("a19.c", "&w, &h", "&h, &w"),
        ("a30.py", "w, h = map", "h, w = map"),
    ] {
        let source = read(project(&format!("benches/samples/correct/{name}")));
        let report = tested(name, &edited(&source, &[(right, wrong)]));
        assert_named(&report, "width-height-swapped", "width");
        assert!(report["suspects"][0]["text"].as_str().unwrap().contains(wrong), "{report}");
    }
}

#[test]
#[ignore = "needs a JDK and Python"]
fn mistakes_are_named_in_java_and_python() {
    let java = read(project("tests/programs/sound.java"));
    let last_line = "shortest(row, col));\n        }";
    let waiting = edited(&java, &[(last_line, "shortest(row, col)); } in.nextInt();")]);
    assert_named(&tested("Corn.java", &waiting), "waits-for-key", "");
    let python = read(project("assets/solutions/accepted.py"));
    let report = tested("a.py", &edited(&python, &[("sys.stdin", "open('data/in.txt')")]));
    assert_named(&report, "opens-a-file", "");
    assert!(has_note(&report, "data/in.txt"), "{report}");
}

#[test]
#[ignore = "needs gcc"]
fn a_fault_that_only_looks_like_a_known_mistake_gets_no_name() {
    let print = "printf(\"%d %d %d\\n\",";
    for (edit, words) in [
        (("follow(1), shortest()", "follow(1), -1"), "it printed 3 3 -1, and the answer is 3 3 3"),
        // Every number is there.
        ((print, "printf(\"%d%d %d\\n\","), ""),
        ((print, "printf(\"%d %d %d \","), "1 line"),
        // The count line is read, and one maze too few is answered.
        (("mazes-- > 0", "--mazes > 0"), "nothing"),
        // The file is opened only at home.
        (
            (
                "int mazes = 0,",
                "if (width) freopen(\"in.txt\", \"r\", stdin); return 0; int mazes = 0,",
            ),
            "",
        ),
        // A count of 2 that no step round the edge gave.
        (("follow(1), shortest()", "follow(1), 2"), ""),
        // Its search does step to the right, but not far enough.
        (("is_open(r, c) &&", "c < height && is_open(r, c) &&"), ""),
        // Each maze leaves its last row unread, and nothing is kept.
        (("row < height; row++) {\n#ifdef", "row < height - 1; row++) {\n#ifdef"), ""),
    ] {
        assert_named(&c_edited(&[edit]), "", words);
    }
}

#[test]
#[ignore = "needs g++"]
fn a_queue_that_is_never_emptied_is_not_reset() {
    let source = edited(&plain(), &[("queue<pair", "static queue<pair")]);
    assert_named(&tested("a.cpp", &source), "not-reset", "not reset");
}

#[test]
#[ignore = "needs g++"]
fn a_queue_that_fills_up_over_many_mazes_is_no_limit_on_their_number() {
    let source =
        edited(&plain(), &[("q.pop();", "q.pop(); static int taken; if (++taken > 90) return 0;")]);
    assert_ne!(tested("a.cpp", &source)["diagnosis"], json!(["too-many-mazes"]));
}

#[test]
#[ignore = "needs a JDK"]
fn endless_recursion_in_java_is_always_a_runtime_error() {
    for _ in 0..3 {
        let report = tested_sample("Endless.java");
        assert_eq!(report["verdict"], "runtime-error", "{report}");
        assert_named(&report, "", "StackOverflowError");
    }
}
