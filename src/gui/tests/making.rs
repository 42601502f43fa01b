use super::*;
use crate::format::judge_text;
use crate::maze::Maze;

fn making() -> Window {
    let mut window = Window::start(Some(("a.txt", judge_text(&[Maze::room(15, 11)]).as_bytes())));
    window.click("Make");
    window
}

#[test]
fn reroll_gives_another_maze_and_add_puts_it_in_the_document() {
    let mut window = making();
    for mazes in [2, 3] {
        window.click("Reroll");
        window.click("Add");
        window.wait_until(|window| window.app().editing.editor.document().mazes.len() == mazes);
    }
    let mazes = &window.app().editing.editor.document().mazes;
    assert!(mazes[1].maze != mazes[2].maze && mazes[2].name.starts_with("Backtracker, seed "));
}

#[test]
fn generating_around_a_drawing_keeps_it() {
    let mut window = making();
    window.drag(&[(5, 5), (5, 9)]);
    let drawn = window.app().editing.editor.maze().clone();
    ["What to fill", "Around my drawing", "Apply"].iter().for_each(|label| window.click(label));
    let (made, around) =
        (window.app().editing.editor.maze(), Area { top: 5, left: 5, bottom: 6, right: 10 });
    assert!(made != &drawn && around.positions().all(|pos| made.get(pos) == drawn.get(pos)));
}

#[test]
fn a_stopped_search_lands_as_one_undo_step_inside_the_selection() {
    let (mut window, room) = (making(), Maze::room(15, 11));
    window.keys(&[Key::M]);
    window.drag(&[(1, 3), (9, 8)]);
    ["Design", "Start from", "The selection only", "Search"]
        .iter()
        .for_each(|label| window.click(label));
    window.wait_until(|window| window.has_text("Score from 23 to") && !window.has_text("to 23"));
    if window.has_text("Searching") {
        window.click("Stop");
    }
    window.wait_until(|window| window.app().editing.editor.is_modified());
    let made = window.app().editing.editor.maze();
    assert!(
        room.area()
            .positions()
            .all(|pos| (3..=8).contains(&pos.col) || made.get(pos) == room.get(pos))
    );
    window.ctrl(Key::Z);
    assert_eq!(
        (window.app().editing.editor.maze(), window.app().editing.editor.can_undo()),
        (&room, false)
    );
}
