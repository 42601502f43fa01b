//! The Export dialog.

use super::*;

fn with_the_suite_for(judge: &str) -> Window {
    let mut window = Window::with(ROOM);
    window.export_for(judge);
    window.click_all(&["The mazes to export", "The built-in suite"]);
    window
}

#[test]
fn a_story_is_previewed_kept_and_exported_and_the_steps_to_upload_follow() {
    let mut window = with_the_suite_for("HUSTOJ");
    window.click("Your own story");
    window.type_text("A *robot* & a <b> tag");
    window.wait_for("A robot & a <b> tag");
    window.click("中文题面");
    window.says("输入格式");
    window.click("Cancel");
    window.ctrl(Key::E);
    window.pick("Export…", "week");
    window.wait_for("2. Upload the XML file.");
    assert!(window.read("week.xml").contains("robot&lt;/em&gt; &amp;amp; a &amp;lt;b"));
}

#[test]
fn the_subtasks_are_listed_and_a_limit_of_the_judge_stops_the_export() {
    let mut window = with_the_suite_for("Hydro");
    window.click("Subtasks");
    window.wait_for("Small mazes: 30 points for tests 1 to 4");
    window.type_in("Time limit", "5");
    window.click("Uploading");
    window.wait_for("add up to 65 seconds");
    assert!(!window.has_text("Export…"));
}

#[test]
fn a_newcomer_exports_the_suite_until_there_are_mazes_of_their_own() {
    let mut window = Window::examples();
    window.ctrl(Key::E);
    window.click("Subtasks");
    window.wait_for("Small mazes: 30 points");
    window.click("Cancel");
    window.keys(&[Key::T]);
    window.ctrl(Key::E);
    window.wait_for("breaks the rule on-border");

    window.click("Strength");
    window.wait_for("Leave out those that break a rule");
    window.click("Leave out those that break a rule");
    window.says("The 9 selected mazes");
    window.wait_for("Export…");
    window.pick("Export…", "week");
    window.wait_until(|window| window.path("week.zip").exists());
}

#[test]
fn a_missed_mistake_is_explained() {
    let mut window = Window::with(ROOM);
    window.ctrl(Key::E);
    window.wait_for("not caught. The shortest route leaves the grid");
}

#[test]
#[ignore = "needs g++"]
fn a_teacher_sees_which_tests_each_solution_fails() {
    let mut window = with_the_suite_for("Hydro");
    window.click("Solutions");
    let programs = crate::fixtures::unpacked_programs();
    for (program, result) in [
        ("sound/plain.cpp", "It passed 13 of 13 tests, and earns 100 of 100 points."),
        ("faulty/twenty_mazes.cpp", "It passed 10 of 13 tests, and earns 40 of 100 points."),
    ] {
        window.wait_for("Add a program…");
        window.click("Add a program…");
        window.choose_path(&programs.path().join(program));
        window.wait_for(result);
    }
    window.says("tests 3, 9, 10");
}
