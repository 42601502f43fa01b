//! What `grade` gives back: scores, gradebooks and feedback pages.

use crate::common::{Run, Scratch, column, cornmaze, project, read};

const RIGHT: &str = "17 19 15\n18 8 8\n";
const HANDS_ONLY: &str = "17 19 1\n18 8 1\n";

fn sample(name: &str) -> String {
    project(&format!("tests/inputs/classes/{name}"))
}

fn sheets() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("class/0240001.txt", RIGHT);
    scratch.write("class/0240002.txt", HANDS_ONLY);
    scratch
}

fn grade_sheets(scratch: &Scratch, flags: &[&str]) -> Run {
    let (class, mazes) = (scratch.path("class"), project("tests/inputs/same/clean.txt"));
    let roster = sample("roster.csv");
    cornmaze(&[&["grade", &class, "--input", &mazes, "--roster", &roster], flags].concat(), "")
}

#[test]
fn scores_are_out_of_the_points_and_the_missing_have_none() {
    let scratch = sheets();
    let csv = scratch.path("grades.csv");
    let run = grade_sheets(&scratch, &["--points", "7.5", "-o", &csv]);
    assert!(
        run.code == 1 && run.out.contains("[5/7.5]") && run.err.contains(".xlsx"),
        "{}",
        run.err
    );
    assert_eq!(column(&csv, "score"), ["7.5", "5", "", "", ""]);
    assert_eq!(column(&csv, "verdict")[1..3], ["wrong-answer", "missing"]);
    assert_eq!(column(&csv, "name")[4], "Student E");
    for points in ["0", "NaN", "inf", "ten"] {
        assert_eq!(grade_sheets(&scratch, &["--points", points, "-o", &csv]).code, 2);
    }
}

#[test]
fn saved_overrides_count() {
    let scratch = sheets();
    let review = r#"{"version": 1, "rulings": {"0240002": {"share": 0.9, "comment": "Seen"}}}"#;
    scratch.write("class.review.json", review);
    let csv = scratch.path("grades.csv");
    let run = grade_sheets(&scratch, &["-o", &csv]);
    assert_eq!(column(&csv, "score")[..2], ["100", "90"]);
    assert!(column(&csv, "notes")[1].contains("Seen"), "{}", run.err);

    // These were about other work under the same name, and about a student who had none then.
    let review = r#"{"version": 1, "rulings": {"0240002": {"share": 0.9, "fingerprint": "abc"},
        "Student C": {"share": 1, "student": "0240003", "fingerprint": ""}}}"#;
    let old = std::fs::File::options().write(true).open(scratch.write("class.review.json", review));
    old.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    grade_sheets(&scratch, &["-o", &csv]);
    assert_eq!(column(&csv, "score")[..3], ["100", "", ""]);
    assert_eq!(column(&csv, "verdict")[1..3], ["needs-review"; 2]);
    assert!(column(&csv, "detail")[1].contains("a score of 90 out of 100"));
}

#[test]
fn a_gradebook_or_pages_are_not_written_among_the_work() {
    let scratch = sheets();
    let book = project("tests/inputs/classes/moodle-worksheet.csv");
    let [outside, filled, pages] =
        ["a.csv", "class/a.csv", "class/pages"].map(|it| scratch.path(it));
    for flags in [["-o", &filled, "--gradebook", &book], ["-o", &outside, "--feedback", &pages]] {
        let run = grade_sheets(&scratch, &flags);
        assert!(run.code == 2 && run.err.contains("among the students' work"), "{}", run.err);
    }
    assert!([outside, filled, pages].iter().all(|path| !std::fs::exists(path).unwrap()));
}

/// Fills in the gradebook of a folder in `tests/inputs/marks`. Returns the original and the copy.
fn fill_in(case: &str, flags: &[&str]) -> (Run, Vec<u8>, Vec<u8>) {
    let scratch = Scratch::new();
    let [download, book] =
        ["moodle.zip", "book.csv"].map(|it| project(&format!("tests/inputs/marks/{case}/{it}")));
    let mazes = project("tests/inputs/sheets/mazes.txt");
    let copy = scratch.path("copy.csv");
    let arguments = ["grade", &download, "--input", &mazes, "--gradebook", &book, "-o", &copy];
    let run = cornmaze(&[&arguments, flags].concat(), "");
    (run, std::fs::read(book).unwrap(), std::fs::read(copy).unwrap())
}

#[test]
fn a_cyrillic_gradebook_keeps_its_bytes_whatever_it_is_read_as() {
    for flags in [&[][..], &["--encoding", "latin1"]] {
        let (run, original, copy) = fill_in("moodle-cyrillic", flags);
        assert_eq!(run.err.contains("windows-1251 is a guess"), flags.is_empty(), "{}", run.err);
        let filled = ",Submitted,10,10.00,Yes,-,3 of 3 correct.";
        let [original, copy] = [original, copy].map(|bytes| bytes.escape_ascii().to_string());
        assert_eq!(copy, original.replace(",Submitted,,10.00,Yes,-,", filled));
    }
}

#[test]
fn a_roster_that_excel_saved_again_still_finds_each_sheet() {
    let scratch = Scratch::new();
    let (roster, week) = (project("tests/inputs/classes/roster.csv"), scratch.path("week"));
    assert_eq!(
        cornmaze(&["assign", "--size", "9x7", "--roster", &roster, "-o", &week], "").code,
        0
    );
    let answers = cornmaze(&["solve", &format!("{week}/students/0240002.txt")], "").out;
    scratch.write("class/Student B.txt", answers);
    let resaved = scratch.write("resaved.csv", read(&roster).replace("0240", "240"));
    let (class, key) = (scratch.path("class"), format!("{week}/assignment.ron"));
    let csv = scratch.path("grades.csv");
    cornmaze(&["grade", &class, "--input", &key, "--roster", &resaved, "-o", &csv], "");
    assert_eq!(column(&csv, "score"), ["", "100", "", "", ""]);
}

#[test]
fn what_was_written_among_the_work_is_not_work_the_next_time() {
    let scratch = sheets();
    let [table, elsewhere, pages] =
        ["class/grades.xlsx", "pages", "class/pages"].map(|name| scratch.path(name));
    let first = grade_sheets(&scratch, &["-o", &table, "--feedback", &elsewhere]);
    std::fs::rename(elsewhere, &pages).unwrap();
    let second = grade_sheets(&scratch, &["-o", &scratch.path("grades.csv")]);
    assert_eq!((second.code, &second.out), (1, &first.out), "{}", second.err);
    assert_eq!(std::fs::read_dir(&pages).unwrap().count(), 5);
    let page = read(format!("{pages}/0240002-Student-B.html"));
    assert!(page.contains("66.67 / 100") && page.contains("<svg") && !page.contains("0240001"));
}

#[test]
fn a_gradebook_gets_scores_out_of_its_own_points() {
    let scratch = sheets();
    let (book, copy) = (sample("canvas-gradebook.csv"), scratch.path("upload.csv"));
    let expected = read(&book)
        .replace("hw2 (41),", "")
        .replace(",10,20", ",20")
        .replace("Algorithms,9,", "Algorithms,")
        .replace("studenta,Algorithms,", "studenta,Algorithms,20")
        .replace("studentb,Algorithms,", "studentb,Algorithms,13.33");
    for (flags, words) in [(["--column", "hw3"], "2 of 5"), (["--points", "5"], "not 5")] {
        let run =
            grade_sheets(&scratch, &[&["--gradebook", &book, "-o", &copy][..], &flags].concat());
        assert!(run.code == 1 && run.err.contains(words), "{}", run.err);
        assert_eq!(read(&copy), expected);
    }
}

#[test]
fn nothing_is_graded_when_an_output_would_be_lost_or_destroy_something() {
    let scratch = sheets();
    scratch.write("class/0240003/answers.txt", RIGHT);
    let book = scratch.write("book.csv", read(sample("canvas-gradebook.csv")));
    let [csv, xlsx, work] = ["a.csv", "a.xlsx", "class/0240003"].map(|name| scratch.path(name));
    for flags in [
        &["--gradebook", &book, "-o", &book][..],
        &["--gradebook", &book, "-o", &xlsx],
        &["--gradebook", &sample("roster.csv"), "-o", &csv],
        &["--column", "hw3", "-o", &csv],
        &["--feedback", &book, "-o", &csv],
        &["--feedback", &work, "-o", &csv],
    ] {
        let run = grade_sheets(&scratch, flags);
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{flags:?}");
    }
    assert_eq!(read(book), read(sample("canvas-gradebook.csv")));
}

#[test]
#[ignore = "needs g++"]
fn each_platforms_download_fills_in_its_own_gradebook() {
    let scratch = Scratch::new();
    let copy = scratch.path("upload.csv");
    for (download, book, heading, scores) in [
        ("moodle.zip", "moodle-worksheet.csv", "Grade", &["10", "10", "10", "6.67", ""][..]),
        ("canvas.zip", "canvas-gradebook.csv", "hw3 (42)", &["20", "20", "20", "20", "13.33", ""]),
    ] {
        let (download, book) = (sample(download), sample(book));
        let run =
            cornmaze(&["grade", &download, "--marks-only", "--gradebook", &book, "-o", &copy], "");
        assert!(run.code == 1 && !run.err.contains("by name"), "{}", run.err);
        assert_eq!(column(&copy, heading), scores);
    }
}

#[test]
#[ignore = "needs g++"]
fn marks_only_gives_the_same_scores_and_pairs_without_the_mistakes() {
    let scratch = Scratch::new();
    scratch.write("class/a.cpp", crate::programs::plain());
    scratch.write("class/b.cpp", crate::programs::sample("faulty/stack_for_queue.cpp"));
    let csv = scratch.path("grades.csv");
    let [quick, full] = [&["--marks-only"][..], &[]].map(|flags| {
        cornmaze(&[&["grade", &scratch.path("class"), "-o", &csv], flags].concat(), "");
        ["score", "similar_to", "diagnosis"].map(|heading| column(&csv, heading))
    });
    assert_eq!(quick[..2], full[..2]);
    assert_eq!(quick[1], ["b", "a"]);
    assert_eq!([&quick[2][1], &full[2][1]], ["", "depth-first-shortest"]);
}

#[test]
#[ignore = "needs g++"]
fn each_platform_s_download_gives_the_same_marks() {
    for platform in ["Moodle", "Canvas", "Blackboard", "Chaoxing", "Classroom", "Gradescope"] {
        let scratch = Scratch::new();
        let (download, csv) =
            (sample(&format!("{}.zip", platform.to_lowercase())), scratch.path("a.csv"));
        let roster =
            sample(if platform == "Chaoxing" { "roster-chinese.xlsx" } else { "roster.csv" });
        let run =
            cornmaze(&["grade", &download, "--roster", &roster, "--marks-only", "-o", &csv], "");
        assert!(run.err.contains(platform), "{}", run.err);
        assert_eq!(column(&csv, "score"), ["100", "100", "100", "66.67", ""], "{platform}");
        assert_eq!(column(&csv, "verdict")[4], "missing");
        assert_eq!(column(&csv, "late")[1] == "yes", platform == "Canvas");
    }
}

#[test]
fn a_form_s_export_is_a_class() {
    for form in ["form.csv", "form.xlsx"] {
        let (scratch, mazes) = (Scratch::new(), project("tests/inputs/sheets/mazes.txt"));
        let csv = scratch.path("a.csv");
        cornmaze(&["grade", &sample(form), "--input", &mazes, "-o", &csv], "");
        assert_eq!(column(&csv, "score"), ["100", "100", "100", "66.67"], "{form}");
    }
}
