//! A homework that is come back to: paper, the queue, the rubric and the roster.

use super::*;
use crate::gui::command::WorkCommand;
use crate::gui::files::requests::ClassFile;
use crate::picture::png_of_pixels;

impl Window {
    /// Sets variants of one maze for three students, in `week`.
    fn with_homework() -> Self {
        let mut window =
            Self::with_all(&[crate::generate::Recipe::new(11, 9, crate::generate::Style::Prim)
                .make(&mut crate::generate::Random::new(1))]);
        window
            .write("class.csv", "ID,Name\n0240011,Student A\n0240012,Student B\n0240112,Student C");
        window.click_all(&["File", "Set homework…", "Variants of this document's mazes (1)"]);
        window.type_in("Title", "Week 3");
        window.pick("Choose the roster…", "class.csv");
        window.wait_for("3 students");
        window.pick("Save to a folder…", "week");
        window.wait_until(|window| {
            window.has_text("Student C: Missing") && window.has_text("Mark again")
        });
        window.apply(Command::Notify(None));
        window
    }

    fn key_of(&self, id: &str) -> Vec<usize> {
        let key = self.read("week/key.csv");
        let row = key.lines().find(|row| row.starts_with(id)).unwrap();
        row.split(',').skip(2).map(|count| count.parse().unwrap()).collect()
    }

    fn answers_of(&self, id: &str, off_by: usize) -> String {
        String::from_iter(self.key_of(id).iter().map(|count| format!("{} ", count - off_by)))
    }

    fn add_folder(&mut self, name: &str, files: &[(&str, &[u8])], expected: &str) {
        for (file, bytes) in files {
            std::fs::create_dir_all(self.path(name).join(file).parent().unwrap()).unwrap();
            self.write(&format!("{name}/{file}"), bytes);
        }
        self.pick("Add a folder…", name);
        self.wait_until(|window| window.has_text(expected) && window.is_marked());
    }

    fn reopened(self) -> Self {
        let mut window = self.restart();
        window.click_all(&["Class", "Week 3"]);
        window.wait_for("Mark again");
        window
    }
}

#[test]
fn a_pile_is_marked_with_digits_and_enter() {
    let mut window = Window::with_homework();
    window.click("Paper pile");
    window.type_text("11");
    window.keys(&[Key::Enter]);
    window.says("0240011 Student A: 100 / 100");

    // Enter marks no one while two fit.
    window.type_text("12");
    window.keys(&[Key::Enter]);
    window.says_all(&["2 fit", "1 of 3 have a score"]);
    window.keys(&[Key::ArrowDown]);
    for count in window.key_of("0240012") {
        window.keys(&[Key::Tab]);
        window.type_text(&(count - 1).to_string());
    }
    window.says("Likely mistake (Counting moves)");
    window.keys(&[Key::Enter]);
    window.says("0240012 Student B: 0 / 100");

    window.type_text("t c");
    window.keys(&[Key::Enter]);
    window.click("Take back");
    let mut window = window.reopened();
    window.click_all(&["Rubric", "Counting moves"]);
    assert_eq!(
        ["Student A", "Student B", "Student C"].map(|it| window.saved_score(it)),
        ["100", "80", ""]
    );
}

#[test]
fn photos_and_pdfs_wait_in_the_queue_beside_their_mazes() {
    let mut window = Window::with_homework();
    let turned =
        std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs/imports/exif6.jpg"))
            .unwrap();
    let stored = image::load_from_memory(&turned).unwrap();
    let pdf = std::fs::read(window.path("week/students/0240012.pdf")).unwrap();
    let wide = png_of_pixels([4100, 2], &[200; 4100 * 2 * 3]).unwrap();
    let files: [(&str, &[u8]); 3] =
        [("0240011.jpg", &turned), ("0240012.pdf", &pdf), ("whose.png", &wide)];
    window.add_folder("photos", &files, "To check (3)");
    std::fs::remove_dir_all(window.path("photos")).unwrap();

    let mut window = window.reopened();
    window.click("To check (3)");
    window.wait_for(&format!("0240011.jpg, {} by {}", stored.height(), stored.width()));
    window.keys(&[Key::Enter]);
    window.wait_for("0240012.pdf, 14");
    window.keys(&[Key::Tab; 3]);
    window.type_text("-");
    window.keys(&[Key::Enter]);
    window.wait_for("whose.png, 1367 by 1");
    // The field keeps the keyboard, though the choices above it go with the first digit.
    window.type_in("Your own score", "4");
    window.type_text("5");
    assert!(window.read("week/review.json").contains("0.45"));
    window.click_all(&["Remove my decisions", "No student's work"]);
    window.says_all(&["Nothing waits for you", "1 of 3 accepted"]);
    assert_eq!(["Student A", "Student B"].map(|it| window.saved_score(it)), ["100", "66.67"]);
}

#[test]
fn a_dropped_file_settles_a_rar_and_the_teacher_chooses_what_counts() {
    let mut window = Window::with_homework();
    window.add_folder("first", &[("0240011.rar", b"Rar!")], "Student A: Needs review");
    window.write("fix.txt", window.answers_of("0240011", 0));
    window.click("Student B: Missing");
    window.harness.get_by_label("Student A: Needs review").hover();
    window.step();
    window.drop_file("fix.txt");
    window.wait_for("The work of 0240011 Student A");
    window.click("The work of 0240011 Student A");
    window.wait_until(|window| window.has_text("Student A: Accepted") && window.is_marked());

    let [right, wrong] = [0, 1].map(|off_by| window.answers_of("0240012", off_by));
    let files: [(&str, &[u8]); 3] = [
        ("0240011.rar", b"Rar!"),
        ("0240012/answers.txt", wrong.as_bytes()),
        ("0240012/new.txt", right.as_bytes()),
    ];
    window.add_folder("second", &files, "Student B: Needs review");
    window.says_all(&["Student A: Accepted", "Keep 0"]);
    window.click("To check (1)");
    window.click_all(&["Choose which file counts", "new.txt"]);
    window.wait_until(|window| window.has_text("To check (0)") && window.is_marked());
    assert_eq!(window.reopened().saved_score("Student B"), "100");
}

#[test]
fn two_windows_lose_nothing() {
    let mut first = Window::with_homework();
    let mut second = Window::examples();
    second.apply(WorkCommand::Class(ClassFile::Homework, first.path("week")));
    second.wait_for("Student A: Missing");
    [&mut first, &mut second].into_iter().for_each(|window| window.click("Student A: Missing"));
    second.click("A comment for the student");
    first.type_in("Your own score", "70");
    second.type_text("Ill that week");
    for window in [&mut first, &mut second] {
        assert_eq!(window.saved_score("Student A"), "70");
        assert!(window.read("out.csv").contains("Ill that week"));
    }
}

#[test]
fn students_come_and_go_and_the_next_homework_has_the_same_roster() {
    let mut window = Window::with_homework();
    let before = window.key_of("0240011");
    window.click_all(&["Settings", "0240012 Student B"]);
    window.wait_for("Students (2)");
    window.type_in("The new student's number", "0240200");
    window.click("Add student");
    window.wait_until(|window| window.has_text("Students (3)") && window.has_text("Mark again"));
    assert!(window.key_of("0240011") == before && window.key_of("0240200") != before);

    window.click("Set the next homework…");
    window.wait_for("3 students");
    window.click("A program");
    window.pick("Save to a folder…", "next");
    window.wait_for("0240200: Missing");
    assert!(window.rows().len() == 3 && !window.has_text("Paper pile"));
}
