//! `coverage` and `export`. The judges' own tools are tried by `.ci/judges`.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;

use crate::common::{Scratch, cornmaze, project, read};
use crate::programs::{FAULTS, c_with, test};

fn export(arguments: &[&str]) -> crate::common::Run {
    cornmaze(&[&["export"], arguments].concat(), "")
}

#[test]
fn coverage_names_the_gaps_and_fill_closes_them() {
    let scratch = Scratch::new();
    let (weak, filled) = (project("tests/inputs/same/clean.txt"), scratch.path("filled.ron"));
    let run = cornmaze(&["coverage", &weak, "--json"], "");
    assert_eq!((run.code, &run.json()["caught_by"]["hands-swapped"]), (1, &json!(1)));
    assert!(run.json()["missed"].as_array().unwrap().contains(&json!("walks-outside")));
    assert_eq!(cornmaze(&["coverage", &weak, "--fill", "-o", &filled], "").code, 0);
    let report = cornmaze(&["coverage", &filled, "--json"], "").json();
    assert_eq!(json!([report["missed"], report["partly"], report["lacks"]]), json!([[], [], []]));
}

#[test]
fn flat_is_numbered_inputs_and_their_answers_and_nothing_else() {
    let scratch = Scratch::new();
    assert_eq!(export(&["--format", "flat", "-o", &scratch.path("data")]).code, 0);
    assert_eq!(fs::read_dir(scratch.path("data")).unwrap().count(), 26);
    for number in 1..=13 {
        let input = scratch.path(&format!("data/{number}.in"));
        assert_eq!(cornmaze(&["validate", "--strict", &input], "").code, 0);
        assert_eq!(cornmaze(&["solve", &input], "").out, read(input.replace(".in", ".out")));
    }
}

#[test]
fn the_same_input_gives_the_same_zip_with_the_problem_at_its_root() {
    let scratch = Scratch::new();
    let [first, second] = ["a.zip", "b.zip"].map(|name| {
        export(&[&project("saves/comb.ron"), "--format", "kattis", "-o", &scratch.path(name)]);
        fs::read(scratch.path(name)).unwrap()
    });
    assert!(first == second);
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(first)).unwrap();
    assert_eq!(zip.by_name("problem.yaml").unwrap().last_modified(), Some(zip::DateTime::DEFAULT));
    assert!(
        ["data/secret/01.png", "data/secret/01.desc", ".timelimit"]
            .iter()
            .all(|name| zip.by_name(name).is_ok())
    );
}

#[test]
fn fps_is_one_file_with_the_teacher_s_story_in_any_encoding() {
    let scratch = Scratch::new();
    let story = scratch
        .write("story.md", encoding_rs::GBK.encode("机器人在仓库里寻找出口，它总是扶着墙走。").0);
    let run = export(&["--format", "fps", "--statement", &story, "-o", &scratch.path("p.xml")]);
    assert!(run.code == 0 && run.err.contains("for HUSTOJ:\n1. "), "{}", run.err);
    let xml = read(scratch.path("p.xml"));
    assert_eq!(
        ["机器人在仓库", "<test_input>", "routes.png"].map(|it| xml.matches(it).count()),
        [1, 13, 2]
    );
    assert_eq!(export(&["--format", "fps", "--statement", &story, "-o", &story]).code, 2);
    assert_eq!(
        export(&["--format", "flat", "--statement", &story, "-o", &scratch.path("d")]).code,
        2
    );
}

#[test]
fn luogu_s_statements_go_beside_the_zip_and_never_over_an_edited_one() {
    let scratch = Scratch::new();
    let again = || assert_eq!(export(&["--format", "luogu", "-o", &scratch.path("p.zip")]).code, 0);
    again();
    again();
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 2);
    let edited = scratch.write("p-statement/problem_zh.md", "mine");
    again();
    assert_eq!(read(edited), "mine");
    assert!(read(scratch.path("p-statement-2/problem_zh.md")).contains("## 样例输入"));
}

#[test]
fn a_broken_rule_stops_the_export_and_leaves_nothing() {
    let scratch = Scratch::new();
    let run = export(&[
        &project("tests/inputs/broken-rule/size.txt"),
        "--format",
        "flat",
        "-o",
        &scratch.path("data"),
    ]);
    assert!(run.code == 1 && run.err.contains("maze 1 breaks the rule size"), "{}", run.err);
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 0);
}

#[test]
fn a_folder_that_holds_something_is_replaced_only_by_force() {
    let scratch = Scratch::new();
    let (mine, folder) = (scratch.write("data/mine.txt", "#S#\n#.#\n#E#\n"), scratch.path("data"));
    assert_eq!(export(&["--format", "flat", "-o", &folder]).code, 2);
    assert_eq!(export(&[&mine, "--format", "flat", "-o", &folder, "--force"]).code, 2);
    assert!(Path::new(&mine).exists());
    assert_eq!(export(&["--format", "flat", "-o", &folder, "--force"]).code, 0);
    assert!(!Path::new(&mine).exists() && fs::read_dir(scratch.path("")).unwrap().count() == 1);
}

#[test]
#[ignore = "needs gcc and Python"]
fn the_exported_suite_fails_every_faulty_program_and_its_wrong_solutions_are_what_they_say() {
    let scratch = Scratch::new();
    export(&["--format", "kattis", "-o", &scratch.path("p")]);
    for (fault, ..) in FAULTS.into_iter().chain([("FROM_FILE", "", 0), ("NO_FAULT", "", 0)]) {
        let (source, program) = (scratch.write("a.c", c_with(fault)), scratch.path("a"));
        assert!(
            Command::new("gcc")
                .args(["-O2", "-w", &source, "-o", &program])
                .status()
                .unwrap()
                .success()
        );
        let passes = |number: usize| {
            let input = scratch.path(&format!("p/data/secret/{number:02}.in"));
            let run = assert_cmd::Command::new(&program)
                .write_stdin(read(&input))
                .timeout(std::time::Duration::from_secs(5))
                .output();
            run.unwrap().stdout == read(input.replace(".in", ".ans")).as_bytes()
        };
        assert_eq!((1..=13).all(passes), fault == "NO_FAULT", "{fault}");
    }
    let wrong: Vec<_> = fs::read_dir(scratch.path("p/submissions/wrong_answer"))
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    assert_eq!(wrong.len(), 7);
    for path in wrong {
        let mistake = path.file_stem().unwrap().to_str().unwrap().replace('_', "-");
        assert_eq!(test("a.py", read(&path), &[])["diagnosis"], json!([mistake]));
    }
}

#[test]
#[ignore = "needs Python"]
fn the_input_validator_takes_only_clean_valid_text() {
    let files = ["same", "broken-rule", "refused"]
        .map(|folder| crate::common::files_in(&format!("tests/inputs/{folder}")));
    for file in files.concat() {
        let mut validator = Command::new("python3");
        validator
            .arg(project("assets/package/validate_input.py"))
            .stdin(fs::File::open(&file).unwrap());
        assert_eq!(
            validator.output().unwrap().status.code(),
            Some(if file.ends_with("clean.txt") { 42 } else { 43 }),
            "{file}"
        );
    }
}

#[test]
fn coverage_leads_with_a_total_and_the_next_step() {
    let weak = project("tests/inputs/same/clean.txt");
    let english = cornmaze(&["coverage", &weak], "").out;
    let lines: Vec<_> = english.lines().collect();
    assert!(lines[0].starts_with("These mazes catch ") && lines[0].contains(" of 12 mistakes"));
    assert!(lines[1].starts_with("Next, ") && lines[1].contains(" --fill "), "{english}");
    assert!(english.contains("hands-swapped: caught by maze 1"));
}
