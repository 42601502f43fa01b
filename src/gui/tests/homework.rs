use super::*;

fn open_form(window: &mut Window, roster: &str) {
    std::fs::write(window.path("class.csv"), roster).unwrap();
    window.click("File");
    window.click("Set homework…");
    window.click("Variants of this document's mazes (1)");
    window.click("Choose the roster…");
    window.choose_path(&window.path("class.csv"));
}

fn wait_for(window: &mut Window, text: &str) {
    window.wait_until(|window| window.harness.query_all_by_label_contains(text).next().is_some());
}

#[test]
fn homework_is_set_from_a_roster_and_not_replaced_unasked() {
    let mut window = Window::with(ROOM);
    let set = |window: &mut Window, roster| {
        open_form(window, roster);
        wait_for(window, "2 students");
        window.click("Save to a folder…");
        window.choose_path(&window.path("week"));
    };
    set(&mut window, "ID,Name\n01,Student A\n02,Student B");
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
    wait_for(&mut window, "the student number 7 is also in row 2");
    assert!(window.harness.query_by_label("Save to a folder…").is_none());
}
