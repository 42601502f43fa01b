use std::path::Path;

use crate::common::{Scratch, cornmaze, project, read};

#[test]
fn mazes_go_through_ron_and_come_back_as_clean_judge_text() {
    let scratch = Scratch::new();
    let (ron, text) = (scratch.path("a.ron"), scratch.path("a.IN"));
    cornmaze(&["convert", &project("tests/inputs/same/gbk-title.txt"), "-o", &ron], "");
    assert!(read(&ron).contains("title: \"样例输入\""));
    let run = cornmaze(&["convert", &ron, "-o", &text], "");
    assert!(run.err.contains("no place for the title"), "{}", run.err);
    assert_eq!(read(text), read(project("tests/inputs/same/clean.txt")));
}

#[test]
fn files_are_joined_and_one_maze_can_be_picked() {
    let clean = project("tests/inputs/same/clean.txt");
    let pick = |number| cornmaze(&["convert", &clean, "-", "--maze", number], "#S#\n#.#\n#E#\n");
    assert_eq!(pick("3").out, "1\n3 3\n#S#\n#.#\n#E#\n");
    assert_eq!(pick("4").code, 2);
}

#[test]
fn a_draft_becomes_judge_text_only_by_force() {
    let scratch = Scratch::new();
    let (draft, out) = (project("tests/inputs/broken-rule/apart.txt"), scratch.path("a.txt"));
    assert_eq!(cornmaze(&["convert", &draft, "-o", &out], "").code, 1);
    assert!(!Path::new(&out).exists());
    assert_eq!(cornmaze(&["convert", &draft, "-o", &scratch.path("a.ron")], "").code, 0);
    assert_eq!(cornmaze(&["convert", &draft, "-o", &out, "--force"], "").code, 0);
    assert_eq!(read(out), read(draft));
}

#[test]
fn a_place_that_cannot_be_written_is_named() {
    let scratch = Scratch::new();
    for (name, cause) in [("gone/a.ron", "folder does not exist"), ("a.doc", "must end in")] {
        let run = cornmaze(&["convert", "-", "-o", &scratch.path(name)], "#S#\n#.#\n#E#\n");
        assert_eq!(run.code, 2);
        assert!(run.err.contains(name) && run.err.contains(cause), "{}", run.err);
    }
}
