//! `check`, and `grade` on answer sheets.

use serde_json::json;

use crate::common::{Scratch, cornmaze, files_in, project, read, stem};

fn check(flags: &[&str], answers: &str) -> crate::common::Run {
    cornmaze(&[&["check", &project("tests/inputs/same/clean.txt"), "-"], flags].concat(), answers)
}

#[test]
fn each_count_is_marked_and_the_mistake_is_named() {
    let report = check(&["--json"], "19 17 15\n8 18 8\n").json();
    assert_eq!(
        json!([report["correct"], report["total"], report["diagnosis"]]),
        json!([0, 2, ["hands-swapped"]])
    );
    assert_eq!(report["mazes"][0]["wrong"], json!(["left", "right"]));
    let run = check(&[], "17 19 15\n18 8 99\n");
    assert_eq!(run.code, 1);
    assert!(
        run.out.contains("shortest: you gave 99, and the answer is 8")
            && run.out.contains("No known mistake"),
        "{}",
        run.out
    );
}

#[test]
fn exact_refuses_what_a_judge_would() {
    for (answers, is_exact) in [
        ("17 19 15 \r\n18 8 8", true),
        ("17,19,15\n18,8,8\n", false),
        ("17 19 15\n\n18 8 8\n", false),
    ] {
        assert_eq!(
            (check(&[], answers).code, check(&["--exact"], answers).code),
            (0, i32::from(!is_exact)),
            "{answers}"
        );
    }
    assert!(check(&[], "17 19 15\n").out.contains("maze 2: the answer is missing"));
    assert!(check(&[], "17 19 15\n18 8 8\n3 3 3\n").out.contains("line 3 (\"3 3 3\") is surplus"));
}

#[test]
fn sheets_are_graded_and_what_students_wrote_stays_text() {
    let scratch = Scratch::new();
    let utf16: Vec<u8> =
        "\u{FEFF}17，19，15\r\n18，8，8".encode_utf16().flat_map(u16::to_le_bytes).collect();
    scratch.write("class/张三.txt", utf16);
    scratch.write("class/=1+1/answers.csv", "left,right,shortest\n16,18,14\n17,7,7\n");
    scratch.write("class/a&b.txt", "1: <script>16 20\n2: 18 8 8\n");
    scratch.write("class/word.docx", "PK\x03\x04");
    let input = scratch.write("class/mazes.in", read(project("tests/inputs/same/clean.txt")));
    let (csv, html) = (scratch.path("grades.csv"), scratch.path("report.html"));
    let run = cornmaze(
        &["grade", &scratch.path("class"), "--input", &input, "-o", &csv, "--report", &html],
        "",
    );
    assert_eq!(run.code, 1, "{}", run.err);
    let starts = [
        "\u{FEFF}student,verdict,",
        "'=1+1,wrong-answer,0,2,counts-moves,",
        "a&b,wrong-answer,1,2,,",
        "word,needs-review,",
        "张三,accepted,2,2,",
    ];
    let (csv, html) = (read(csv), read(html));
    assert!(
        csv.lines().count() == 5
            && csv.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{csv}"
    );
    assert!(
        html.contains("&#60;script&#62;") && !html.contains("<script") && html.contains("a&#38;b")
    );
    assert_eq!(html.matches("<svg").count(), 3);
}

#[test]
fn no_output_replaces_an_input() {
    let (scratch, clean) = (Scratch::new(), read(project("tests/inputs/same/clean.txt")));
    let (mazes, sheet) =
        (scratch.write("mazes.txt", &clean), scratch.write("class/a.txt", "17 19 15"));
    let (class, csv) = (scratch.path("class"), scratch.path("a.csv"));
    for arguments in [
        &["grade", &class, "--input", &mazes, "-o", &mazes][..],
        &["grade", &class, "--input", &mazes, "-o", &sheet],
        &["grade", &class, "--input", &mazes, "-o", &csv, "--report", &csv],
        &["test", "--run", "true", "--input", &mazes, "--save", &mazes],
        &["convert", &mazes, "--maze", "1", "-o", &mazes],
    ] {
        assert_eq!(cornmaze(arguments, "").code, 2, "{arguments:?}");
    }
    assert_eq!((read(mazes), read(sheet)), (clean, "17 19 15".into()));
}

#[test]
fn every_sample_sheet_gets_its_mark() {
    let mazes = project("tests/inputs/sheets/mazes.txt");
    for sheet in files_in("tests/inputs/sheets").iter().filter(|sheet| stem(sheet) != "mazes") {
        let report = cornmaze(&["check", &mazes, sheet, "--json"], "").json();
        let wrong = [0, 1, 2].map(|maze| &report["mazes"][maze]["wrong"]);
        let expected = match stem(sheet) {
            "second-skipped" => json!([[], ["left", "right", "shortest"], []]),
            "no-shortest-column" => json!([["shortest"], ["shortest"], ["shortest"]]),
            _ => json!([[], [], []]),
        };
        assert_eq!(json!([wrong, report["needs_review"]]), json!([expected, false]), "{sheet}");
    }
}

#[test]
fn a_sheet_with_two_readings_gets_no_score() {
    let sheet = "1. 17 19 15\n2. 18 8 8\n2. 18 8 9\n";
    let run = check(&[], sheet);
    assert_eq!(run.code, 1);
    assert!(run.out.contains("lines 2 and 3: maze 2 has two") && !run.out.contains("of 2 correct"));
    let report = check(&["--json"], sheet).json();
    assert_eq!(
        json!([report["needs_review"], report["doubts"][0]["lines"]]),
        json!([true, [2, 3]])
    );

    let scratch = Scratch::new();
    scratch.write("class/a.txt", sheet);
    scratch.write("class/b/ans.txt", "17 19 15\n18 8 8\n");
    scratch.write("class/b/translation.txt", "37 5 5\n17 17 9\n");
    let (mazes, csv) = (project("tests/inputs/same/clean.txt"), scratch.path("grades.csv"));
    cornmaze(&["grade", &scratch.path("class"), "--input", &mazes, "-o", &csv], "");
    let csv = read(csv);
    assert!(csv.contains("a,needs-review,,,,") && csv.contains("lines 2 and 3"), "{csv}");
    assert!(csv.contains("b,accepted,2,2"), "{csv}");
}

#[test]
fn exact_names_a_byte_order_mark_or_utf_16() {
    let (scratch, text) = (Scratch::new(), "\u{FEFF}17 19 15\n18 8 8\n");
    assert!(check(&["--exact"], text).out.contains("starts with a byte order mark"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (mazes, sheet) = (project("tests/inputs/same/clean.txt"), scratch.write("a.txt", utf16));
    let run = cornmaze(&["check", &mazes, &sheet, "--exact"], "");
    assert!(run.code == 1 && run.out.contains("the file is UTF-16"), "{}", run.out);
}
