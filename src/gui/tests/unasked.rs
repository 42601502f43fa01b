//! Nothing changes unless the user asked for it.

use super::*;

fn press_and_release(window: &mut Window, pos: Pos2) {
    for pressed in [true, false] {
        let click = mouse(PointerButton::Primary, pos, pressed);
        window.harness.input_mut().events.extend([Event::PointerMoved(pos), click]);
        window.step();
    }
    window.step();
}

fn double_click(window: &mut Window, label: &str) {
    window.pause();
    let pos = window.harness.get_all_by_label(label).last().unwrap().rect().center();
    press_and_release(window, pos);
    press_and_release(window, pos);
    window.settle();
}

fn two_named() -> Window {
    let text = r##"(version: 1, mazes: [(name: "First", rows: ["S.E"]), (name: "Second", rows: ["E.S"])])"##;
    Window::open("a.ron", text)
}

#[test]
fn a_click_that_dismisses_a_menu_or_a_list_does_not_paint() {
    let mut window = Window::room();
    window.click("Make");
    for opener in ["File", "Style"] {
        window.click(opener);
        let square = window.point((12, 12));
        press_and_release(&mut window, square);
        assert!(!window.editor().is_modified(), "{opener}");
    }
    window.pause();
    window.drag(&[(12, 12)]);
    assert!(window.editor().is_modified());
}

#[test]
fn a_double_click_in_a_dialog_or_a_menu_counts_once() {
    let mut window = Window::room();
    window.ctrl(Key::R);
    double_click(&mut window, "Cancel");
    assert!(!window.editor().is_modified());
    window.click("Help");
    double_click(&mut window, "Rules and keys");
    window.says("Without a mouse");
}

#[test]
fn undo_in_a_field_never_brings_in_another_mazes_text() {
    for field in ["Name", "Notes"] {
        let mut window = two_named();
        window.click(field);
        window.type_text("!");
        window.harness.run_steps(30);
        window.click_all(&["Second", field]);
        window.ctrl(Key::Z);
        let entry = window.editor().entry();
        assert_eq!((entry.name.as_str(), entry.notes.as_str()), ("Second", ""));
    }
}

#[test]
fn renaming_types_over_the_name_and_escape_takes_it_back() {
    let mut window = two_named();
    for (last_key, name) in [(Key::Escape, "First"), (Key::Enter, "New")] {
        window.keys(&[Key::F2]);
        window.type_text("New");
        window.keys(&[last_key]);
        let editor = window.editor();
        assert_eq!((editor.entry().name.as_str(), editor.is_modified()), (name, name == "New"));
    }
}

#[test]
fn escape_cancels_a_line_while_shift_is_held() {
    let mut window = Window::with(ROOM);
    window.keys(&[Key::L, Key::ArrowRight]);
    window.press(Modifiers::SHIFT, Key::ArrowRight);
    window.press(Modifiers::SHIFT, Key::Escape);
    window.send([Event::ModifiersChanged(Modifiers::NONE)]);
    window.shows(ROOM);
}

#[test]
fn recovery_copies_are_shown_together_and_a_double_click_deletes_one() {
    let window = Window::edited();
    let folder = window.path("data/recovery");
    std::fs::create_dir_all(&folder).unwrap();
    // These files are named as the first release left them.
    for name in ["b", "c"] {
        for (extension, text) in
            [("lock", ""), ("from", name), ("ron", r##"(version: 1, mazes: [(rows: ["S.E"])])"##)]
        {
            std::fs::write(folder.join(name).with_extension(extension), text).unwrap();
        }
    }
    let mut window = window.restart();
    window.wait_until(|window| {
        ["b", "c"].iter().all(|name| window.has_text(&format!("being edited in {name}")))
    });
    let written = folder.join("b.ron").metadata().unwrap().modified().unwrap();
    window.says(&chrono::DateTime::<chrono::Local>::from(written).format("%H:%M").to_string());
    double_click(&mut window, "Delete the changes to c");
    assert_eq!(["b.ron", "c.ron"].map(|name| folder.join(name).exists()), [true, false]);
}

#[test]
fn a_search_that_misses_its_target_leaves_the_maze_alone() {
    let mut window = Window::room();
    window.keys(&[Key::M]);
    window.drag(&[(7, 7), (7, 8)]);
    window.click_all(&["Make", "Longest", "Goal", "Exact counts"]);
    window.click_all(&["Start from", "The selection only", "Any: Shortest", "Search"]);
    if window.has_text("Searching") {
        window.click("Stop");
    }
    window.wait_for("Not reached");
    assert!(!window.editor().is_modified());
    window.click("Add the nearest as a new maze");
    assert_eq!(window.mazes().len(), 2);
}
