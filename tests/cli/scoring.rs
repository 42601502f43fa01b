//! The scores that `grade` gives, and what it does again in a second grading.

use std::collections::HashMap;

use crate::common::{Scratch, cornmaze, cornmaze_with, project};
use crate::programs::{plain, sample};

type Row = HashMap<String, String>;

/// Grades the scratch folder's `class`, and returns each student's row. Gradings in one scratch
/// folder share a cache.
fn grade(scratch: &Scratch, flags: &[&str]) -> HashMap<String, Row> {
    let [class, table, cache] = ["class", "grades.csv", "cache"].map(|name| scratch.path(name));
    let path = format!("{}:{}", scratch.path("tools"), std::env::var("PATH").unwrap());
    let arguments = [&["grade", &class, "-o", &table], flags].concat();
    let run = cornmaze_with(&[("XDG_CACHE_HOME", &cache), ("PATH", &path)], &arguments, "");
    assert!(run.code < 2, "{}", run.err);
    let mut reader = csv::Reader::from_path(table).unwrap();
    reader
        .deserialize::<Row>()
        .map(Result::unwrap)
        .map(|row| (row["student"].clone(), row))
        .collect()
}

fn score(row: &Row) -> f64 {
    row["score"].parse().unwrap()
}

/// Returns a program that prints `line` for each maze.
fn printing(line: &str) -> String {
    format!(
        "#include <cstdio>\nint main() {{ int n; scanf(\"%d\", &n); while (n--) puts(\"{line}\"); }}"
    )
}

#[test]
#[ignore = "needs g++"]
fn each_count_earns_its_part_and_fixed_output_earns_none() {
    let scratch = Scratch::new();
    let crashing = plain().replace(
        "int walk(int t) {",
        "int walk(int t) { if (w == 40 && h == 40) __builtin_trap();",
    );
    for (student, source) in [
        ("sound", plain()),
        ("hands", sample("faulty/no_search.cpp")),
        ("crash", crashing),
        ("ones", printing("1 1 1")),
        ("threes", printing("3 3 3")),
        ("broken", "int main() { typo; }".into()),
    ] {
        scratch.write(&format!("class/{student}.cpp"), source);
    }
    let rows = grade(&scratch, &["--marks-only", "--points", "30"]);
    let scores = ["sound", "ones", "threes", "broken"].map(|student| score(&rows[student]));
    assert_eq!(scores, [30.0, 0.0, 0.0, 0.0]);
    assert!((20.0..25.0).contains(&score(&rows["hands"])), "{:?}", rows["hands"]);
    assert_eq!(rows["crash"]["verdict"], "runtime-error");
    assert!((10.0..30.0).contains(&score(&rows["crash"])), "{:?}", rows["crash"]);
}

#[test]
#[ignore = "needs g++"]
fn printing_the_known_answers_earns_nothing() {
    let scratch = Scratch::new();
    let known = "#include <cstdio>\nint main() { puts(\"17 19 15\\n18 8 8\"); }";
    scratch.write("class/known.cpp", known);
    scratch.write("class/sound.cpp", plain());
    let rows = grade(&scratch, &["--input", &project("tests/inputs/same/clean.txt")]);
    assert_eq!([score(&rows["known"]), score(&rows["sound"])], [0.0, 100.0]);
}

#[test]
fn a_sheet_scores_for_each_count() {
    let scratch = Scratch::new();
    scratch.write("class/a.txt", "17 19 15\n18 8 8\n");
    scratch.write("class/b.txt", "17 19 1\n18 8 1\n");
    scratch.write("class/c.txt", "17 19 15\n");
    let mazes = project("tests/inputs/same/clean.txt");
    let rows = grade(&scratch, &["--input", &mazes, "--points", "6"]);
    assert_eq!(["a", "b", "c"].map(|student| score(&rows[student])), [6.0, 4.0, 3.0]);
}

#[test]
fn answers_that_fit_a_classmate_s_sheet_are_pointed_out() {
    let scratch = Scratch::new();
    let roster = scratch.write("roster.csv", "id,name\n01,Student A\n02,Student B\n03,Student C\n");
    let set = scratch.path("set");
    let arguments = ["--size", "21x15", "--count", "3", "--seed", "1", "--roster", &roster];
    assert_eq!(cornmaze(&[&["assign", "-o", &set], &arguments[..]].concat(), "").code, 0);
    let answers = |id| cornmaze(&["solve", &format!("{set}/students/{id}.txt")], "").out;
    for (student, owner) in [("01", "01"), ("02", "02"), ("03", "01")] {
        scratch.write(&format!("class/{student}.txt"), answers(owner));
    }
    let rows = grade(&scratch, &["--input", &format!("{set}/assignment.ron")]);
    let seen = |student: &str| [&rows[student]["verdict"], &rows[student]["similar_to"]];
    assert_eq!([seen("01"), seen("02")], [["accepted", ""]; 2]);
    assert_eq!(seen("03"), ["wrong-answer", "01"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn grading_again_redoes_what_has_changed_and_nothing_else() {
    use std::os::unix::fs::PermissionsExt as _;

    let scratch = Scratch::new();
    let kept = || {
        let entries = std::fs::read_dir(scratch.path("cache/cornmaze/grades")).unwrap();
        let written = |entry: std::fs::DirEntry| entry.metadata().unwrap().modified().unwrap();
        let mut times: Vec<_> = entries.map(Result::unwrap).map(written).collect();
        times.sort();
        times
    };
    let verdict = |flags: &[&str]| grade(&scratch, flags)["a"]["verdict"].clone();
    let header = |first| scratch.write("class/a/first.h", format!("#define FIRST {first}\n"));
    let source = plain().replace("n = 1;", "n = FIRST;");
    scratch.write("class/a/main.cpp", format!("#include \"first.h\"\n{source}"));
    scratch.write("class/b.cpp", plain());
    header(1);
    assert_eq!(verdict(&[]), "accepted");
    let first = kept();
    assert_eq!((verdict(&[]), kept()), ("accepted".into(), first.clone()));

    header(2);
    assert_eq!(verdict(&[]), "wrong-answer");
    assert_eq!((&kept()[..2], kept().len()), (&first[..], 3));

    header(1);
    assert_eq!((verdict(&["--max-mazes", "100"]), kept().len()), ("accepted".into(), 5));

    let compiler = scratch.write("tools/g++", "#!/bin/sh\nexec /usr/bin/g++ \"$@\"\n");
    std::fs::set_permissions(compiler, std::fs::Permissions::from_mode(0o755)).unwrap();
    grade(&scratch, &[]);
    assert_eq!(kept().len(), 7);
}
