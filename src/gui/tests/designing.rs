//! A designer's and a lecturer's jobs, from start to finish.

use super::*;
use crate::gui::files::requests::PictureUse;
use crate::language::message;
use crate::maze::{Maze, Square};
use crate::solve::Solver;

fn rooms(widths: &[usize]) -> Window {
    let mazes: Vec<_> = widths.iter().map(|&width| Maze::room(width, 5)).collect();
    Window::with_all(&mazes)
}

/// Waits for the preview that a button needs.
fn click_when_ready(window: &mut Window, label: &str) {
    window.wait_until(|window| {
        window.harness.query_all_by_label(label).any(|node| !node.accesskit_node().is_disabled())
    });
    window.click(label);
}

#[test]
fn tuning_changes_nothing_until_a_proposal_is_accepted() {
    let mut window = Window::with(ROOM);
    window.ctrl(Key::Num4);
    window.enter_in("Wanted: Left hand", "12");
    window.says("every count is odd");
    window.enter_in("Wanted: Left hand", "11");
    window.click("Lock squares");
    window.drag(&[(1, 1), (3, 3)]);
    window.click("Find the fewest changes");
    window.wait_for("No fewer will do");
    window.says("Change 1 square for 11 9 9");
    window.click("Another");
    window.wait_until(|window| !window.has_text("Searching") && !window.has_text("Looking"));
    window.click("Discard");
    window.shows(ROOM);
    window.click("Find the fewest changes");
    window.wait_for("No fewer will do");
    window.click("Accept");
    // The search starts from a fresh seed, and either square will do.
    let best =
        ["####### S...#.# #.....# #.....E #######", "####### S.....# #....## #.....E #######"];
    assert!(best.map(maze).contains(&window.maze()), "{:?}", window.maze());
}

#[test]
fn a_word_and_a_logo_each_become_a_maze() {
    let mut window = Window::with(ROOM);
    window.ctrl(Key::Num3);
    window.click("Word");
    let add = |window: &mut Window| {
        let mazes = window.mazes().len();
        click_when_ready(window, "Add");
        window.wait_until(|window| window.mazes().len() > mazes);
        assert_eq!(Solver::new().examine(&window.maze()).violations, []);
    };
    add(&mut window);
    assert_eq!(window.editor().entry().name, "MAZE");
    let is_dark = |at: usize| (100..300).contains(&(at / 400)) && (100..300).contains(&(at % 400));
    let pixels: Vec<u8> =
        (0..400 * 400).flat_map(|at| [if is_dark(at) { 0 } else { 255 }; 3]).collect();
    window.write("box.png", crate::picture::png_of_pixels([400, 400], &pixels).unwrap());
    window.apply(FileCommand::LoadPicture(PictureUse::Logo, window.path("box.png")));
    add(&mut window);
    let (made, middle) = (window.maze(), Area { top: 9, left: 9, bottom: 30, right: 30 });
    assert!(middle.positions().all(|pos| made.get(pos) == Square::Wall), "{made:?}");
}

#[test]
fn a_click_inside_an_outline_fills_it_and_reroll_keeps_the_drawing() {
    let mut window = Window::room();
    window.keys(&[Key::R]);
    window.drag(&[(2, 2), (12, 10)]);
    let drawing = window.editor().entry().drawing.clone();
    window.click("Grow corridors in a region");
    window.drag(&[(7, 6)]);
    click_when_ready(&mut window, "Apply");
    let first = window.maze();
    assert_eq!(Solver::new().examine(&first).violations, []);
    let floor = |left| {
        Area { top: 3, left, bottom: 12, right: left + 7 }
            .positions()
            .filter(|&pos| first.is_open(pos))
            .count()
    };
    assert!(floor(3) == 39 && floor(12) <= 7, "{first:?}");
    assert_eq!(drawing.positions().filter(|&pos| first.is_open(pos)).count(), 2, "{first:?}");

    window.click("Reroll");
    click_when_ready(&mut window, "Apply");
    let changed: Vec<_> = first.differences(&window.maze()).collect();
    assert!(!changed.is_empty() && changed.iter().all(|&pos| !drawing.contains(pos)));
    window.click("Plain");
    assert!(!window.has_text("Replace") && window.editor().entry().drawing == drawing);
}

#[test]
fn a_sketched_route_becomes_the_answer() {
    let mut window = Window::room();
    window.click_all(&["Make", "Route"]);
    window.drag(&[(1, 1), (1, 18), (6, 18), (6, 2), (13, 2), (13, 19)]);
    click_when_ready(&mut window, "Apply");
    assert_eq!(Solver::new().counts(&window.maze()).shortest, Some(17 + 5 + 16 + 7 + 17 + 3));
}

#[test]
fn a_book_takes_the_authors_words_and_has_a_name_of_its_own() {
    let mut window = rooms(&[5, 6]);
    window.ctrl(Key::P);
    window.click("PDF book, with a cover and solutions");
    window.type_in("Author", "Author A");
    window.click("Export…");
    assert!(
        window.labels().iter().any(|label| label.ends_with("a-book.pdf")),
        "{:?}",
        window.labels()
    );
    assert_eq!(window.editor().document().book.author, "Author A");
}

#[test]
fn shortest_plays_the_search_with_its_queue_in_a_presentation_too() {
    let mut window = Window::with(ROOM);
    window.keys(&[Key::O, Key::O, Key::Period, Key::Period, Key::Period]);
    window.says("2 waiting, 2 taken");
    window.says("New neighbours: 2, with the count 3");
    window.keys(&[Key::F11, Key::O]);
    window.says("Stack");
    assert!(!window.has_text("Brush size"));
    window.keys(&[Key::Escape, Key::Escape]);
    window.says("Brush size");
}

#[test]
fn a_notice_does_not_move_the_maze() {
    let mut window = Window::with(ROOM);
    let before = window.point((2, 2));
    window.apply(Command::notice(message!("picture-copied")));
    window.says("clipboard");
    assert_eq!(window.point((2, 2)), before);
}

#[test]
fn selected_mazes_are_copied_and_exported_together() {
    let mut window = rooms(&[5, 6, 7]);
    window.apply(Edit::SelectMaze(2, crate::edit::Choosing::Toggle));
    let expected = judge_text(&[Maze::room(5, 5), Maze::room(7, 5)]);
    window.send([Event::Copy]);
    assert_eq!(window.copied.as_ref(), Some(&expected));
    window.export_for("Plain judge input, with its answers");
    window.pick("Export…", "two.in");
    assert_eq!(window.read("two.in"), expected);
}

#[test]
fn the_window_comes_back_with_its_file_its_panels_and_its_picture_choice() {
    let mut window = rooms(&[9]);
    window.keys(&[Key::F6]);
    window.ctrl(Key::P);
    window.click("GIF of a playback, for slides");
    window.pick("Export…", "walk.gif");
    assert!(std::fs::read(window.path("walk.gif")).unwrap().starts_with(b"GIF89a"));
    let mut window = window.restart();
    assert_eq!(window.app().title(), "a.txt - cornmaze");
    assert!(!window.has_text("Document title"));
    window.ctrl(Key::P);
    window.says("What to play");
}

#[test]
fn edits_of_a_huge_maze_are_made_in_the_background_in_their_order() {
    let mut window = Window::with_all(&[Maze::room(1100, 1000)]);
    let app = window.app_mut();
    for edit in [Edit::Transform(crate::maze::Transform::RotateRight), Edit::Undo, Edit::Redo] {
        app.apply(edit.into());
    }
    assert!(app.editing.is_working() && !app.editing.editor.is_modified());
    window.wait_until(|window| !window.app().editing.is_working());
    assert_eq!((window.maze().width(), window.editor().can_redo()), (1000, false));
}

#[test]
fn each_add_puts_another_maze_in_the_document() {
    let mut window = Window::room();
    window.click("Make");
    for (mazes, buttons) in
        [(2, &["Add"][..]), (3, &["Add"]), (4, &["Reroll", "Add"]), (5, &["Replace", "Add"])]
    {
        window.click_all(buttons);
        window.wait_until(|window| window.mazes().len() == mazes);
        let [.., before, added] = window.mazes() else { unreachable!() };
        assert!(before.maze != added.maze && added.name.starts_with("Backtracker, seed "));
    }
}

#[test]
fn a_stopped_search_lands_as_one_undo_step_inside_the_selection() {
    let (mut window, room) = (Window::with_all(&[Maze::room(15, 11)]), Maze::room(15, 11));
    window.click("Make");
    window.keys(&[Key::M]);
    window.drag(&[(1, 3), (9, 8)]);
    window.click_all(&["Longest", "Start from", "The selection only", "Search"]);
    window.wait_until(|window| window.has_text("Score from 23 to") && !window.has_text("to 23"));
    if window.has_text("Searching") {
        window.click("Stop");
    }
    window.wait_until(|window| window.editor().is_modified());
    let made = window.editor().maze();
    let mut outside = room.area().positions().filter(|pos| !(3..=8).contains(&pos.col));
    assert!(outside.all(|pos| made.get(pos) == room.get(pos)));
    window.ctrl(Key::Z);
    assert_eq!((window.editor().maze(), window.editor().can_undo()), (&room, false));
}
