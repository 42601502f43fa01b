use super::*;

const FORK: &str = "##S### #...## #.##.# #E####";

/// The words and numbers painted on the canvas.
fn painted(window: &Window) -> Vec<String> {
    let canvas = window.app().canvas.view.canvas;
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
