//! A homework that is come back to: its downloads, its roster, its rubric and what is returned.

use std::io::{Read as _, Write as _};
use std::path::Path;

use serde_json::{Value, json};

use crate::common::{Run, Scratch, cornmaze, cornmaze_with, project, read};

const ROSTER: &str = "ID,Name\n0240001,Student A\n0240002,Student B\n0240003,Student C\n";

/// A homework in `week`.
struct Week(Scratch);

impl Week {
    fn set(flags: &[&str]) -> Self {
        let week = Self(Scratch::new());
        let (roster, folder) = (week.0.write("roster.csv", ROSTER), week.0.path("week"));
        let run = cornmaze(&[&["assign", "--roster", &roster, "-o", &folder], flags].concat(), "");
        assert_eq!(run.code, 0, "{}", run.err);
        week
    }

    fn on_paper() -> Self {
        Self::set(&["--size", "11x9", "--seed", "1", "--title", "Week <3>", "--due", "2027-03-15"])
    }

    /// Opens a copy of a homework in `tests/inputs/saved`.
    fn saved(name: &str) -> Self {
        let (week, top) = (Self(Scratch::new()), project(&format!("tests/inputs/saved/{name}")));
        for file in
            walkdir::WalkDir::new(&top).into_iter().flatten().filter(|it| it.path().is_file())
        {
            let below = file.path().strip_prefix(&top).unwrap().display();
            week.0.write(&format!("week/{below}"), std::fs::read(file.path()).unwrap());
        }
        week
    }

    /// A student's right answers, with `change` made to each maze's counts.
    fn answers(&self, id: &str, change: fn([usize; 3]) -> [usize; 3]) -> String {
        let right = cornmaze(&["solve", &self.0.path(&format!("week/students/{id}.txt"))], "").out;
        let line = |line: &str| {
            let counts = Vec::from_iter(line.split(' ').map(|count| count.parse().unwrap()));
            let [left, right, shortest] = change(counts.try_into().unwrap());
            format!("{left} {right} {shortest}\n")
        };
        right.lines().map(line).collect()
    }

    fn zip(&self, name: &str, files: &[(&str, &str)]) -> String {
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for (name, text) in files {
            zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        self.0.write(name, zip.finish().unwrap().into_inner())
    }

    fn run(&self, command: &str, arguments: &[&str]) -> Run {
        cornmaze(&[&[command, "--homework", &self.0.path("week")], arguments].concat(), "")
    }

    /// One field of each row.
    fn rows(&self, field: &str, arguments: &[&str]) -> Value {
        let class = self.run("grade", &[arguments, &["--json"]].concat()).json();
        class["students"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
    }
}

fn moodle(student: &str, number: usize) -> String {
    format!("Student {student}_{number}_assignsubmission_file/a.txt")
}

#[test]
fn downloads_add_up_and_the_folder_can_be_moved() {
    let week = Week::on_paper();
    let [a, b, c] = ["0240001", "0240002", "0240003"].map(|id| week.answers(id, |right| right));
    let swapped = week.answers("0240002", |[left, right, shortest]| [right, left, shortest]);
    let first = week.zip("hw.zip", &[(&moodle("A", 701), &a), (&moodle("B", 702), &swapped)]);
    assert_eq!(week.rows("score", &[&first]), json!([100.0, 33.33, null]));
    // The later downloads have the same name, and only what is new.
    let second = week.zip("hw.zip", &[(&moodle("C", 703), &c), ("stray.txt", "1 1 1")]);
    let class = week.run("grade", &[&second, "--json"]).json();
    assert_eq!((&class["accepted"], &class["total"]), (&json!(2), &json!(3)));
    let third = week.zip("hw.zip", &[(&moodle("B", 702), &b)]);
    assert_eq!(week.rows("score", &[&third]), json!([100.0, 100.0, 100.0, null]));
    assert!(week.run("grade", &[&third]).err.contains("already"));
    let again = week.zip("old.zip", &[(&moodle("B", 702), &swapped)]);
    assert_eq!(week.rows("score", &[&again])[1], 100.0, "old work does not come back");

    let (moved, before) = (Week(Scratch::new()), week.run("grade", &[]).out);
    std::fs::rename(week.0.path("week"), moved.0.path("week")).unwrap();
    drop(week);
    let saved = moved.run("grade", &[]);
    assert_eq!((&saved.out, saved.err.as_str()), (&before, ""));
    assert_eq!(moved.run("grade", &["--no-cache"]).out, before);
    moved.0.write("week/marks.json", "{\"version\": 1, \"cla");
    assert_eq!(moved.run("grade", &[]).out, before);
}

#[test]
fn a_student_who_goes_back_to_earlier_work_loses_nothing() {
    let week = Week::on_paper();
    let right = |id| week.answers(id, |right| right);
    let wrong = |id| week.answers(id, |counts| counts.map(|count| count + 500));
    // Files of this kind have no dates, so only the teacher can tell which came last.
    for (name, answers) in [("1", right("0240001")), ("2", wrong("0240001"))] {
        week.run("grade", &[&week.zip(&format!("{name}.zip"), &[(&moodle("A", 701), &answers)])]);
    }
    assert_eq!(week.rows("score", &[])[0], 0.0);
    let (a, b) = (right("0240001"), right("0240002"));
    let third = week.zip("3.zip", &[(&moodle("A", 701), &a), (&moodle("B", 702), &b)]);
    assert_eq!(week.rows("verdict", &[&third])[0], "needs-review");
    assert!(week.run("grade", &[]).out.contains("3.zip has an earlier version again"));

    // A form's rows have dates.
    let handed_in = |day: usize, answers: String| {
        let row = format!("2027-03-0{day} 09:00,0240003,{}", answers.trim().replace('\n', ","));
        let form = format!("Timestamp,Student ID,Maze 1,Maze 2,Maze 3\n{row}\n");
        week.rows("verdict", &[&week.0.write(&format!("form-{day}.csv"), form)])[2].clone()
    };
    assert_eq!(handed_in(2, right("0240003")), "accepted");
    assert_eq!(handed_in(4, wrong("0240003")), "wrong-answer");
    assert_eq!(handed_in(6, right("0240003")), "accepted");
    assert_eq!(handed_in(5, wrong("0240003")), "accepted");
    assert_eq!(handed_in(9, right("0240003")), "accepted");
    for day in [1, 8] {
        let answers = format!("{day} {day} {day}\n").repeat(3);
        assert_eq!(handed_in(day, answers), "accepted", "day {day} is not the newest");
    }
}

#[test]
fn the_rubric_and_the_due_date_apply_to_the_saved_marks() {
    let week = Week::on_paper();
    let row = |time: &str, id: &str, change| {
        format!("{time},{id},{}\n", week.answers(id, change).trim().replace('\n', ","))
    };
    let rows = [
        row("2027-03-15 23:59", "0240001", |counts| counts.map(|count| count - 1)),
        row("2027-03-16 00:01", "0240002", |right| right),
        row("2027-03-01 09:00", "0240003", |[left, right, _]| [left, right, 999]),
    ];
    let form = week
        .0
        .write("form.csv", format!("Timestamp,Student ID,Maze 1,Maze 2,Maze 3\n{}", rows.concat()));
    assert_eq!(week.rows("score", &[&form]), json!([0.0, 100.0, 66.67]));
    assert_eq!(week.rows("late", &[]), json!([false, true, false]));
    let rubric = [
        "--points",
        "20",
        "--weights",
        "1,1,2",
        "--late-cost",
        "25",
        "--mistake-cost",
        "counts-moves=10",
    ];
    week.run("grade", &rubric);
    assert_eq!(
        week.rows("score", &["--feedback", &week.0.path("pages")]),
        json!([18.0, 15.0, 10.0])
    );

    let page = read(week.0.path("pages/0240001-Student-A.html"));
    for words in [
        "Week &#60;3&#62;, due 2027-03-15",
        "Counting moves, which costs 10%, -2",
        "Together: 18 of 20",
    ] {
        assert!(page.contains(words), "{words}");
    }
    assert_eq!(page.matches("<svg").count(), 3);
    assert!(["Input", "Output", "counts-moves", "Student B"].iter().all(|it| !page.contains(it)));
    week.run("assign", &["--due", "2027-03-16"]);
    assert_eq!(week.rows("score", &[])[1], 20.0);
}

#[test]
fn a_changed_roster_changes_no_one_else_s_worksheet() {
    let week = Week::on_paper();
    let bytes = |name: &str| std::fs::read(week.0.path(&format!("week/students/{name}"))).ok();
    let before = ["0240001.pdf", "0240003.txt"].map(bytes);
    let roster = "ID,Name,Status\n0240000,Student Z,\n0240003,Student C,\n0240002,Student B,Dropped\n\
                  0240001,Student A,\n0240009,Student Y,Withdrawn\n";
    let run = week.run("assign", &["--roster", &week.0.write("new.csv", roster)]);
    assert!(run.code == 0 && run.err.contains("added: 0240000 Student Z"), "{}", run.err);
    assert_eq!(["0240001.pdf", "0240003.txt"].map(bytes), before);
    assert_eq!(
        ["0240000.pdf", "0240002.pdf", "0240009.pdf"].map(|it| bytes(it).is_some()),
        [true, false, false]
    );
    week.0.write("class/Student Z.txt", week.answers("0240000", |right| right));
    assert_eq!(
        week.rows("verdict", &[&week.0.path("class")]),
        json!(["accepted", "missing", "missing"])
    );

    for (wrong, cause) in
        [("ID,Name\n7,Student Q", "none of"), ("ID,Name\n0240001,Student C", "disagree")]
    {
        let run = week.run("assign", &["--roster", &week.0.write("wrong.csv", wrong)]);
        assert!(run.code == 2 && run.err.contains(cause), "{}", run.err);
    }
    let (last, next) = (week.0.path("week"), week.0.path("next"));
    cornmaze(&["assign", "--program", "--roster", &last, "-o", &next], "");
    assert!(cornmaze(&["grade", "--homework", &next], "").out.ends_with("0 of 3 accepted\n"));
}

#[test]
fn replacing_a_homework_keeps_its_marks_apart() {
    let week = Week::on_paper();
    week.0.write("class/0240001.txt", week.answers("0240001", |right| right));
    week.run("grade", &[&week.0.path("class")]);
    let (roster, folder) = (week.0.path("roster.csv"), week.0.path("week"));
    cornmaze(&["assign", "--size", "9x9", "--roster", &roster, "-o", &folder, "--force"], "");
    assert_eq!(week.rows("score", &[]), json!([null, null, null]));
    let old = cornmaze(&["grade", "--homework", &week.0.path("week/replaced-1")], "");
    assert!(old.out.ends_with("1 of 3 accepted\n"), "{}", old.err);
}

#[test]
fn feedback_as_a_zip_has_moodle_s_folders_and_replaces_no_download() {
    let week = Week::on_paper();
    let [a, b] = ["0240001", "0240002"].map(|id| week.answers(id, |right| right));
    let download = week.zip("hw.zip", &[(&moodle("A", 701), &a), ("0240002.txt", &b)]);
    let zip = week.0.path("feedback.zip");
    for _ in 0..2 {
        let run = week.run("grade", &[&download, "--feedback", &zip]);
        assert!(run.code == 1 && run.err.contains("yourself: 0240002 Student B\n"), "{}", run.err);
    }
    let (mut archive, mut page) =
        (zip::ZipArchive::new(std::fs::File::open(zip).unwrap()).unwrap(), String::new());
    let entry = archive.by_name("0240001-Student-A_701_assignsubmission_file_/feedback.html");
    entry.unwrap().read_to_string(&mut page).unwrap();
    assert!(page.contains("100 / 100") && !page.contains("Student B") && archive.len() == 3);

    let other = week.zip("other.zip", &[("a.txt", "")]);
    let marks = week.0.path("week/marks.json");
    for flags in [["--feedback", &download], ["--feedback", &other], ["--report", &marks]] {
        assert_eq!(week.run("grade", &flags).code, 2, "{flags:?}");
    }
}

#[test]
fn a_team_gets_one_page_under_the_team_s_number() {
    let (scratch, case) = (Scratch::new(), project("tests/inputs/marks/moodle-groups"));
    let (zip, mazes) = (scratch.path("a.zip"), project("tests/inputs/sheets/mazes.txt"));
    let [download, roster] = ["moodle.zip", "book.csv"].map(|name| format!("{case}/{name}"));
    cornmaze(&["grade", &download, "--input", &mazes, "--roster", &roster, "--feedback", &zip], "");
    let numbers = |path: &str| {
        let mut archive = zip::ZipArchive::new(std::fs::File::open(path).unwrap()).unwrap();
        let name = |at| String::from_utf8(archive.by_index(at).unwrap().name_raw().into()).unwrap();
        Vec::from_iter((0..2).map(name).map(|name| name.split('_').nth(1).unwrap().to_owned()))
    };
    assert_eq!(numbers(&zip), numbers(&download));
}

#[test]
fn on_its_own_a_later_download_leaves_a_finished_page() {
    let week = Week::on_paper();
    let (key, pages) = (week.0.path("week/assignment.ron"), week.0.path("pages"));
    for (folder, id) in [("first", "0240001"), ("second", "0240002")] {
        week.0.write(&format!("{folder}/{id}.txt"), week.answers(id, |right| right));
        cornmaze(&["grade", &week.0.path(folder), "--input", &key, "--feedback", &pages], "");
    }
    for page in ["0240001-Student-A", "0240002-Student-B"] {
        assert!(read(format!("{pages}/{page}.html")).contains("100 / 100"), "{page}");
    }
}

#[test]
fn a_program_s_hidden_mazes_are_not_drawn_for_someone_who_sends_numbers() {
    let week = Week::set(&["--program", &project("tests/inputs/sheets/mazes.txt")]);
    week.0.write("class/0240001.txt", "1 1 1\n1 1 1\n1 1 1\n");
    let verdicts =
        week.rows("verdict", &[&week.0.path("class"), "--feedback", &week.0.path("pages")]);
    assert_eq!(verdicts[0], "not-graded");
    assert!(!read(week.0.path("pages/0240001-Student-A.html")).contains("<svg"));
}

#[test]
fn the_folder_and_the_decisions_of_an_earlier_release_open_whole() {
    let week = Week::saved("homework-d806383");
    let download = week.0.path("week/download");
    let class = week.run("grade", &[&download, "--json"]).json();
    let rows = &class["students"];
    assert_eq!((&rows[0]["score"], &rows[0]["comment"]), (&json!(50.0), &json!("Seen in class")));
    assert_eq!((&rows[1]["student"], &rows[1]["verdict"]), (&json!("final"), &json!("accepted")));

    let roster =
        week.0.write("roster.csv", "ID,Name\n0240001,Student A\n0240002,学生乙\n0240003,Student C");
    assert_eq!(week.run("assign", &["--roster", &roster]).code, 0);
    assert!(Path::new(&week.0.path("week/students/0240003.pdf")).exists());
    assert_eq!(week.rows("score", &[]), json!([50.0, 100.0, null]));
}

#[test]
fn the_first_folder_with_saved_marks_opens_whole_and_runs_nothing() {
    for (name, scores) in [
        ("homework-paper-1", json!([10.0, 8.0, 6.0])),
        ("homework-program-1", json!([100.0, 66.67, null])),
    ] {
        let week = Week::saved(name);
        let arguments = ["grade", "--homework", &week.0.path("week"), "--json"];
        let run = cornmaze_with(&[("PATH", "")], &arguments, "");
        let rows = run.json()["students"].as_array().unwrap().clone();
        assert_eq!(
            Value::from_iter(rows.iter().map(|row| row["score"].clone())),
            scores,
            "{}",
            run.err
        );
        assert!(
            rows[1]["diagnosis"][0] == "counts-moves" || rows[1]["build"].is_string(),
            "{rows:?}"
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn a_pdf_beside_a_failing_program_is_looked_at_and_saved_marks_outlast_the_compiler() {
    let week = Week::set(&["--program"]);
    week.0.write("class/0240001/a.cpp", crate::programs::plain());
    for id in ["0240002", "0240003"] {
        week.0.write(&format!("class/{id}/a.cpp"), crate::programs::sample("faulty/no_search.cpp"));
    }
    week.0.write("class/0240003/scan.pdf", "%PDF-1.4");
    let verdicts = week.rows("verdict", &[&week.0.path("class"), "--marks-only"]);
    assert_eq!(verdicts, json!(["accepted", "wrong-answer", "needs-review"]));
    let arguments = ["grade", "--homework", &week.0.path("week"), "--no-cache"];
    let run = cornmaze_with(&[("PATH", "")], &arguments, "");
    assert!(run.code == 1 && run.out.contains("[66.67/100]"), "{}{}", run.out, run.err);
}
