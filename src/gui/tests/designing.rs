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
        window.wait_until(|window| window.has_text("Replace") && !window.has_text("Generating"));
        window.click("Add");
        assert_eq!(Solver::new().examine(&window.maze()).violations, []);
    };
    add(&mut window);
    assert_eq!(window.editor().entry().name, "MAZE");
    let is_dark = |at: usize| (100..300).contains(&(at / 400)) && (100..300).contains(&(at % 400));
    let pixels: Vec<u8> =
        (0..400 * 400).flat_map(|at| [if is_dark(at) { 0 } else { 255 }; 3]).collect();
    window.write("box.png", crate::picture::png_of_pixels([400, 400], &pixels, &[]).unwrap());
    window.apply(FileCommand::LoadPicture(PictureUse::Logo, window.path("box.png")));
    add(&mut window);
    let (made, middle) = (window.maze(), Area { top: 9, left: 9, bottom: 32, right: 32 });
    assert!(middle.positions().all(|pos| made.get(pos) == Square::Wall), "{made:?}");
}

#[test]
fn reroll_after_apply_grows_another_maze_around_the_same_drawing() {
    let mut window = Window::room();
    window.drag(&[(7, 6), (7, 14)]);
    let drawn = window.maze();
    window.click_all(&["Make", "What to fill", "Around my drawing", "Apply"]);
    let first = window.maze();
    window.click_all(&["Reroll", "Apply"]);
    let second = window.maze();
    assert!(first != drawn && first.differences(&second).count() > 10);
    let is_kept = |made: &Maze| (6..=14).all(|col| made.get(Pos::new(7, col)) == Square::Wall);
    assert!(is_kept(&first) && is_kept(&second));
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
    window.click_all(&["Design", "Start from", "The selection only", "Search"]);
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
