//! Saving and pasting a program.

use super::*;

const HINT_TIME: &str = "How long to try small edits, to find the faulty line";

fn use_the_document(window: &mut Window) {
    window.click_all(&["The mazes to test with", "This document"]);
}

#[cfg(unix)]
#[test]
fn a_save_tests_again_unless_that_is_turned_off() {
    let mut window = Window::with("#S# #.# #E#");
    let path = window.path("program");
    let save = |line: &str| std::fs::write(&path, format!("#!/bin/sh\n{line}\n")).unwrap();
    save("echo 44 4 4");
    window.choose(CheckMode::Program, "program");
    use_the_document(&mut window);
    window.click("Test it");
    window.wait_for("Wrong answer");
    save("echo 3 3 3");
    window.wait_until(|window| window.has_text("Accepted") && window.has_text("Test it"));
    assert!(!window.has_text("earlier test"));

    window.click("Test again when it is saved");
    save("echo 555 5 5");
    window.wait_for("earlier test");
    assert!(window.has_text("Accepted") && window.has_text("Test it"));
    window.click("Test again when it is saved");
    window.wait_for("Wrong answer");
}

#[test]
fn a_paste_is_code_only_where_code_is_meant() {
    let mut window = Window::with(ROOM);
    window.ctrl(Key::Num2);
    window.click("Program");
    window.send([Event::Paste("###\nS.E\n###".into())]);
    assert!(!window.has_text("Your code"));
    window.click("Paste code");
    window.send([Event::Paste("main() {}".into())]);
    window.says("not recognised");
    window.click("Back to the maze editor");
    assert!(!window.has_text("Your code"));
    window.send([Event::Paste("print(input())".into())]);
    assert!(window.has_text("Your code") && !window.has_text("not recognised"));
}

#[test]
#[ignore = "needs Python"]
fn pasted_code_is_tested_edited_and_tested_again() {
    let mut window = Window::with("#S# #.# #E#");
    window.ctrl(Key::Num2);
    window.click("Program");
    use_the_document(&mut window);
    window.enter_in(HINT_TIME, "0");
    window.send([Event::Paste("# coding: ascii\ninput()  # 迷\nprint(3, 3, 3 // 0)\n".into())]);
    window.click("Test it");
    window.wait_until(|window| window.has_text("Edit the code") && window.has_text("Test it"));
    window.says("ZeroDivisionError");
    window.says("3 print(3, 3, 3 // 0)");
    window.click("Edit the code");
    window.ctrl(Key::A);
    window.send([Event::Paste("print(3, 3, 3)".into())]);
    window.says("earlier test");
    window.click("Test it");
    window.wait_for("Accepted");
}

#[test]
fn keys_leave_a_covered_maze_alone() {
    let mut window = Window::with(ROOM);
    window.ctrl(Key::T);
    window.click("Paste code");
    window.keys(&[Key::Escape, Key::I, Key::T, Key::Z]);
    window.shows(ROOM);
    window.ctrl(Key::Num1);
    window.keys(&[Key::T]);
    window.shows("####### E.....# #.....# #.....S #######");
}

#[test]
#[ignore = "needs Python"]
fn a_chosen_file_shows_its_suspect_line_and_then_its_fix() {
    let mut window = Window::with("#S# #.# #E#");
    let sound = include_str!("../../../assets/solutions/accepted.py");
    let faulty = sound.replace("floor - {start}, 1", "floor - {start}, 0");
    window.write("hw3.py", &faulty);
    window.choose(CheckMode::Program, "hw3.py");
    // This is far more time than it needs, so that a busy machine passes too.
    window.enter_in(HINT_TIME, "200");
    window.click("Test it");
    window.wait_for("hw3.py, line 20");
    window.says("Wrong answer");
    assert!(!window.has_text("floor - {start}, 1"));
    while window.has_text("Show the fix") {
        window.click("Show the fix");
    }
    window.says("floor - {start}, 1");
    assert_eq!(window.read("hw3.py"), faulty);
}

#[cfg(unix)]
#[test]
fn a_command_is_typed_and_its_maze_opens_beside_the_verdict() {
    let mut window = Window::with(ROOM);
    window.ctrl(Key::T);
    window.click("A command");
    window.type_text("echo 3 3 3");
    use_the_document(&mut window);
    window.click("Test it");
    window.wait_for("Wrong answer");
    window.click("Open in the editor");
    assert_eq!(window.editor().entry().name, "Breaks echo 3 3 3");
    window.says("Wrong answer");
}
