use egui::vec2;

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
    // Judge text has the squares, but does not say which of them were drawn.
    let squares = document.grids().cloned().collect();
    for (name, document) in [("a.txt", squares), ("b.ron", document)] {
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
    window.ctrl(Key::E);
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
    let mut window = Window::examples();
    window.write("b.in", EDITED);
    window.drop_file("b.in");
    assert_eq!(window.app().title(), "b.in - cornmaze");
}

#[test]
fn a_picture_is_exported_with_its_routes() {
    let mut window = Window::edited();
    window.ctrl(Key::P);
    window.click_all(&["SVG, sharp at any size", "Routes to draw", "All three, as an answer key"]);
    window.pick("Export…", "b");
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
    window.says("1 of 16 pairs");
    assert!(window.labels().contains(&"S top, E bottom".into()));
    window.click("Fill the gaps");
    window.wait_for("These mazes catch 12 of 12");
    window.says("16 of 16 pairs");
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

const BASE: &str = "#S####### #...#...# #.#.#.### #.#.....# #.#####.# #...#...E #########";

/// The examples behind the dialog have counts too, but not these in a row.
fn has_counts(window: &Window) -> bool {
    window.labels().join(" ").contains("21 29 13")
}

#[test]
fn an_unclear_file_is_asked_about_and_its_original_is_never_saved_over() {
    let text = "XmXXX\nX   X\nXXXkX\n";
    let mut window = Window::open("a.txt", text);
    window.wait_for("Choose a role for each symbol");
    window.click_all(&["The role of 'k'", "Start"]);
    window.wait_for("Mazes in the file: 1");
    window.click("Import");
    window.shows("#E### #...# ###S#");
    assert!(window.app().files.path().is_none() && window.editor().is_modified());
}

#[test]
fn a_grid_is_given_its_size_and_dragged_over_a_picture() {
    let original = include_bytes!("../../../tests/inputs/imports/light-green-walls.png");
    let picture = image::load_from_memory(original);
    let mut bytes = std::io::Cursor::new(Vec::new());
    let mut hatched = picture.unwrap().into_rgb8();
    let wall = hatched[(0, 0)];
    hatched.enumerate_pixels_mut().filter(|(x, y, _)| (x + y) % 5 < 2).for_each(|it| *it.2 = wall);
    hatched.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    let mut window = Window::open("a.png", bytes.get_ref());
    window.wait_for("No grid was found");
    window.pause();
    window.harness.get_by_role_and_label(egui::accesskit::Role::SpinButton, "Width").click();
    window.settle();
    // Enter goes on to the height, which nobody has typed, and then only ends the typing.
    for (side, state) in [("9", "both the width and the height"), ("7", "Drag the grid")] {
        window.type_text(side);
        window.wait_for(state);
        window.keys(&[Key::Enter]);
        window.wait_for(state);
    }
    window.wait_until(has_counts);

    let shown = window.harness.get_by_label_contains("a grid that can be dragged").rect();
    let right_side = shown.center() + vec2((shown.height() - 8.0) * 9.0 / 14.0, 0.0);
    let press = |pos, pressed| mouse(PointerButton::Primary, pos, pressed);
    window.send([Event::PointerMoved(right_side), press(right_side, true)]);
    window.send([Event::PointerMoved(shown.center())]);
    window.wait_until(|window| !has_counts(window));
    window.send([Event::PointerMoved(right_side)]);
    window.send([press(right_side, false)]);
    window.wait_until(has_counts);
    window.click("Import");
    window.shows(BASE);
}

#[test]
fn the_two_gaps_of_a_maze_can_be_exchanged() {
    let mut window = Window::open("a.txt", "X XXX\nX k X\nXXX X\n");
    window.wait_for("Choose a role for each symbol");
    window.click("The role of 'k'");
    window.click("Floor");
    window.wait_for("Mazes in the file: 1");
    window.click("Exchange S and E");
    window.click("Import");
    window.shows("#E### #...# ###S#");
}

#[test]
fn a_maze_whose_encoding_was_guessed_wrongly_can_be_read_in_another() {
    let bytes = encoding_rs::GBK.encode("1\n5 3\n#S###\n#…#\n###E#\n").0;
    let mut window = Window::open("a.txt", &bytes);
    window.wait_for("is a guess");
    window.click("Choose the encoding…");
    window.wait_for("Encoding");
    window.click_all(&["The encoding of files that are not Unicode", "GBK"]);
    window.wait_for("Mazes in the file: 1");
    window.click("Import");
    window.shows("#S### #...# ###E#");
}

fn with_the_suite_for(judge: &str) -> Window {
    let mut window = Window::with(ROOM);
    window.export_for(judge);
    window.click_all(&["The mazes to export", "The built-in suite"]);
    window
}

#[test]
fn a_story_is_previewed_kept_and_exported_and_the_steps_to_upload_follow() {
    let mut window = with_the_suite_for("HUSTOJ");
    window.click("Your own story");
    window.type_text("A *robot* & a <b> tag");
    window.wait_for("A robot & a <b> tag");
    window.click("中文题面");
    window.says("输入格式");
    window.click("Cancel");
    window.ctrl(Key::E);
    window.pick("Export…", "week");
    window.wait_for("2. Upload the XML file.");
    assert!(window.read("week.xml").contains("robot&lt;/em&gt; &amp;amp; a &amp;lt;b"));
}

#[test]
fn the_subtasks_are_listed_and_a_limit_of_the_judge_stops_the_export() {
    let mut window = with_the_suite_for("Hydro");
    window.click("Subtasks");
    window.wait_for("Small mazes: 30 points for tests 1 to 4");
    window.type_in("Time limit", "5");
    window.click("Uploading");
    window.wait_for("add up to 65 seconds");
    assert!(!window.has_text("Export…"));
}

#[test]
fn a_newcomer_exports_the_suite_until_there_are_mazes_of_their_own() {
    let mut window = Window::examples();
    window.export_for("Hydro");
    window.click("Subtasks");
    window.wait_for("Small mazes: 30 points");
    window.click("Cancel");
    window.keys(&[Key::T]);
    window.ctrl(Key::E);
    window.wait_for("breaks the rule on-border");

    window.click("Strength");
    window.wait_for("Leave out those that break a rule");
    window.click("Leave out those that break a rule");
    window.says("The 9 selected mazes");
    window.wait_for("Export…");
    window.pick("Export…", "week");
    window.wait_until(|window| window.path("week.zip").exists());
}

#[test]
fn a_missed_mistake_is_explained() {
    let mut window = Window::with(ROOM);
    window.ctrl(Key::E);
    window.wait_for("Leaving the grid: not caught");
}

#[test]
#[ignore = "needs g++"]
fn a_teacher_sees_which_tests_each_solution_fails() {
    let mut window = with_the_suite_for("Hydro");
    window.click("Solutions");
    let programs = crate::fixtures::unpacked_programs();
    for (program, result) in [
        ("sound/plain.cpp", "It passed 13 of 13 tests, and earns 100 of 100 points."),
        ("faulty/twenty_mazes.cpp", "It passed 10 of 13 tests, and earns 40 of 100 points."),
    ] {
        window.wait_for("Add a program…");
        window.click("Add a program…");
        window.choose_path(&programs.path().join(program));
        window.wait_for(result);
    }
    window.says("tests 3, 9, 10");
}

#[test]
fn locks_and_what_was_typed_for_a_judge_are_saved() {
    let mut window = Window::open("a.ron", r#"(version: 1, mazes: [(rows: ["S..E"])])"#);
    window.press(Modifiers::SHIFT, Key::K);
    window.drag(&[(0, 1), (0, 2)]);
    window.export_for("HUSTOJ");
    window.type_in("Your own story", "A robot");
    window.keys(&[Key::Escape, Key::Escape]);
    window.ctrl(Key::S);
    let saved = window.read("a.ron");
    assert!(saved.contains("story: \"A robot\"") && saved.contains("(1, 2, 3)"), "{saved}");
}
