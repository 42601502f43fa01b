use super::files::{EDITED, edited, save_as};
use super::*;
use crate::gui::settings::preferences::Preferences;

fn copies(window: &Window) -> usize {
    let files = std::fs::read_dir(window.path("data/recovery")).into_iter().flatten().flatten();
    files.filter(|file| file.path().extension().is_some_and(|end| end == "ron")).count()
}

#[test]
fn unsaved_work_is_offered_after_a_crash_until_it_is_saved() {
    let mut window = edited();
    window.wait_until(|window| copies(window) == 1);
    let mut window = window.restart();
    window.click("Not now");
    let mut window = window.restart();
    window.says("a.txt");
    window.click("Recover");
    assert_eq!(window.app().title(), "a.txt* - cornmaze");
    save_as(&mut window, "b.txt");
    assert_eq!((window.read("b.txt"), copies(&window)), (EDITED.into(), 0));
}

#[test]
fn a_file_that_another_program_changed_is_not_overwritten_unasked() {
    let mut window = edited();
    std::fs::write(window.path("a.txt"), "theirs").unwrap();
    window.ctrl(Key::S);
    window.says("Another program changed a.txt");
    assert_eq!(window.read("a.txt"), "theirs");
    window.click("Overwrite");
    assert_eq!(window.read("a.txt"), EDITED);
}

#[test]
fn another_programs_file_is_never_overwritten() {
    let stars = "* ***\n*   *\n*** *\n";
    let mut window = Window::start(Some(("a.txt", stars.as_bytes())));
    window.says("with '*' for wall");
    window.ctrl(Key::S);
    window.choose_path(&window.path("a.txt"));
    window.says("a.txt will not be replaced");
    assert_eq!(window.read("a.txt"), stars);
}

#[test]
fn preferences_and_recent_files_are_remembered_unless_damaged() {
    let mut window = Window::with(ROOM);
    window.ctrl(Key::G);
    let mut window = window.restart();
    assert!(!window.app().settings.preferences.grid);
    ["File", "Open recent", "a.txt"].iter().for_each(|label| window.click(label));
    window.shows(ROOM);
    std::fs::write(window.path("data/preferences.json"), "{\"grid\": 7").unwrap();
    assert_eq!(window.restart().app().settings.preferences, Preferences::default());
}
