//! A class, from its files to its gradebook.

use super::*;
use crate::gui::files::requests::ClassFile;

const RIGHT: &str = "15 7 7";
const HANDS_SWAPPED: &str = "7 15 7";
const COUNTS_MOVES: &str = "14 6 6";
const ROSTER: &str = "ID,Name\n0240001,Student A\n0240002,Student B\n0240003,Student C\n";

impl Window {
    fn with_class(files: &[(impl AsRef<str>, &str)]) -> Self {
        let window = Self::with(RING);
        std::fs::create_dir(window.path("class")).unwrap();
        for (name, text) in files {
            window.write(&format!("class/{}", name.as_ref()), text);
        }
        window
    }

    fn grade(&mut self, has_roster: bool) {
        self.choose(Purpose::ClassFolder(ClassFile::Download), "class");
        self.pick("Choose the mazes…", "a.txt");
        if has_roster {
            self.write("roster.csv", ROSTER);
            self.pick("Choose a roster…", "roster.csv");
        }
        self.click("Mark");
        self.wait_until(Window::is_marked);
    }

    pub(super) fn is_marked(&self) -> bool {
        self.has_text("Mark again") && !self.has_text("No download has been added")
    }

    /// The table's rows that are in view.
    pub(super) fn rows(&self) -> Vec<String> {
        let verdicts = [": Accepted", ": Wrong answer", ": Missing", ": Needs review"];
        let mut labels = self.labels();
        labels.retain(|label| verdicts.iter().any(|verdict| label.ends_with(verdict)));
        labels
    }

    pub(super) fn saved_score(&mut self, student: &str) -> String {
        let _ = std::fs::remove_file(self.path("out.csv"));
        self.pick("Save scores…", "out.csv");
        let mut table = csv::Reader::from_path(self.path("out.csv")).unwrap();
        let headings = table.headers().unwrap().clone();
        let [name, score] =
            ["name", "score"].map(|sought| headings.iter().position(|it| it == sought).unwrap());
        let row = table.records().flatten().find(|row| &row[name] == student);
        row.unwrap()[score].to_owned()
    }
}

#[test]
fn a_large_class_is_sorted_filtered_and_grouped_and_only_its_visible_rows_are_drawn() {
    let answers = |number| match number {
        1500 | 1600 => COUNTS_MOVES,
        1700 => HANDS_SWAPPED,
        _ => RIGHT,
    };
    let files: Vec<_> = (1000..2200).map(|it| (format!("s{it}.txt"), answers(it))).collect();
    let mut window = Window::with_class(&files);
    window.grade(false);
    window.says("1197 of 1200 accepted");
    assert!(window.rows().len() < 30 && !window.has_text("s1500"));

    window.click("Score");
    let wrong = ["s1500", "s1600", "s1700"].map(|it| it.to_owned() + ": Wrong answer");
    assert_eq!(window.rows()[..3], wrong);
    window.click("Score");
    assert_eq!(window.rows()[0], "s2199: Accepted");
    window.click("Group by mistake");
    assert_eq!(window.rows()[1..3], ["s1500: Wrong answer", "s1700: Wrong answer"]);
    window.click_all(&["Whom to list", "Failed (3)"]);
    assert_eq!(window.rows().len(), 3);

    window.click("s1500: Wrong answer");
    window.says("Likely mistake (Counting moves)");
    window.says("1 14 6 6");
    window.keys(&[Key::ArrowDown]);
    window.says("Likely mistake (Left and right swapped)");
    window.type_in("Search the class", "S16");
    assert_eq!(window.rows(), ["s1600: Wrong answer"]);
}

#[test]
fn an_override_survives_a_crash_and_is_marked_when_the_work_changes() {
    let mut window = Window::with_class(&[("a.txt", RIGHT), ("b.txt", COUNTS_MOVES)]);
    window.grade(false);
    window.click("b: Wrong answer");
    window.type_in("Your own score", "850");
    window.says("from 0 to 100");
    assert_eq!(window.saved_score("b"), "0");
    window.type_in("Your own score", "85");
    window.type_in("A comment for the student", "Count squares");

    let mut window = window.restart();
    window.click_all(&["Class", "class"]);
    window.wait_until(Window::is_marked);
    assert_eq!(window.saved_score("b"), "85");
    window.says("To check (0)");
    window.write("class/b.txt", HANDS_SWAPPED);
    window.pick("Add a folder…", "class");
    window.wait_until(|window| window.has_text("To check (1)") && window.is_marked());
    assert_eq!(window.saved_score("b"), "");
    window.click("To check (1)");
    window.says("has changed since the teacher decided on a score of 85 out of 100");
    window.click("It still holds");
    window.says("Nothing waits for you");

    window.click_all(&["Students (2)", "b: Wrong answer", "Feedback"]);
    window.pick("As a folder of pages…", "");
    assert!(window.read("class-homework-feedback/b.html").contains("Count squares"));
    assert!(!window.read("class-homework-feedback/a.html").contains("Count squares"));
    window.click("Remove my decisions");
    assert_eq!(window.saved_score("b"), "33.33");
}

#[test]
fn an_override_that_cannot_be_saved_says_so_and_does_not_count() {
    let mut window = Window::with_class(&[("a.txt", RIGHT)]);
    window.grade(false);
    window.write("class-homework/review.json", "not ours");
    window.click("a: Accepted");
    window.type_in("Your own score", "5");
    window.says("review.json");
    assert_eq!(window.saved_score("a"), "100");
}

#[test]
fn stray_work_is_given_to_a_student_and_reaches_the_gradebook() {
    let mut window = Window::with_class(&[("0240001.txt", RIGHT), ("final.txt", HANDS_SWAPPED)]);
    window.grade(true);
    window.says("Student B: Missing");
    window.click_all(&["final: Needs review", "Say whose work this is", "0240002 Student B"]);
    window.wait_until(|window| window.has_text("Student B: Wrong") && window.is_marked());
    assert_eq!(window.rows().len(), 3);

    let book = "Student,ID,SIS User ID,Section,hw2 (41),hw3 (42)\n    Points Possible,,,,10,30\n\
                \"A, Student\",5000,0240001,X,,\n\"B, Student\",5001,0240002,X,,\n";
    window.write("book.csv", book);
    for name in ["book.csv", "filled.csv"] {
        window.pick("Fill in gradebook…", "book.csv");
        assert!(!window.has_text("Save a copy"));
        window.click_all(&["The column for the scores", "hw3 (42)"]);
        window.says("2 of 2 students");
        window.pick("Save a copy…", name);
        if name == "book.csv" {
            window.click("Replace");
            window.says("give it another name");
            window.keys(&[Key::Escape]);
        }
    }
    assert_eq!(window.read("book.csv"), book);
    let filled = window.read("filled.csv");
    assert!(filled.contains("0240001,X,30") && filled.contains("0240002,X,10"), "{filled}");
}

#[test]
fn the_window_and_the_command_line_give_the_same_rows() {
    let mut window = Window::with_class(&[
        ("0240001.txt", RIGHT),
        ("Student B.txt", HANDS_SWAPPED),
        ("stray.txt", COUNTS_MOVES),
    ]);
    window.grade(true);
    window.click("Student B: Wrong answer");
    window.type_in("Your own score", "80");
    assert_eq!(window.saved_score("Student B"), "80");

    let [class, mazes, roster, out] =
        ["class", "a.txt", "roster.csv", "command.csv"].map(|it| window.path(it).into_os_string());
    let [input, with, to] = ["--input", "--roster", "-o"].map(std::ffi::OsStr::new);
    crate::cli::run_grade(&[&class, input, &mazes, with, &roster, to, &out]).unwrap();
    assert_eq!(window.read("command.csv"), window.read("out.csv"));
    assert_eq!(window.read("out.csv").lines().count(), 5);
}

#[test]
fn a_guessed_encoding_is_named_and_another_can_be_chosen() {
    let mut window = Window::with_class(&[("0240001.txt", RIGHT)]);
    let roster = encoding_rs::WINDOWS_1251.encode("ID,Name\n0240001,Студент Первый\n").0;
    window.write("roster.csv", roster);
    window.choose(Purpose::ClassFolder(ClassFile::Download), "class");
    window.pick("Choose a roster…", "roster.csv");
    window.grade(false);
    window.says("windows-1251 is a guess");
    window.says("Студент Первый: Accepted");

    window.click("All homework");
    window.choose(Purpose::ClassFolder(ClassFile::Download), "class");
    window.pick("Choose a roster…", "roster.csv");
    window.click_all(&["The encoding of files that are not Unicode", "windows-1252"]);
    window.click_all(&["Use this document's mazes", "Mark", "No, start a new homework"]);
    window.wait_for("Ñòóäåíò Ïåðâûé: Accepted");
    assert!(!window.has_text("is a guess"));
}

#[test]
fn nothing_is_saved_over_a_student_s_work() {
    let mut window = Window::with_class(&[("a.csv", RIGHT)]);
    window.grade(false);
    window.pick("Save scores…", "class/a.csv");
    window.click("Replace");
    window.says("may be a student's work");
    assert_eq!(window.read("class/a.csv"), RIGHT);
}

#[test]
fn the_grades_wait_while_the_failing_maze_is_in_the_editor() {
    let mut window = Window::with_class(&[("a.txt", HANDS_SWAPPED)]);
    window.grade(false);
    window.click("a: Wrong answer");
    window.harness.get_by_label("Add it to my mazes").scroll_to_me();
    window.click("Add it to my mazes");
    assert_eq!(window.editor().entry().name, "Breaks a");
    window.click_all(&["Class", "Rubric"]);
    window.type_in("The points for full marks", "6");
    window.keys(&[Key::Enter]);
    assert_eq!(window.saved_score("a"), "2");
}

#[test]
#[ignore = "needs Python"]
fn programs_show_their_suspect_line_and_their_alike_pairs() {
    let sound = include_str!("../../../assets/solutions/accepted.py");
    let renamed = sound.replace("floor", "ground");
    let crashing = "input()\nprint(15, 7, 7 // 0)\n";
    let mut window = Window::with_class(&[("a.py", sound), ("b.py", &renamed), ("c.py", crashing)]);
    window.grade(false);
    window.click("c: Runtime error");
    window.says("c.py, line 2");
    window.click("Similar submissions (1)");
    window.says("100%: a and b");
    assert!(window.has_text("floor") && window.has_text("ground"));
}

fn open_form(window: &mut Window, roster: &str) {
    window.write("class.csv", roster);
    window.click_all(&["File", "Set homework…", "Variants of this document's mazes (1)"]);
    window.pick("Choose the roster…", "class.csv");
}

#[test]
fn homework_is_set_from_a_roster_and_not_replaced_unasked() {
    let mut window = Window::with(ROOM);
    let set = |window: &mut Window, roster| {
        open_form(window, roster);
        window.wait_for("2 students");
        window.pick("Save to a folder…", "week");
    };
    set(&mut window, "ID,Name\n01,Student A\n02,Student B");
    window.wait_for("Student B: Missing");
    assert!(window.read("week/students/02.txt").starts_with("1\n7 5\n"));

    set(&mut window, "ID,Name\n03,Student C\n04,Student D");
    window.says("week already holds homework");
    assert!(window.read("week/key.csv").contains("Student A"));
    window.click("Replace");
    assert!(window.read("week/key.csv").contains("Student C"));
}

#[test]
fn a_faulty_roster_is_explained_in_the_form() {
    let mut window = Window::with(ROOM);
    open_form(&mut window, "ID,Name\n7,Student A\n7,Student B");
    window.wait_for("the student number 7 is also in row 2");
    assert!(window.harness.query_by_label("Save to a folder…").is_none());
}

#[cfg(target_os = "linux")]
#[path = "../../../tests/cli/kernel.rs"]
mod kernel;

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs seccomp"]
fn programs_that_cannot_be_confined_wait_for_the_teacher_s_consent() {
    // A process proves its sandbox only once, so this test starts itself again in a new one.
    if std::env::var_os("WITHOUT_LANDLOCK").is_none() {
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        again.args(["--ignored", "wait_for_the_teacher_s_consent"]).env("WITHOUT_LANDLOCK", "1");
        return kernel::on_a_kernel_without(libc::SYS_landlock_create_ruleset, || {
            let printed = String::from_utf8(again.output().unwrap().stdout).unwrap();
            assert!(printed.contains("ok. 1 passed"), "{printed}");
        });
    }
    let mut window = Window::with_class(&[("a.txt", RIGHT)]);
    let trace = window.path("trace");
    window.write("class/b", format!("#!/bin/sh\necho ran > {trace:?}\n"));
    window.choose(Purpose::ClassFolder(ClassFile::Download), "class");
    window.pick("Choose the mazes…", "a.txt");
    window.click("Mark");
    // The second round shows that consent does not pass to the next download.
    for round in 0..2 {
        if round == 1 {
            window.write("class/b", format!("#!/bin/sh\necho again > {trace:?}\n"));
            window.pick("Add a folder…", "class");
        }
        window.wait_for("lets programs read your files and change your files");
        assert!(!trace.exists() && window.rows().len() == 2 * round);
        window.click("Run them all the same");
        window.wait_until(|window| trace.exists() && window.is_marked());
        assert!(window.rows().len() == 2 && !window.has_text("Run them all the same"));
        std::fs::remove_file(&trace).unwrap();
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Landlock"]
fn stopping_a_second_grading_leaves_the_first_one_s_grades() {
    let mut window = Window::with_class(&[("a.txt", RIGHT), ("b.txt", COUNTS_MOVES)]);
    window.grade(false);
    let first = window.rows();
    let nap = format!("200.9{}", std::process::id());
    window.write("class/c", format!("#!/bin/sh\nsleep {nap}\n"));
    window.pick("Add a folder…", "class");
    window.wait_until(|_| {
        let processes = std::fs::read_dir("/proc").unwrap().flatten();
        let mut lines = processes.flat_map(|it| std::fs::read_to_string(it.path().join("cmdline")));
        lines.any(|line| line.contains(&nap))
    });
    window.click("Stop");
    window.wait_for("Finish marking");
    assert_eq!(window.rows(), first);
}
