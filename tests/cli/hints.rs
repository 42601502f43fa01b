//! How `test` and `grade` show suspect lines, and when they give the edit away.

use crate::common::{Scratch, cornmaze, project, read};

const WRONG: &str = "ring, unseen, count = {start}, floor - {start}, 0";
const MENDED: &str = "ring, unseen, count = {start}, floor - {start}, 1";

fn faulty() -> String {
    read(project("assets/solutions/accepted.py")).replace(MENDED, WRONG)
}

#[test]
#[ignore = "needs Python"]
fn the_line_follows_the_maze_and_the_edit_waits_for_its_flag() {
    let scratch = Scratch::new();
    let path = scratch.write("hw3.py", faulty());
    let test = |flags: &[&str]| cornmaze(&[&["test", &path, "--seed", "1"], flags].concat(), "");

    let plain = test(&["--hint-seconds", "200"]);
    let (verdict, suspects) = plain.out.split_once("Suspect lines:").expect(&plain.out);
    assert!(plain.code == 1 && verdict.contains("Input:"), "{verdict}");
    assert!(suspects.contains(&format!("hw3.py:20: {WRONG}")), "{suspects}");
    assert!(suspects.contains("--show-fix") && !suspects.contains(MENDED), "{suspects}");

    let report = test(&["--hint-seconds", "200", "--show-fix", "--json"]).json();
    let suspects = report["suspects"].as_array().unwrap();
    let mends = |it: &serde_json::Value| it["line"] == 20 && it["edit"] == MENDED;
    assert!(suspects.iter().any(mends), "{report}");

    assert!(!test(&["--hint-seconds", "0"]).out.contains("Tried an edit"));
    assert_eq!(read(&path), faulty());
}

#[test]
#[ignore = "needs Python"]
fn a_class_is_searched_for_edits_only_on_request_and_its_report_keeps_them_back() {
    let scratch = Scratch::new();
    scratch.write("class/a.py", faulty());
    let (class, table, page) =
        (scratch.path("class"), scratch.path("a.csv"), scratch.path("a.html"));
    let report = |flags: &[&str]| {
        let run =
            cornmaze(&[&["grade", &class, "-o", &table, "--report", &page], flags].concat(), "");
        assert_eq!(run.code, 1, "{}", run.err);
        read(&page)
    };
    assert!(!report(&[]).contains("Tried an edit"));
    let page = report(&["--hint-seconds", "200"]);
    assert!(page.contains(&format!("a.py:20: {WRONG}")) && !page.contains(MENDED), "{page}");
}
