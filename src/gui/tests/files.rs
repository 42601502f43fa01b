use super::*;
use crate::edit::Scope;
use crate::gui::settings::preferences::Preferences;

fn ask_to_close(window: &mut Window) {
    let viewport = window.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
    viewport.events.push(egui::ViewportEvent::Close);
    window.settle();
}

#[test]
fn work_saves_and_reopens_in_both_formats() {
    let mut window = Window::edited();
    let document = window.editor().document().clone();
    window.ctrl(Key::S);
    assert_eq!(window.read("a.txt"), EDITED);
    window.save_as("b");
    assert_eq!(window.app().title(), "b.ron - cornmaze");
    for name in ["a.txt", "b.ron"] {
        window.ctrl(Key::N);
        window.ctrl(Key::O);
        window.choose_path(&window.path(name));
        assert_eq!(window.editor().document(), &document);
    }
}

#[test]
fn new_and_closing_ask_about_unsaved_changes() {
    let mut window = Window::edited();
    window.ctrl(Key::N);
    window.says("Save the changes to a.txt?");
    window.click("Cancel");
    ask_to_close(&mut window);
    assert!(!window.app().files.is_closing && window.editor().is_modified());
    window.click("Save changes");
    assert!(window.app().files.is_closing);
    assert_eq!(window.read("a.txt"), EDITED);
}

#[test]
fn a_failed_save_says_why_keeps_the_work_and_does_not_close() {
    let mut window = Window::edited();
    window.save_as("gone/b.ron");
    window.says("its folder does not exist");
    window.click("Cancel");
    std::fs::remove_file(window.path("a.txt")).unwrap();
    std::fs::create_dir(window.path("a.txt")).unwrap();
    ask_to_close(&mut window);
    window.click("Save changes");
    window.says("a folder has that name");
    assert!(!window.app().files.is_closing && window.editor().is_modified());
}

#[test]
fn a_save_that_would_lose_something_asks_first() {
    let original = "Week 3\n1\n3 3\n#S#\n#.#\n#E#\nOutput\n3 3 3\n";
    let mut window = Window::open("a.txt", original);
    window.says("a.txt was read as judge text");
    window.ctrl(Key::S);
    window.says("It will lose the title and the other text, such as \"Output\" on line 7");
    assert_eq!(window.read("a.txt"), original);
    window.click("Save anyway");
    assert_eq!(window.read("a.txt"), "1\n3 3\n#S#\n#.#\n#E#\n");
}

#[test]
fn a_completed_name_never_replaces_a_file_unasked() {
    let mut window = Window::edited();
    window.write("b.ron", "mine");
    window.save_as("b");
    window.says("Replace b.ron?");
    assert_eq!(window.read("b.ron"), "mine");
}

#[test]
fn a_damaged_file_offers_what_could_be_read_and_is_not_overwritten() {
    let mut window = Window::open("a.txt", b"2\n3 3\n#S#\n#.#\n#E#\n");
    window.says("Line 1: fewer mazes than promised");
    window.click("Open the 1 maze that could be read");
    window.shows("#S# #.# #E#");
    assert_eq!(window.app().title(), "Untitled* - cornmaze");
}

#[test]
fn export_writes_the_answers_beside_the_input_unless_a_rule_is_broken() {
    let mut window = Window::edited();
    window.export_for("No judge: one input and its answers");
    window.pick("Export…", "1.in");
    assert_eq!((window.read("1.in"), window.read("1.ans")), (EDITED.into(), "8 4 4\n".into()));
    window.keys(&[Key::K]);
    window.drag_with(PointerButton::Secondary, &[(1, 0)]);
    window.ctrl(Key::E);
    window.pick("Export…", "2.in");
    window.says("\"Maze 1\" breaks a rule");
    assert!(!window.path("2.in").exists());
}

#[test]
fn a_dropped_file_opens() {
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let mut window = Window::examples();
    window.write("b.in", EDITED);
    let dropped = std::sync::Arc::new(Dropped(window.path("b.in")));
    window.harness.input_mut().dropped_files.push(dropped);
    window.settle();
    assert_eq!(window.app().title(), "b.in - cornmaze");
}

#[test]
fn a_picture_is_exported_with_its_routes() {
    let mut window = Window::edited();
    window.ctrl(Key::P);
    window.click_all(&[
        "SVG, sharp at any size",
        "Routes to draw",
        "All three, as an answer key",
        "Export…",
    ]);
    window.choose_path(&window.path("b"));
    assert!(window.read("b.svg").contains("Left hand 8"));
}

#[test]
fn a_worksheet_is_of_the_whole_document_unless_it_has_the_examples() {
    for (mut window, scope) in [(Window::edited(), Scope::All), (Window::examples(), Scope::Chosen)]
    {
        window.ctrl(Key::P);
        window.click_all(&["PDF worksheet, with blanks for the counts", "Export…"]);
        assert_eq!(window.app().settings.preferences.picture.scope, scope);
    }
}

#[test]
fn the_export_dialog_fills_the_gaps_and_writes_a_package() {
    let mut window = Window::edited();
    window.ctrl(Key::E);
    window.wait_for("Leaving the grid: not caught");
    window.click("Fill the gaps");
    window.wait_for("They catch 12 of 12");
    window.click_all(&["The judge", "Another judge: numbered tests only"]);
    window.click_all(&["A zip or a folder", "A folder", "Export…"]);
    window.choose_path(&window.path(""));
    window.click("Use a new folder inside");
    assert!(window.read("cornmaze/1.out").starts_with("8 4 4\n") && window.path("a.txt").exists());
}

#[test]
fn a_pasted_picture_becomes_a_maze() {
    let mut window = Window::with(ROOM);
    let pixels = "#.####...####.#".bytes().map(|byte| if byte == b'#' { 0 } else { 255 });
    let picture = egui::ColorImage::from_gray([5, 3], &pixels.collect::<Vec<u8>>());
    window.send([Event::PasteImage(picture.into())]);
    window.shows("#S### #...# ###E#");
}

fn copies(window: &Window) -> usize {
    let files = std::fs::read_dir(window.path("data/recovery")).into_iter().flatten().flatten();
    files.filter(|file| file.path().extension().is_some_and(|end| end == "ron")).count()
}

#[test]
fn unsaved_work_is_offered_after_a_crash_until_it_is_saved() {
    let mut window = Window::edited();
    window.wait_until(|window| copies(window) == 1);
    let mut window = window.restart();
    window.click("Not now");
    let mut window = window.restart();
    window.says("a.txt");
    window.click("Recover");
    assert_eq!(window.app().title(), "a.txt* - cornmaze");
    window.save_as("b.txt");
    assert_eq!((window.read("b.txt"), copies(&window)), (EDITED.into(), 0));
}

#[test]
fn a_file_that_another_program_changed_is_not_overwritten_unasked() {
    let mut window = Window::edited();
    window.write("a.txt", "theirs");
    window.ctrl(Key::S);
    window.says("Another program changed a.txt");
    assert_eq!(window.read("a.txt"), "theirs");
    window.click("Overwrite");
    assert_eq!(window.read("a.txt"), EDITED);
}

#[test]
fn another_programs_file_is_never_overwritten() {
    let stars = "* ***\n*   *\n*** *\n";
    let mut window = Window::open("a.txt", stars);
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
    window.click_all(&["File", "Open recent", "a.txt"]);
    window.shows(ROOM);
    window.write("data/preferences.json", "{\"grid\": 7");
    assert_eq!(window.restart().app().settings.preferences, Preferences::default());
}
