use super::*;
use crate::gui::command::FileCommand;
use crate::gui::files::requests::{CheckMode, Purpose};

const RING: &str = "#S#### #....# #.##.# #....# #.#### #..### #E####";

fn answer(window: &mut Window, text: &str) {
    window.ctrl(Key::Num2);
    window.click("Your answers");
    window.send([Event::Text(text.into())]);
    window.click("Mark");
    window.wait_until(|window| window.has_text(" correct"));
}

pub fn choose(window: &mut Window, mode: CheckMode, name: &str) {
    let path = window.path(name);
    window
        .harness
        .state_mut()
        .as_mut()
        .unwrap()
        .apply(FileCommand::Pick(Purpose::Check(mode)).into());
    window.settle();
    window.choose_path(&path);
}

#[test]
fn a_wrong_answer_is_explained_and_its_route_is_drawn() {
    let mut window = Window::with(RING);
    answer(&mut window, "7, 15, 7");
    window.says("Left hand: you gave 7, and the answer is 15");
    window.says("Likely mistake (hands-swapped)");
    window.says("part at row 2, column 2");
}

#[test]
fn a_quiz_hides_counts_and_routes_until_the_maze_is_answered() {
    let mut window = Window::with(RING);
    let shapes = window.harness.output().shapes.len();
    window.keys(&[Key::Q, Key::P]);
    assert!(
        window.harness.output().shapes.len() < shapes - 20
            && window.app().study.playback.position.is_none()
    );
    window.send([Event::PointerMoved(window.point((1, 2)))]);
    assert!(
        window.labels().iter().all(|label| !label.contains("15") && !label.contains("once")),
        "{:?}",
        window.labels()
    );
    answer(&mut window, "15 7 7");
    window.ctrl(Key::Num1);
    window.says("Left hand 15");
}

#[cfg(unix)]
#[test]
fn a_failing_program_gives_a_maze_that_opens_in_the_editor() {
    let mut window = Window::with(RING);
    std::fs::write(window.path("lazy"), "#!/bin/sh\necho 3 3 3\n").unwrap();
    choose(&mut window, CheckMode::Program, "lazy");
    window.click("Test it");
    window.wait_until(|window| window.has_text("Wrong answer"));
    window.click("Open in the editor");
    assert_eq!(window.app().editing.editor.entry().name, "Breaks lazy");
}

#[test]
fn a_long_file_of_answers_is_marked_to_its_end() {
    let mut window = Window::with(RING);
    std::fs::write(window.path("long.txt"), " \n".repeat(600_000) + "15 7 7").unwrap();
    choose(&mut window, CheckMode::Answers, "long.txt");
    window.says("1200 kB, too long to show");
    window.click("Mark");
    window.wait_until(|window| window.has_text("1 of 1 correct"));
}

#[test]
fn an_error_leaves_a_file_its_own_name() {
    let mut window = Window::with(RING);
    std::fs::write(window.path("week3.pdf"), "%PDF").unwrap();
    choose(&mut window, CheckMode::Answers, "week3.pdf");
    window.says("Cannot read week3.pdf");
}

#[test]
fn a_quiz_is_not_given_away_by_part_of_an_answer_or_a_doubtful_one() {
    for (text, said) in [("99 ? ?", "all three counts"), ("9 9 9\n8 8 8", "needs review")] {
        let mut window = Window::with(RING);
        window.keys(&[Key::Q]);
        window.ctrl(Key::Num2);
        window.click("Your answers");
        window.send([Event::Text(text.into())]);
        window.click("Mark");
        window.wait_until(|window| window.has_text(said));
        assert!(!window.has_text("15") && window.app().study.quiz.as_ref().unwrap().is_empty());
    }
}
