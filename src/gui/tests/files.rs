use super::*;
use crate::edit::Scope;

pub fn edited() -> Window {
    let mut window = Window::with("#S### #...# #...# #E###");
    window.drag(&[(1, 3)]);
    window
}

pub const EDITED: &str = "1\n5 4\n#S###\n#..##\n#...#\n#E###\n";

pub fn save_as(window: &mut Window, name: &str) {
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.choose_path(&window.path(name));
}

fn ask_to_close(window: &mut Window) {
    let viewport = window.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
    viewport.events.push(egui::ViewportEvent::Close);
    window.settle();
}

#[test]
fn work_saves_and_reopens_in_both_formats() {
    let mut window = edited();
    let document = window.app().editing.editor.document().clone();
    window.ctrl(Key::S);
    assert_eq!(window.read("a.txt"), EDITED);
    save_as(&mut window, "b");
    assert_eq!(window.app().title(), "b.ron - cornmaze");
    for name in ["a.txt", "b.ron"] {
        window.ctrl(Key::N);
        window.ctrl(Key::O);
        window.choose_path(&window.path(name));
        assert_eq!(window.app().editing.editor.document(), &document);
    }
}

#[test]
fn new_and_closing_ask_about_unsaved_changes() {
    let mut window = edited();
    window.ctrl(Key::N);
    window.says("Save the changes to a.txt?");
    window.click("Cancel");
    ask_to_close(&mut window);
    assert!(!window.app().files.is_closing && window.app().editing.editor.is_modified());
    window.click("Save changes");
    assert!(window.app().files.is_closing);
    assert_eq!(window.read("a.txt"), EDITED);
}

#[test]
fn a_failed_save_says_why_keeps_the_work_and_does_not_close() {
    let mut window = edited();
    save_as(&mut window, "gone/b.ron");
    window.says("its folder does not exist");
    window.click("Cancel");
    std::fs::remove_file(window.path("a.txt")).unwrap();
    std::fs::create_dir(window.path("a.txt")).unwrap();
    ask_to_close(&mut window);
    window.click("Save changes");
    window.says("a folder has that name");
    assert!(!window.app().files.is_closing && window.app().editing.editor.is_modified());
}

#[test]
fn a_save_that_would_lose_something_asks_first() {
    let original = "Week 3\n1\n3 3\n#S#\n#.#\n#E#\nOutput\n3 3 3\n";
    let mut window = Window::start(Some(("a.txt", original.as_bytes())));
    window.says("a.txt was read as judge text");
    window.ctrl(Key::S);
    window.says("It will lose the title and the other text, such as \"Output\" on line 7");
    assert_eq!(window.read("a.txt"), original);
    window.click("Save anyway");
    assert_eq!(window.read("a.txt"), "1\n3 3\n#S#\n#.#\n#E#\n");
}

#[test]
fn a_completed_name_never_replaces_a_file_unasked() {
    let mut window = edited();
    std::fs::write(window.path("b.ron"), "mine").unwrap();
    save_as(&mut window, "b");
    window.says("Replace b.ron?");
    assert_eq!(window.read("b.ron"), "mine");
}

#[test]
fn a_damaged_file_offers_what_could_be_read_and_is_not_overwritten() {
    let mut window = Window::start(Some(("a.txt", b"2\n3 3\n#S#\n#.#\n#E#\n")));
    window.says("Line 1: fewer mazes than promised");
    window.click("Open the 1 maze that could be read");
    window.shows("#S# #.# #E#");
    assert_eq!(window.app().title(), "Untitled* - cornmaze");
}

#[test]
fn export_writes_the_answers_beside_the_input_unless_a_rule_is_broken() {
    let mut window = edited();
    window.export_for("No judge: one input and its answers");
    window.click("Export…");
    window.choose_path(&window.path("1.in"));
    assert_eq!((window.read("1.in"), window.read("1.ans")), (EDITED.into(), "8 4 4\n".into()));
    window.keys(&[Key::K]);
    window.drag_with(PointerButton::Secondary, &[(1, 0)]);
    window.ctrl(Key::E);
    window.click("Export…");
    window.choose_path(&window.path("2.in"));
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
    let mut window = Window::start(None);
    std::fs::write(window.path("b.in"), EDITED).unwrap();
    let dropped = std::sync::Arc::new(Dropped(window.path("b.in")));
    window.harness.input_mut().dropped_files.push(dropped);
    window.settle();
    assert_eq!(window.app().title(), "b.in - cornmaze");
}

#[test]
fn a_picture_is_exported_with_its_routes() {
    let mut window = edited();
    window.ctrl(Key::P);
    ["SVG, sharp at any size", "Routes to draw", "All three, as an answer key", "Export…"]
        .iter()
        .for_each(|label| window.click(label));
    window.choose_path(&window.path("b"));
    assert!(window.read("b.svg").contains("Left hand 8"));
}

#[test]
fn a_worksheet_is_of_the_whole_document_unless_it_has_the_examples() {
    for (mut window, scope) in [(edited(), Scope::All), (Window::start(None), Scope::Chosen)] {
        window.ctrl(Key::P);
        window.click("PDF worksheet, with blanks for the counts");
        window.click("Export…");
        assert_eq!(window.app().settings.preferences.picture.scope, scope);
    }
}

#[test]
fn the_export_dialog_fills_the_gaps_and_writes_a_package() {
    let mut window = edited();
    window.ctrl(Key::E);
    window.wait_until(|window| window.has_text("Leaving the grid: not caught"));
    window.click("Fill the gaps");
    window.wait_until(|window| window.has_text("They catch 12 of 12"));
    ["The judge", "Another judge: numbered tests only", "A zip or a folder", "A folder", "Export…"]
        .iter()
        .for_each(|label| window.click(label));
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
