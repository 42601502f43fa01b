//! Random use of the window.

use super::*;
use crate::generate::Random;
use crate::gui::actions::Action;
use crate::gui::command::FileCommand;
use crate::gui::dialogs::Dialog;
use crate::gui::files::requests::Leaving;

fn any_events(random: &mut Random) -> Vec<Event> {
    let pos = egui::pos2(random.below(1024) as f32, random.below(640) as f32);
    let button = random.one_of([
        PointerButton::Primary,
        PointerButton::Primary,
        PointerButton::Secondary,
        PointerButton::Middle,
    ]);
    let click = |pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    let shortcuts: Vec<_> = Action::all()
        .filter(|&action| action != Action::Quit)
        .flat_map(Action::shortcuts)
        .collect();
    let shortcut = random.pick(&shortcuts).unwrap();
    let key = |key, modifiers| {
        [true, false]
            .map(|pressed| Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            })
            .into()
    };
    match random.below(20) {
        0..=3 => vec![Event::PointerMoved(pos), click(true), click(false)],
        4..=5 => vec![Event::PointerMoved(pos), click(true)],
        6..=7 => vec![Event::PointerMoved(pos), click(false)],
        8 => vec![Event::PointerMoved(pos), Event::Zoom(random.one_of([0.1, 0.5, 2.0]))],
        9 => vec![random.one_of([&Event::Cut, &Event::Copy]).clone()],
        10 => vec![Event::Paste(
            random.one_of(["S", "#E\n..", "1 1 1 .", "2 1 SE", "#S#\n#.#\n#E#", "?"]).into(),
        )],
        11 => key(Key::Escape, Modifiers::NONE),
        _ => key(shortcut.logical_key, shortcut.modifiers),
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
            let app = window.harness.state_mut().as_mut().unwrap();
            // Left open, it could read or write files outside the test's folder.
            app.dialogs.open.take_if(|dialog| matches!(dialog, Dialog::Path(_)));
        }
        window.settle();
        let app = window.harness.state_mut().as_mut().unwrap();
        app.dialogs.open = None;
        app.apply(
            FileCommand::LeaveNow(Leaving::Adopt {
                document: [maze(ROOM)].into_iter().collect(),
                is_unsaved: false,
            })
            .into(),
        );
        window.ctrl(Key::Num1);
        window.shows(ROOM);
    }
}
