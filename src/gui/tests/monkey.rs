//! Random use of the window.

use egui::PointerButton::{Middle, Primary, Secondary};

use super::*;
use crate::generate::Random;
use crate::gui::actions::Action;
use crate::gui::files::requests::Leaving;

fn any_events(random: &mut Random) -> Vec<Event> {
    let pos = egui::pos2(random.below(1024) as f32, random.below(640) as f32);
    let button = random.one_of([Primary, Primary, Secondary, Middle]);
    let click = |pressed| mouse(button, pos, pressed);
    let actions = Action::all().filter(|&action| action != Action::Quit);
    let shortcuts: Vec<_> = actions.flat_map(Action::shortcuts).collect();
    let shortcut = random.pick(&shortcuts).unwrap();
    match random.below(20) {
        0..=3 => vec![Event::PointerMoved(pos), click(true), click(false)],
        4..=5 => vec![Event::PointerMoved(pos), click(true)],
        6..=7 => vec![Event::PointerMoved(pos), click(false)],
        8 => vec![Event::PointerMoved(pos), Event::Zoom(random.one_of([0.1, 0.5, 2.0]))],
        9 => vec![random.one_of([&Event::Cut, &Event::Copy]).clone()],
        10 => vec![Event::Paste(
            random.one_of(["S", "#E\n..", "1 1 1 .", "2 1 SE", "#S#\n#.#\n#E#", "?"]).into(),
        )],
        11 => key_events(Modifiers::NONE, Key::Escape).into(),
        _ => key_events(shortcut.modifiers, shortcut.logical_key).into(),
    }
}

#[test]
fn random_clicks_and_keys_never_panic() {
    for (seed, rows) in (0..).zip([ROOM, "S", "#S.E", ROOM, "## .S E."]) {
        let (mut window, mut random) = (Window::with(rows), Random::new(seed));
        for _ in 0..400 {
            for _ in 0..random.between(1, 2) {
                window.harness.input_mut().events.extend(any_events(&mut random));
            }
            window.step();
            // Left open, the file dialog could read or write outside the test's folder.
            if window.has_text("Name or path") {
                window.app_mut().dialogs.open = None;
            }
        }
        window.settle();
        window.app_mut().dialogs.open = None;
        let document = [maze(ROOM)].into_iter().collect();
        window.apply(FileCommand::LeaveNow(Leaving::Adopt { document, is_unsaved: false }));
        window.ctrl(Key::Num1);
        window.shows(ROOM);
    }
}
