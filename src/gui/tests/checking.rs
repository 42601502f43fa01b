use super::*;

#[test]
fn a_wrong_answer_is_explained_and_its_route_is_drawn() {
    let mut window = Window::with(RING);
    window.answer("7, 15, 7");
    window.wait_for(" correct");
    window.says("Left hand: you gave 7, and the answer is 15");
    window.says("Likely mistake (hands-swapped)");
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
    window.choose(CheckMode::Answers, "long.txt");
    window.says("1200 kB, too long to show");
    window.click("Mark");
    window.wait_for("1 of 1 correct");
}

#[test]
fn an_error_leaves_a_file_its_own_name() {
    let mut window = Window::with(RING);
    window.write("week3.pdf", "%PDF");
    window.choose(CheckMode::Answers, "week3.pdf");
    window.says("Cannot read week3.pdf");
}

#[test]
fn a_quiz_is_not_given_away_by_part_of_an_answer_or_a_doubtful_one() {
    for (text, said) in [("99 ? ?", "all three counts"), ("9 9 9\n8 8 8", "needs review")] {
        let mut window = Window::with(RING);
        window.keys(&[Key::Q]);
        window.answer(text);
        window.wait_for(said);
        assert!(!window.has_text("15") && window.app().study.quiz.as_ref().unwrap().is_empty());
    }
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
    window.click("Open in the editor");
    assert_eq!(window.editor().entry().name, "Breaks program");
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
