use super::*;
use crate::format::Document;
use crate::maze::{Area, Maze, Spot, Square, Transform};
use crate::testing::maze;

const ROOM: &str = "####### S.....# #.....# #.....E #######";

struct Desk {
    editor: Editor,
    toolbox: Toolbox,
}

impl Desk {
    fn new(maze: Maze) -> Self {
        Self { editor: Editor::new(Document::from_iter([maze])), toolbox: Toolbox::default() }
    }

    fn hold(&mut self, erases: bool, spots: &[(isize, isize)]) {
        let mut spots = spots.iter().map(|&(row, col)| Spot { row, col });
        let press = Pointer::Press { at: spots.next().unwrap(), erases, joins_last: false };
        for pointer in [press].into_iter().chain(spots.map(Pointer::Move)) {
            self.toolbox.handle(&mut self.editor, pointer);
        }
    }

    fn drag(&mut self, spots: &[(isize, isize)]) {
        self.hold(false, spots);
        self.toolbox.handle(&mut self.editor, Pointer::Release);
    }

    #[track_caller]
    fn shows(&self, rows: &str) {
        assert_eq!(self.editor.maze(), &maze(rows));
    }
}

#[test]
fn a_fast_stroke_skips_no_square_spares_the_markers_and_is_one_step() {
    let mut desk = Desk::new(maze(ROOM));
    desk.drag(&[(1, -3), (1, 2), (3, 4), (3, 9)]);
    desk.shows("####### S##...# #.##..# #..###E #######");
    desk.editor.undo();
    desk.shows(ROOM);
    assert!(!desk.editor.is_modified());
    desk.editor.redo();
    desk.shows("####### S##...# #.##..# #..###E #######");
}

#[test]
fn the_right_button_erases_anything() {
    let mut desk = Desk::new(maze(ROOM));
    desk.hold(true, &[(1, 0), (2, 0)]);
    desk.shows("####### ......# ......# #.....E #######");
}

#[test]
fn a_dragged_marker_closes_the_border_behind_it_and_harms_nothing_on_its_way() {
    let mut desk = Desk::new(maze(ROOM));
    desk.drag(&[(3, 6), (2, 6), (2, 3), (1, 0), (-5, 3)]);
    desk.shows("###E### S.....# #.....# #.....# #######");
    desk.toolbox.brush.ink = Square::Start;
    desk.drag(&[(4, 2)]);
    desk.shows("###E### #.....# #.....# #.....# ##S####");
}

#[test]
fn resizing_keeps_the_border_closed_and_the_markers_on_their_sides() {
    let old = maze("#S### #.#.# #...E #####");
    let at = |down, across| Anchor { down, across };
    assert_eq!(resized(&old, 6, 5, at(0, 0)), maze("#S#### #.#..# #....E #....# ######"));
    assert_eq!(resized(&old, 6, 5, at(2, 2)), maze("##S### #....# #..#.# #....E ######"));
    assert_eq!(resized(&old, 3, 3, at(2, 2)), maze("#S# #.E ###"));
    assert_eq!(resized(&maze("#S#E# #...# #####"), 3, 3, at(0, 0)), maze("#S# E.# ###"));
}

#[test]
fn typing_a_name_is_one_step_and_a_save_in_between_is_not_forgotten() {
    let mut editor = Desk::new(maze(ROOM)).editor;
    let words = |name: &str| Patch::Words { index: 0, name: name.into(), notes: String::new() };
    editor.type_text("rename", words("a"));
    editor.type_text("rename", words("ab"));
    editor.set_saved(Some(editor.state()));
    editor.type_text("rename", words("abc"));
    assert!(editor.is_modified());
    editor.undo();
    assert_eq!((editor.entry().name.as_str(), editor.is_modified()), ("ab", false));
    editor.undo();
    assert_eq!((editor.entry().name.as_str(), editor.undo_label()), ("", None));
}

#[test]
fn history_follows_the_size_of_the_edit() {
    let mut desk = Desk::new(Maze::room(4096, 4096));
    desk.drag(&[(100, 100), (100, 199)]);
    assert_eq!(desk.editor.history_bytes(), 800);
}

#[test]
fn a_shape_shows_while_it_is_dragged_and_leaves_only_its_last_form() {
    for (tool, expected) in [
        (Tool::Line, "####### S.#...# #.##..# #..##.E #######"),
        (Tool::Rectangle, "####### S.###.# #.#.#.# #.###.E #######"),
        (Tool::FilledRectangle, "####### S.###.# #.###.# #.###.E #######"),
    ] {
        let mut desk = Desk::new(maze(ROOM));
        desk.toolbox.brush.tool = tool;
        desk.hold(false, &[(1, 2), (2, 5), (3, 4)]);
        desk.shows(expected);
        desk.toolbox.cancel(&mut desk.editor);
        desk.shows(ROOM);
        assert_eq!(desk.editor.undo_label(), None);
    }
}

#[test]
fn a_fill_stops_at_walls_and_leaves_the_border_closed() {
    let mut desk = Desk::new(maze("####### S..#..# #.##.## #..#..E #######"));
    desk.toolbox.brush.tool = Tool::Fill;
    desk.drag(&[(1, 2)]);
    desk.shows("####### S###..# ####.## ####..E #######");
    desk.hold(true, &[(2, 2)]);
    desk.shows("####### S.....# #....## #.....E #######");
}

#[test]
fn mirrors_repeat_a_stroke_and_undo_where_the_images_overlap() {
    let mut desk = Desk::new(maze(ROOM));
    (desk.toolbox.brush.mirrors_across, desk.toolbox.brush.mirrors_down) = (true, true);
    desk.drag(&[(1, 2), (2, 2), (2, 4)]);
    desk.shows("####### S.#.#.# #.###.# #.#.#.E #######");
    desk.editor.undo();
    desk.shows(ROOM);
}

#[test]
fn a_selection_floats_so_that_a_second_move_restores_what_it_covered() {
    let mut desk = Desk::new(maze("####### S#....# #...#.# #.....E #######"));
    desk.toolbox.brush.tool = Tool::Select;
    desk.drag(&[(1, 1), (1, 2)]);
    desk.drag(&[(1, 1), (2, 3)]);
    desk.shows("####### S.....# #..#..# #.....E #######");
    desk.drag(&[(2, 3), (3, 2)]);
    desk.shows("####### S.....# #...#.# #.#...E #######");
}

#[test]
fn a_selection_can_be_turned_inverted_and_cleared() {
    let mut desk = Desk::new(maze("####### S.##..# #.....# #.....E #######"));
    let selection = Selection::new(Area { top: 1, left: 2, bottom: 2, right: 5 });
    let selection = selection.transformed(&mut desk.editor, Transform::RotateRight);
    desk.shows("####### S.#...# #.#...# #.....E #######");
    selection.transformed(&mut desk.editor, Transform::Invert);
    desk.shows("####### S.....# #.....# #.#...E #######");
    Selection::new(Area { top: 2, left: 0, bottom: 5, right: 7 }).clear(&mut desk.editor);
    desk.shows("####### S.....# #.....# #.....# #######");
}
