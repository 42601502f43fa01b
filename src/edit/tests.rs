use super::*;
use crate::format::Document;
use crate::maze::{Maze, Square};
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
    desk.toolbox.ink = Square::Start;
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
