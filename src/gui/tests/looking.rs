//! A presentation and a quiz change nothing, and a quiz gives nothing away.

use super::*;

/// The first maze's counts are 15 7 7, and the second's are 9 9 9.
fn designed() -> Window {
    let rows = |rows: &str| format!("{:?}", rows.split(' ').collect::<Vec<_>>());
    let (ring, room) = (rows(RING), rows(ROOM));
    let first = format!(r#"(name: "Aiming at 15 7 7", notes: "It is 15", rows: {ring})"#);
    Window::open("a.ron", format!("(version: 1, mazes: [{first}, (rows: {room})])"))
}

impl Window {
    #[track_caller]
    fn hides_the_ring(&self) {
        let mut words = self.labels();
        words.extend(self.painted());
        words.retain(|words| {
            words.split(|c: char| !c.is_ascii_digit() && c != '%').any(|number| number == "15")
        });
        assert_eq!(words, [""; 0]);
    }
}

#[test]
fn no_click_key_or_paste_edits_in_a_presentation_or_a_quiz() {
    for mode in [Key::F11, Key::Q] {
        let mut window = Window::with_all(&[maze(ROOM), maze(RING)]);
        window.keys(&[mode]);
        window.drag(&[(2, 2)]);
        window.drag(&[(1, 0), (2, 4)]);
        window.send([Event::Paste("###\nS.E\n###".into())]);
        window.keys(&[Key::I, Key::Enter, Key::Enter, Key::Delete, Key::N]);
        window.ctrl(Key::D);
        window.says("That waits until");
        assert!(!window.editor().is_modified() && window.app().dialogs.open.is_none());
        window.keys(&[Key::ArrowRight, Key::ArrowRight]);
        let place = (window.editor().current(), window.app().study.playback.index());
        assert_eq!(place, if mode == Key::Q { (1, None) } else { (0, Some(1)) });
    }
}

#[test]
fn a_quiz_shows_no_count_in_any_panel_dialog_or_workspace() {
    let mut window = designed();
    window.answer("15 7 7\n9 9 9");
    window.wait_for("2 of 2 correct");
    window.type_in("Your answers", "?");
    window.ctrl(Key::Num3);
    window.keys(&[Key::Q, Key::P, Key::S]);
    for key in [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::E, Key::T, Key::P] {
        window.ctrl(key);
        window.hides_the_ring();
    }
    assert!(!window.has_text("Routes to draw") && !window.has_text("GIF of"));
    window.click("SVG, sharp at any size");
    window.pick("Export…", "sheet");
    assert!(!window.read("sheet.svg").contains("Aiming"));
    window.keys(&[Key::F11]);
    window.hides_the_ring();
}

#[test]
fn only_a_whole_answer_to_this_very_maze_shows_its_counts() {
    let mut window = designed();
    window.keys(&[Key::Q]);
    window.answer("99 ? ?");
    window.wait_for("all three counts");
    window.hides_the_ring();
    window.click_all(&["The mazes that the answers are for", "Every maze, in order"]);
    window.answer("9 9 9");
    window.wait_for("one line for each of the 2 mazes");

    window.keys(&[Key::PageDown]);
    window.click("Answer the quiz");
    window.type_text("9 9 8");
    window.keys(&[Key::Enter]);
    window.wait_for("Shortest, 8, 9");
    window.keys(&[Key::PageUp]);
    window.hides_the_ring();
    assert!(window.painted().contains(&"99 ? ?".into()));
}

#[test]
fn typed_answers_outlast_a_restart_and_marks_do_not_outlast_their_maze() {
    let mut window = Window::with(ROOM);
    window.answer("9 9 8");
    window.wait_for("0 of 1 correct");
    window.keys(&[Key::T]);
    assert!(!window.has_text("correct"));
    window.ctrl(Key::Z);
    let mut window = window.restart();
    window.ctrl(Key::Num2);
    assert!(window.painted().contains(&"9 9 8".into()));
}

#[test]
fn a_document_that_was_saved_as_a_quiz_opens_as_one() {
    let mut window = designed();
    window.click("File");
    window.pick("Save a copy as a quiz…", "week");
    window.says_all(&["Wrote week.ron", "Open its folder"]);
    window.drop_file("week.ron");
    window.says("hidden until you answer");
    window.hides_the_ring();
    window.drop_file("a.ron");
    assert!(window.app().study.quiz.is_none());
}

fn finger(id: u64, phase: egui::TouchPhase, pos: Pos2) -> Event {
    let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(id));
    Event::Touch { device_id, id, phase, pos, force: None }
}

#[test]
fn a_pinch_zooms_and_paints_nothing_but_a_tap_paints() {
    use egui::TouchPhase::{End, Move, Start};

    let mut window = Window::room();
    let [first, slipped, second, spread] =
        [(7, 9), (7, 8), (7, 12), (7, 16)].map(|it| window.point(it));
    let scale = window.app().desk.canvas.view.scale;
    let touch = |pos| {
        [Event::PointerMoved(pos), mouse(PointerButton::Primary, pos, true), finger(1, Start, pos)]
    };
    let lift = |pos| [mouse(PointerButton::Primary, pos, false), finger(1, End, pos)];
    window.send(touch(first));
    window.send([Event::PointerMoved(slipped), finger(1, Move, slipped)]);
    window.send([finger(2, Start, second)]);
    window.send([finger(2, Move, spread)]);
    window.send(lift(slipped).into_iter().chain([finger(2, End, spread)]));
    assert!(window.app().desk.canvas.view.scale > 1.9 * scale && !window.editor().is_modified());
    window.send(touch(first));
    window.send(lift(first));
    assert!(window.editor().is_modified());
}
