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

#[cfg(unix)]
#[test]
fn a_failing_program_gives_a_maze_that_opens_in_the_editor() {
    let mut window = Window::with(RING);
    window.write("lazy", "#!/bin/sh\necho 3 3 3\n");
    window.choose(CheckMode::Program, "lazy");
    window.click("Test it");
    window.wait_for("Wrong answer");
    window.click("Open in the editor");
    assert_eq!(window.editor().entry().name, "Breaks lazy");
}

#[test]
fn a_long_file_of_answers_is_marked_to_its_end() {
    let mut window = Window::with(RING);
    window.write("long.txt", " \n".repeat(600_000) + "15 7 7");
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
