//! Marks are taken away only on evidence, whatever a download looks like.

use crate::common::{Run, Scratch, column, cornmaze, cornmaze_with, project, read};

const RIGHT: &str = "23 15 13\n61 25 15\n21 71 17\n";
const ONE_WRONG: &str = "23 15 13\n99 25 15\n21 71 17\n";

fn mazes() -> String {
    project("tests/inputs/sheets/mazes.txt")
}

/// For each row, the score, or else the verdict and its detail.
fn results(csv: &str) -> Vec<String> {
    let [scores, verdicts, details] = ["score", "verdict", "detail"].map(|it| column(csv, it));
    let result = |row: usize| match &*scores[row] {
        "" => format!("{}: {}", verdicts[row], details[row]),
        score => score.into(),
    };
    (0..scores.len()).map(result).collect()
}

/// Each expected result is a score, or words in the verdict and its detail.
fn assert_results(csv: &str, expected: &[&str], case: &str) {
    let results = results(csv);
    let holds = |(result, expected): (&String, &&str)| match expected.split_once("..") {
        Some((verdict, words)) => result.starts_with(verdict) && result.contains(words),
        None => result == expected,
    };
    assert!(
        results.len() == expected.len() && results.iter().zip(expected).all(holds),
        "{case}: {results:#?}"
    );
}

/// Grades a folder of `tests/inputs/marks` into `out.csv`. Programs that recur are built once.
fn grade_case(scratch: &Scratch, case: &str, arguments: &str) -> (Run, String) {
    let argument = |word: &str| match word {
        "mazes.txt" => mazes(),
        flag if flag.starts_with("--") => flag.into(),
        file => project(&format!("tests/inputs/marks/{case}/{file}")),
    };
    let (arguments, csv) =
        (Vec::from_iter(arguments.split(' ').map(argument)), scratch.path("out.csv"));
    let mut all = vec!["grade", "--marks-only", "-o", &csv];
    all.extend(arguments.iter().map(String::as_str));
    (cornmaze_with(&[("XDG_CACHE_HOME", &scratch.path("cache"))], &all, ""), csv)
}

#[test]
fn forms_and_platforms_give_the_right_scores() {
    let (form, scratch) = ("form.csv --input mazes.txt", Scratch::new());
    for (case, arguments, expected) in [
        ("form-points", form, &["100"][..]),
        ("form-other-questions", form, &["100"]),
        ("form-mixed-columns", form, &["100"]),
        ("form-dates", form, &["100"]),
        ("form-namesakes", form, &["100", "0"]),
        ("form-quiz", form, &["100"]),
        ("moodle-chinese-blind", "moodle.zip --input mazes.txt --roster roster.csv", &["100"]),
        (
            "moodle-groups",
            "moodle.zip --input mazes.txt --roster book.csv",
            &["100", "100", "0", "0"],
        ),
        ("brightspace", "d2l.zip --input mazes.txt --roster roster.csv", &["100"]),
    ] {
        let (_, csv) = grade_case(&scratch, case, arguments);
        assert_results(&csv, expected, case);
        match case {
            "moodle-chinese-blind" => assert_eq!(column(&csv, "id"), ["0240001"]),
            "brightspace" => assert_eq!(column(&csv, "id"), ["2026001"]),
            _ => {}
        }
    }
}

#[test]
fn a_worksheet_s_scores_go_to_the_right_rows_or_to_none() {
    let arguments = "moodle.zip --input mazes.txt --gradebook book.csv";
    let scratch = Scratch::new();
    let (run, csv) = grade_case(&scratch, "moodle-other-assignment", arguments);
    assert!(run.code == 2 && run.err.contains("numbers and names disagree"), "{}", run.err);
    assert!(!std::fs::exists(&csv).unwrap());
    grade_case(&scratch, "moodle-groups", arguments);
    assert_eq!(column(&csv, "Grade"), ["10", "10", "0", "0"]);
    grade_case(&scratch, "moodle-resaved", arguments);
    assert!(read(&csv).contains("Student A,Submitted,10,10.00,"));
}

#[test]
#[ignore = "needs g++"]
fn a_student_s_files_are_used_or_named() {
    let (sheets, scratch) = ("class.zip --input mazes.txt", Scratch::new());
    for (case, arguments, expected) in [
        ("sheet-and-script", sheets, "needs-review..answers.txt has answers too (3 of 3"),
        ("a-file-for-each-maze", sheets, "100"),
        ("corrected-sheet", sheets, "needs-review..corrected.txt"),
        ("one-blank", sheets, "88.89"),
        ("struck-out", sheets, "100"),
        ("circled", sheets, "needs-review..a.txt"),
        ("partly-photographed", sheets, "needs-review..third.jpg is a picture"),
        ("scanned", sheets, "needs-review..scan.pdf is a PDF"),
        ("many-files", "class.zip", "100"),
        ("source-in-build", "class.zip", "100"),
        ("header-case", "class.zip", "100"),
        ("other-language", "class.zip", "needs-review..Program.cs is in C#"),
    ] {
        assert_results(&grade_case(&scratch, case, arguments).1, &[expected, "100"], case);
    }
    let (_, csv) = grade_case(&scratch, "canvas-names", "canvas.zip");
    assert_results(&csv, &["100"; 4], "canvas-names");
    let late =
        column(&csv, "student").into_iter().zip(column(&csv, "late")).filter(|it| it.1 == "yes");
    assert_eq!(Vec::from_iter(late.map(|(student, _)| student)), ["anon_k9LmN"]);

    scratch.write("class/Student A.cpp", "#include \"Student B/lib.h\"\n");
    scratch.write("class/Student B/lib.h", crate::programs::plain());
    scratch.write("class/Student B/main.cpp", "#include \"lib.h\"\n");
    cornmaze(&["grade", &scratch.path("class"), "--marks-only", "-o", &csv], "");
    assert_eq!(column(&csv, "verdict"), ["compile-error", "accepted"]);
}

fn grade(scratch: &Scratch, input: &str) -> (Run, String) {
    let csv = scratch.path("out.csv");
    (
        cornmaze(
            &["grade", &scratch.path("class"), "--input", input, "--marks-only", "-o", &csv],
            "",
        ),
        csv,
    )
}

#[test]
fn a_lost_point_goes_to_review_only_if_something_else_could_have_earned_it() {
    let (scratch, maze_text) = (Scratch::new(), read(mazes()));
    let cases: [(&[(&str, &str)], &str); 14] = [
        (&[("a.txt", RIGHT), ("photo.HEIC", "?")], "100"),
        (&[("a.txt", ONE_WRONG), ("photo.HEIC", "?")], "needs-review..would earn 89%"),
        (&[("a.txt", ONE_WRONG), ("mazes.txt", &maze_text), ("notes.md", "Took 45 min")], "88.89"),
        (&[("a.txt", ONE_WRONG), ("copy.csv", &ONE_WRONG.replace(' ', ","))], "88.89"),
        (
            &[
                ("answers.txt", ONE_WRONG),
                ("b.txt", &format!("{ONE_WRONG}Sorry, 61 for the second")),
            ],
            "needs-review..b.txt was not marked",
        ),
        (&[("a.txt", &format!("{ONE_WRONG}Sorry, 61 for the second"))], "needs-review..line 4"),
        (&[("a.txt", "23 15 13\n99 (no, 61) 25 15\n21 71 17")], "needs-review..line 2"),
        (&[("a.txt", "23 15 13\n21 71 17")], "needs-review..right for maze 3"),
        (&[("a.txt", "15 23 13\n25 61 15\n71 21 17")], "33.33"),
        (&[("a.txt", ONE_WRONG), ("scan", "%PDF-1.4")], "needs-review..scan could not be read"),
        (&[("a.txt", ONE_WRONG), ("a.out", "\x7FELF\x02\x01\0")], "88.89"),
        (&[("a.txt", ONE_WRONG), ("more.rar", "Rar!")], "needs-review..more.rar"),
        (&[("answers.txt", RIGHT), ("check.py", "input()\nprint(1, 1, 1)")], "100"),
        (
            &[("answers.txt", ONE_WRONG), ("check.py", "input()\nprint(1)")],
            "needs-review..check.py",
        ),
    ];
    for (number, (files, _)) in cases.iter().enumerate() {
        for (name, text) in *files {
            scratch.write(&format!("class/{number:02}/{name}"), text);
        }
    }
    assert_results(&grade(&scratch, &mazes()).1, &cases.map(|(_, expected)| expected), "");
}

#[test]
fn another_week_s_key_gives_no_scores() {
    let scratch = Scratch::new();
    let students = String::from_iter((0..20).map(|number| format!("{}\n", 70_000 + number)));
    let roster = scratch.write("roster.csv", format!("ID\n{students}"));
    for (week, seed) in [("1", "1"), ("2", "2")] {
        let folder = scratch.path(week);
        let run = cornmaze(
            &["assign", "--size", "11x9", "--roster", &roster, "--seed", seed, "-o", &folder],
            "",
        );
        assert_eq!(run.code, 0, "{}", run.err);
    }
    for id in students.lines() {
        let answers = cornmaze(&["solve", &scratch.path(&format!("1/students/{id}.txt"))], "").out;
        scratch.write(&format!("class/{id}.txt"), answers);
    }
    assert_results(&grade(&scratch, &scratch.path("1/assignment.ron")).1, &["100"; 20], "");
    for key in [scratch.path("2/assignment.ron"), mazes()] {
        let (run, csv) = grade(&scratch, &key);
        assert_results(&csv, &["needs-review..another week's key"; 20], &key);
        assert!(run.err.contains("another week's key"), "{}", run.err);
    }
}

#[test]
fn a_mistake_that_the_whole_class_makes_is_not_a_wrong_key() {
    let scratch = Scratch::new();
    for student in ["a", "b", "c", "d"] {
        scratch.write(&format!("class/{student}.txt"), "22 14 12\n60 24 14\n20 70 16");
    }
    assert_results(&grade(&scratch, &mazes()).1, &["0"; 4], "");
}

#[test]
fn a_huge_log_stops_no_one() {
    let scratch = Scratch::new();
    for (student, sheet) in [("a", RIGHT), ("b", ONE_WRONG)] {
        scratch.write(&format!("class/{student}/answers.txt"), sheet);
        scratch.write(&format!("class/{student}/run.log"), "1 1 1\n".repeat(1 << 20));
    }
    for copy in 0..5 {
        scratch.write(&format!("class/c/{copy}.txt"), "1 1 1\n".repeat(600_000));
    }
    let expected = ["100", "needs-review..more than 4 MiB", "needs-review..more than 16 MiB"];
    assert_results(&grade(&scratch, &mazes()).1, &expected, "");
}

#[test]
fn no_control_character_reaches_a_file() {
    let scratch = Scratch::new();
    let form = scratch.write("form.csv", "Name,Maze 1\nA\u{1B}[2J\u{7}\u{202E}B,23 15 99\u{8}\n");
    let comment =
        r#"{"version": 1, "rulings": {"A\u001B[2J\u0007\u202EB": {"comment": "Seen\u001B[1m"}}}"#;
    scratch.write("form.csv.review.json", comment);
    let [csv, report, pages] = ["out.csv", "report.html", "pages"].map(|name| scratch.path(name));
    let outputs = ["-o", &csv, "--report", &report, "--feedback", &pages];
    cornmaze(&[&["grade", &form, "--input", &mazes()], &outputs[..]].concat(), "");
    for text in [csv, report, format!("{pages}/A-2J-B.html")].map(read) {
        assert!(
            text.contains("Seen [1m") && !text.contains(['\u{1B}', '\u{7}', '\u{8}', '\u{202E}']),
            "{text}"
        );
    }
}
