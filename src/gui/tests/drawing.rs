use super::*;
use crate::language::Language;

#[test]
fn it_opens_on_an_example_with_its_counts() {
    let window = Window::examples();
    window.says_all(&["Left hand 217", "Right hand 65", "Shortest 41", "Every rule holds"]);
    assert_eq!(window.app().title(), "Untitled - cornmaze");
}

#[test]
fn a_drag_within_one_frame_paints_every_square_and_changes_the_counts() {
    let mut window = Window::with(ROOM);
    window.says("Left hand 9");
    window.drag(&[(2, 2), (2, 5)]);
    window.shows("####### S.....# #.##### #.....E #######");
    window.says("Left hand 17");
    assert_eq!(window.app().title(), "a.txt* - cornmaze");
    window.drag_with(PointerButton::Secondary, &[(2, 3)]);
    window.shows("####### S.....# #.#.### #.....E #######");
    window.ctrl(Key::Z);
    window.ctrl(Key::Z);
    window.shows(ROOM);
    assert_eq!(window.app().title(), "a.txt - cornmaze");
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    window.says("Left hand 17");
}

#[test]
fn dragging_the_exit_inside_is_flagged_and_explained() {
    let mut window = Window::with(ROOM);
    window.keys(&[Key::K]);
    window.drag(&[(3, 6), (2, 3)]);
    window.says_all(&["E is inside the maze", "row 3, column 4", "Left hand -"]);
    window.says_all(&["circles for ever", "Shortest 5"]);
}

#[test]
fn a_count_toggles_its_route() {
    let mut window = Window::with(ROOM);
    let shapes = |window: &Window| window.harness.output().shapes.len();
    let before = shapes(&window);
    window.click("Shortest 9");
    assert_eq!(window.app().settings.preferences.routes, [true, true, false]);
    assert!(shapes(&window) < before - 15);
}

#[test]
fn mazes_are_added_renamed_reordered_and_deleted() {
    let mut window = Window::with(ROOM);
    let names = |window: &Window| Vec::from_iter(window.mazes().iter().map(|it| it.name.clone()));
    window.keys(&[Key::F2]);
    window.type_text("Be");
    window.keys(&[Key::Enter]);
    window.click_all(&["Duplicate", "Add a maze…"]);
    window.type_text("9");
    window.keys(&[Key::Enter]);
    assert_eq!(window.editor().maze().width(), 9);
    window.click("Move up the list");
    assert_eq!(names(&window), ["Be", "", "Be copy"]);
    window.click_all(&["Be", "Delete the maze"]);
    assert_eq!(names(&window), ["", "Be copy"]);
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_the_middle_button_pans() {
    let mut window = Window::with(ROOM);
    let (held, other) = (window.point((1, 1)), window.point((1, 2)));
    window.send([Event::PointerMoved(held), Event::Zoom(1.5)]);
    assert!(window.point((1, 1)).distance(held) < 1.5 && window.point((1, 2)).x > other.x + 20.0);
    let target = window.point((2, 2));
    window.drag_with(PointerButton::Middle, &[(1, 1), (2, 2)]);
    assert!(window.point((1, 1)).distance(target) < 1.5);
    window.ctrl(Key::Num0);
    assert_eq!(window.point((1, 2)), other);
    window.shows(ROOM);
}

#[test]
fn copy_gives_judge_text_and_paste_adds_mazes() {
    let mut window = Window::with("#S# #.# #E#");
    window.send([Event::Copy]);
    assert_eq!(window.copied.as_deref(), Some("1\n3 3\n#S#\n#.#\n#E#\n"));
    window.send([Event::Paste("###\nS.E\n###".into())]);
    window.shows("### S.E ###");
    assert_eq!(window.mazes().len(), 2);
}

#[test]
fn a_region_is_cut_from_one_maze_and_pasted_into_another() {
    let mut window = Window::with("####### S.##..# #.#...# #.....E #######");
    window.ctrl(Key::D);
    window.keys(&[Key::M]);
    window.drag(&[(1, 2), (2, 3)]);
    window.send([Event::Cut]);
    window.shows(ROOM);
    window.keys(&[Key::PageUp, Key::B]);
    window.send([Event::PointerMoved(window.point((2, 4)))]);
    window.send([Event::Paste(window.copied.clone().unwrap())]);
    window.keys(&[Key::X]);
    window.shows("####### S.##..# #.#.### #....#E #######");
}

#[test]
fn a_maze_is_turned_flipped_inverted_and_its_ends_exchanged() {
    let mut window = Window::with("#S## #.## #..E ####");
    for (key, rows) in [
        (Key::Z, "#### #..S #.## #E##"),
        (Key::X, "#### S..# ##.# ##E#"),
        (Key::Y, "##E# ##.# S..# ####"),
        (Key::T, "##S# ##.# E..# ####"),
        (Key::I, "##S# #.## E### ####"),
    ] {
        window.keys(&[key]);
        window.shows(rows);
    }
}

#[test]
fn a_fix_is_one_undo_step() {
    let broken = "#S.## #.#.. ###E#";
    let mut window = Window::with(broken);
    window.click_all(&["Fix: close the border", "Fix: open the fewest walls"]);
    window.shows("#S### #...# ###E#");
    window.ctrl(Key::Z);
    window.ctrl(Key::Z);
    window.shows(broken);
}

#[test]
fn hovering_tells_what_a_click_would_do() {
    let mut window = Window::with(ROOM);
    window.send([Event::PointerMoved(window.point((2, 1)))]);
    window.says("row 3, column 2: right hand once   ·   a click gives 9 11 9");
    window.shows(ROOM);
}

#[test]
fn the_keyboard_alone_draws_strokes_and_shapes_and_moves_markers() {
    let mut window = Window::with(ROOM);
    use Key::{ArrowDown, ArrowRight, ArrowUp, Enter};
    window.keys(&[ArrowRight, ArrowRight]);
    window.press(Modifiers::SHIFT, Key::ArrowDown);
    window.send([Event::ModifiersChanged(Modifiers::NONE)]);
    window.keys(&[ArrowRight, ArrowRight, Key::L, Enter, ArrowDown, Enter]);
    window.shows("####### S.#...# #.#.#.# #...#.E #######");
    window.keys(&[Key::Delete, ArrowRight, ArrowRight, Enter, ArrowUp, Enter]);
    window.shows("####### S.#...# #.#.#.E #.....# #######");
}

#[test]
fn help_lists_every_key() {
    let mut window = Window::with(ROOM);
    window.keys(&[Key::F1]);
    for key in
        crate::gui::actions::Action::all().filter_map(|action| action.key_text(&window.app().ctx))
    {
        window.says(&key);
    }
}

#[test]
fn the_language_menu_acts_at_once_on_everything_and_is_remembered() {
    let mut window = Window::examples();
    window.keys(&[Key::PageDown]);
    window.click_all(&["Language", "简体中文"]);
    window.says("左手 79");
    assert_eq!(window.editor().entry().name, "梳子");
    assert_eq!(window.app().title(), "未命名 - cornmaze");
    assert_eq!(window.restart().app().settings.preferences.language, Some(Language::Chinese));
}

#[test]
fn mazes_that_the_user_has_made_their_own_keep_their_words() {
    let mut window = Window::examples();
    window.keys(&[Key::X]);
    window.answer("1 2");
    window.wait_for("0 of 11 correct");
    window.click_all(&["Language", "简体中文"]);
    window.says("共 11 题，答对 0 题");
    assert_eq!(window.editor().entry().name, "Lopsided");
    window.says("有未保存的修改");
}

const FORK: &str = "##S### #...## #.##.# #E####";

/// The words and numbers painted on the canvas.
fn painted(window: &Window) -> Vec<String> {
    let mut canvas = window.app().desk.canvas.view.canvas;
    // The legend is below the maze.
    canvas.max.y += 20.0;
    let shapes = window.harness.output().shapes.iter();
    let texts = shapes.filter_map(|clipped| match &clipped.shape {
        egui::Shape::Text(text) if canvas.contains(text.pos) => Some(text.galley.text().to_owned()),
        _ => None,
    });
    texts.collect()
}

#[test]
fn playback_steps_explains_and_runs_to_the_end() {
    let mut window = Window::with(FORK);
    window.keys(&[Key::Home, Key::Period, Key::Period]);
    window.says("3 / 7");
    window.says("a dead end, so it turns back");
    window.keys(&[Key::Comma]);
    window.says("The way to its left is open");
    window.click("Race");
    window.keys(&[Key::CloseBracket, Key::P]);
    window.wait_until(|window| !window.app().study.playback.is_playing);
    window.says_all(&["7 / 7", "5 / 5", "It is on E"]);
}

#[test]
fn layers_put_their_numbers_on_the_floor() {
    let mut window = Window::with(FORK);
    for (key, numbers, legend) in [
        (Key::D, "1 3 2 3 4 5", "S is 1 The farthest square is 5"),
        (Key::V, "3 3 4 1 3 3", "One visit by the routes shown Six or more"),
        (Key::S, "1 5 2\n4 3 6 7", "Left hand: its count on each square"),
    ] {
        window.keys(&[key]);
        assert_eq!(painted(&window).join(" "), format!("{numbers} S E {legend}"));
    }
    let shapes = window.harness.output().shapes.len();
    window.keys(&[Key::U]);
    // The new shapes are the square, and the legend's swatch and words.
    assert_eq!(window.harness.output().shapes.len(), shapes + 3);
    window.says("86% of the floor");
}

#[test]
fn a_walk_is_counted_beside_the_three() {
    let mut window = Window::with(FORK);
    window.keys(&[Key::W, Key::ArrowDown, Key::ArrowDown]);
    window.keys(&[Key::ArrowRight, Key::Backspace, Key::ArrowLeft]);
    window.says("You, so far 3");
    window.keys(&[Key::ArrowDown, Key::ArrowDown, Key::ArrowUp]);
    window.says("You reached E in 5 squares");
    window.shows(FORK);
}

#[test]
fn a_large_maze_is_solved_in_the_background_and_drawn_with_few_shapes() {
    let mut window = Window::with_all(&[Maze::room(1500, 1500)]);
    window.wait_for("Left hand 2997");
    assert!(window.harness.output().shapes.len() < 500);
    window.drag(&[(0, 700), (700, 700)]);
    window.wait_for("Left hand 4397");
}

#[test]
fn a_long_document_shows_only_the_rows_in_sight_and_then_rests() {
    let mut window = Window::with_all(&vec![maze(ROOM); 10_000]);
    assert!(window.labels().len() < 200);
    window.harness.run_steps(20);
    assert!(!window.app().ctx.has_requested_repaint());
}
