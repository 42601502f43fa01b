use super::*;

#[test]
fn a_wrong_answer_is_explained_and_its_route_is_drawn() {
    let mut window = Window::with(RING);
    window.answer("7, 15, 7");
    window.wait_for(" correct");
    window.says_all(&["Perhaps: Left and right swapped", "Yours, Correct", "Left hand, 7, 15"]);
    window.says("part at row 2, column 2");
}

#[test]
fn a_quiz_hides_counts_and_routes_until_the_maze_is_answered() {
    let mut window = Window::with(RING);
    let shapes = window.harness.output().shapes.len();
    window.keys(&[Key::Q, Key::P]);
    assert!(window.harness.output().shapes.len() < shapes - 20);
    assert!(window.app().study.playback.position.is_none());
    window.send([Event::PointerMoved(window.point((1, 2)))]);
    assert!(!window.has_text("15") && !window.has_text("once"), "{:?}", window.labels());
    window.answer("15 7 7");
    window.wait_for(" correct");
    window.ctrl(Key::Num1);
    window.says("Left hand 15");
}

#[test]
fn a_long_file_of_answers_is_marked_to_its_end() {
    let mut window = Window::with(RING);
    window.write("long.txt", (" ".repeat(99) + "\n").repeat(12_000) + "15 7 7");
    window.choose(Purpose::Answers, "long.txt");
    window.says("1200 kB, too long to show");
    window.click("Mark");
    window.wait_for("1 of 1 correct");
}

#[test]
fn an_error_leaves_a_file_its_own_name() {
    let mut window = Window::with(RING);
    window.write("week3.pdf", "%PDF");
    window.choose(Purpose::Answers, "week3.pdf");
    window.says("Cannot read week3.pdf");
}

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
    window.choose(Purpose::Program, "program");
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
    window.click("Add it to my mazes");
    assert_eq!(window.editor().entry().name, "Breaks program");
}

#[test]
fn a_paste_is_code_only_in_the_program_workspace_and_no_stray_one_replaces_the_code() {
    let mut window = Window::with(ROOM);
    window.ctrl(Key::T);
    window.send([Event::Paste("main() {}".into())]);
    window.says_all(&["Your code", "not recognised"]);
    window.keys(&[Key::Escape]);
    window.send([Event::Paste("print(input())".into())]);
    assert!(!window.has_text("not recognised"));
    window.keys(&[Key::Escape]);
    window.send([Event::Paste("###\nS.E\n###".into())]);
    assert!(window.painted().contains(&"print(input())".into()) && window.mazes().len() == 1);
}

#[test]
#[ignore = "needs Python"]
fn pasted_code_is_tested_edited_and_tested_again() {
    let mut window = Window::with("#S# #.# #E#");
    window.ctrl(Key::T);
    window.send([Event::Paste("# coding: ascii\ninput()  # 迷\nprint(3, 3, 3 // 0)\n".into())]);
    use_the_document(&mut window);
    window.enter_in(HINT_TIME, "0");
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
    window.choose(Purpose::Program, "hw3.py");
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

#[test]
#[ignore = "needs Python"]
fn a_program_s_walk_is_played_and_follows_each_edit_of_the_maze() {
    let mut window = Window::with("#S## #..# #E##");
    let sound = include_str!("../../../benches/solutions/plain.py");
    window.write("hw3.py", sound.replace("[1, 0, 3, 2]", "[1, 3, 0, 2]"));
    window.choose(Purpose::Program, "hw3.py");
    use_the_document(&mut window);
    window.enter_in(HINT_TIME, "0");
    window.click("Test it");
    window.wait_for("Right hand: Yours: endless · Correct: 3");
    window.says("Step 3, row 2, column 2, facing down: your right hand turned left, but the way");
    window.says("5 of 5");
    window.click("First difference");
    window.says("3 of 5");
    window.keys(&[Key::Escape, Key::ArrowLeft]);
    window.says("2 of 5");

    // This takes away the opening on the left.
    window.enter_in("Width of this maze", "3");
    window.wait_for("Right hand: Yours: 3 · Correct: 3");
    window.says("Your right hand walks the correct route");
    assert!(!window.editor().is_modified());
}

#[cfg(unix)]
#[test]
fn a_failing_maze_joins_the_document_only_when_asked() {
    let mut window = Window::with(ROOM);
    window.ctrl(Key::T);
    window.click("A command");
    window.type_text("echo 3 3 3");
    use_the_document(&mut window);
    window.click("Test it");
    window.wait_for("Wrong answer");
    window.wait_for("Left hand: Yours: 3");
    assert!(!window.has_text("aze 1") && !window.editor().is_modified());
    window.click("Add it to my mazes");
    assert_eq!(window.editor().entry().name, "Breaks echo 3 3 3");
    window.says("Brush size");
    window.ctrl(Key::T);
    window.says("Wrong answer");
}
