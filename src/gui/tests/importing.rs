use egui::vec2;

use super::*;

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
    for (field, side) in [("Width", "9"), ("Height", "7")] {
        window.pause();
        window.harness.get_by_role_and_label(egui::accesskit::Role::SpinButton, field).click();
        window.settle();
        window.ctrl(Key::A);
        window.type_text(side);
        window.keys(&[Key::Tab]);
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
