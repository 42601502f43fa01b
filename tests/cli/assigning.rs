//! Setting homework, and printing.

use std::path::Path;

use crate::common::{Run, Scratch, cornmaze, project, read};

const ROSTER: &str = "Week 3\nID,Name\n0240001,Student A\n0240002,Student B\n0240003,Student C\n";

/// Writes to `week`.
fn assign(scratch: &Scratch, roster: &str, arguments: &[&str]) -> Run {
    let (roster, folder) = (scratch.write("roster.csv", roster), scratch.path("week"));
    cornmaze(&[&["assign", "--roster", &roster, "-o", &folder], arguments].concat(), "")
}

fn own_files(scratch: &Scratch) -> Vec<String> {
    let entries = std::fs::read_dir(scratch.path("week/students")).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// How many pages of a PDF have this width and height.
fn pages(path: &str, size: &str) -> usize {
    let pdf =
        String::from_utf8_lossy(&std::fs::read(path).unwrap()).replace("MediaBox [", "MediaBox[");
    pdf.matches(&format!("MediaBox[0 0 {size}]")).count()
}

#[test]
fn the_key_answers_each_students_own_mazes() {
    let scratch = Scratch::new();
    let run = assign(&scratch, ROSTER, &["--size", "15x11", "--count", "2"]);
    assert_eq!(run.code, 0, "{}", run.err);
    let key = read(scratch.path("week/key.csv"));
    assert_eq!(key.lines().count(), 4);
    for row in key.lines().skip(1) {
        let cells: Vec<_> = row.split(',').collect();
        let solved =
            cornmaze(&["solve", &scratch.path(&format!("week/students/{}.txt", cells[0]))], "");
        assert_eq!(solved.out.split_whitespace().collect::<Vec<_>>(), cells[2..]);
    }
    for (name, count) in [("sheets", 3), ("key", 1), ("students/0240002", 1)] {
        assert_eq!(pages(&scratch.path(&format!("week/{name}.pdf")), "595 842"), count);
    }
    let run = cornmaze(&["solve", &scratch.path("week/assignment.ron")], "");
    assert!(run.code == 2 && run.err.contains("a class's assignment"), "{}", run.err);
}

#[test]
fn homework_is_replaced_only_by_force_and_other_files_never() {
    let scratch = Scratch::new();
    let (mine, arguments) =
        (scratch.write("week/plan.txt", "mine"), ["--size", "9x9", "--seed", "4", "--force"]);
    assert_eq!(assign(&scratch, ROSTER, &arguments[..4]).code, 0);
    let first = read(scratch.path("week/assignment.ron"));
    let refused = assign(&scratch, ROSTER, &["--size", "11x11"]);
    assert!(refused.code == 2 && refused.err.contains("--force"), "{}", refused.err);
    assert_eq!(read(scratch.path("week/assignment.ron")), first);

    assert_eq!(assign(&scratch, ROSTER, &arguments).code, 0);
    assert_eq!(read(scratch.path("week/assignment.ron")), first, "a seed repeats a run");

    scratch.write("week/students/late.txt", "mine");
    assert_eq!(assign(&scratch, "ID,Name\n7,Student D", &arguments).code, 0);
    assert_eq!(own_files(&scratch), ["7.pdf", "7.txt", "late.txt"]);
    assert_eq!(read(mine), "mine");
}

#[test]
fn odd_numbers_and_names_stay_text() {
    let scratch = Scratch::new();
    let roster = "ID,Name\n../x1,=1+1\nCS/1,<b>&\nCS:1,Student C\n,Student D\n";
    let run = assign(&scratch, roster, &["--size", "9x9"]);
    assert_eq!(run.code, 0, "{}", run.err);
    assert_eq!(own_files(&scratch).len(), 8);
    assert!(read(scratch.path("week/key.csv")).contains(",'=1+1,"));
}

#[test]
fn a_size_that_does_not_allow_different_answers_gets_a_note() {
    let run = assign(&Scratch::new(), ROSTER, &["--size", "3x3"]);
    assert!(run.code == 0 && run.err.contains("do not allow different answers"), "{}", run.err);
}

#[test]
fn what_cannot_be_set_is_refused_before_anything_is_written() {
    let scratch = Scratch::new();
    let broken = scratch.write("broken.txt", "1\n3 3\n#S#\n###\n#E#\n");
    for (arguments, cause) in [
        (&[broken.as_str()][..], "broken.txt: maze 1"),
        (&["--size", "4000x4000"], "at most"),
        (&["--size", "2x9"], "3"),
        (&[&broken, "--count", "2"], "--count"),
    ] {
        let run = assign(&scratch, ROSTER, arguments);
        assert!(run.code == 2 && run.err.contains(cause), "{}", run.err);
        assert!(!Path::new(&scratch.path("week")).exists());
    }
}

#[test]
fn paper_and_mazes_a_page_can_be_chosen() {
    let scratch = Scratch::new();
    let (mazes, pdf) = (project("tests/inputs/sheets/mazes.txt"), scratch.path("a.pdf"));
    let flags = ["--paper", "letter", "--per-page", "2"];
    assert_eq!(cornmaze(&["convert", &mazes, "-o", &pdf], "").code, 0);
    assert_eq!(pages(&pdf, "595 842"), 1);
    assert_eq!(cornmaze(&[&["convert", &mazes, "-o", &pdf], &flags[..]].concat(), "").code, 0);
    assert_eq!(pages(&pdf, "612 792"), 2);
    assert_eq!(cornmaze(&[&["convert", &mazes], &flags[..]].concat(), "").code, 2);
    assert_eq!(assign(&scratch, ROSTER, &[&[mazes.as_str()], &flags[..]].concat()).code, 0);
    assert_eq!(pages(&scratch.path("week/sheets.pdf"), "612 792"), 6);
}

#[test]
#[ignore = "needs pdftotext and a Chinese font"]
fn a_sheet_shows_its_owner_and_the_notes_and_no_one_else() {
    let scratch = Scratch::new();
    let run = assign(
        &scratch,
        "学号,姓名\n0240001,学生甲\n0240002,学生乙",
        &[&project("saves/comb.ron")],
    );
    assert!(run.code == 0 && !run.err.contains("font"), "{}", run.err);
    let text = |name| {
        let output =
            std::process::Command::new("pdftotext").args([&scratch.path(name), "-"]).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let (sheet, key) = (text("week/students/0240002.pdf"), text("week/key.pdf"));
    assert!(
        sheet.contains("0240002 学生乙") && sheet.contains("every tooth") && !sheet.contains('甲'),
        "{sheet}"
    );
    assert!(key.contains("0240001 学生甲") && key.contains("0240002 学生乙"), "{key}");
}
