use proptest::prelude::*;

use super::resize::resized;
use super::*;
use crate::fixtures::{drafts, maze, seeded};
use crate::format::Document;
use crate::generate::Random;
use crate::maze::{Area, Maze, Spot, Square, Transform};

const ROOM: &str = "####### S.....# #.....# #.....E #######";

struct ToolRig {
    editor: Editor,
    toolbox: Toolbox,
}

impl ToolRig {
    fn new(maze: Maze) -> Self {
        let mut toolbox = Toolbox::default();
        toolbox.brush.locks_border = false;
        Self { editor: Editor::new(Document::from_iter([maze])), toolbox }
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
    let mut rig = ToolRig::new(maze(ROOM));
    rig.drag(&[(1, -3), (1, 2), (3, 4), (3, 9)]);
    rig.shows("####### S##...# #.##..# #..###E #######");
    rig.editor.undo();
    rig.shows(ROOM);
    assert!(!rig.editor.is_modified());
    rig.editor.redo();
    rig.shows("####### S##...# #.##..# #..###E #######");
}

#[test]
fn the_right_button_erases_anything() {
    let mut rig = ToolRig::new(maze(ROOM));
    rig.hold(true, &[(1, 0), (2, 0)]);
    rig.shows("####### ......# ......# #.....E #######");
}

#[test]
fn a_dragged_marker_closes_the_border_behind_it_and_harms_nothing_on_its_way() {
    let mut rig = ToolRig::new(maze(ROOM));
    rig.drag(&[(3, 6), (2, 6), (2, 3), (1, 0), (-5, 3)]);
    rig.shows("###E### S.....# #.....# #.....# #######");
    rig.toolbox.brush.ink = Square::Start;
    rig.drag(&[(4, 2)]);
    rig.shows("###E### #.....# #.....# #.....# ##S####");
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
    let mut editor = ToolRig::new(maze(ROOM)).editor;

    editor.type_name("a".into());
    editor.type_name("ab".into());
    editor.set_saved(Some(editor.state()));
    editor.type_name("abc".into());
    assert!(editor.is_modified());
    editor.undo();
    assert_eq!((editor.entry().name.as_str(), editor.is_modified()), ("ab", false));
    editor.undo();
    assert_eq!((editor.entry().name.as_str(), editor.can_undo()), ("", false));
}

#[test]
fn history_follows_the_size_of_the_edit() {
    let mut rig = ToolRig::new(Maze::room(4096, 4096));
    rig.drag(&[(100, 100), (100, 199)]);
    assert_eq!(rig.editor.history_bytes(), 2 * (8 + size_of::<Patch>()) + size_of::<Patch>());
}

#[test]
fn a_shape_shows_while_it_is_dragged_and_leaves_only_its_last_form() {
    for (tool, expected) in [
        (Tool::Line, "####### S.#...# #.##..# #..##.E #######"),
        (Tool::Rectangle, "####### S.###.# #.#.#.# #.###.E #######"),
        (Tool::FilledRectangle, "####### S.###.# #.###.# #.###.E #######"),
    ] {
        let mut rig = ToolRig::new(maze(ROOM));
        rig.toolbox.brush.tool = tool;
        rig.hold(false, &[(1, 2), (2, 5), (3, 4)]);
        rig.shows(expected);
        rig.toolbox.cancel(&mut rig.editor);
        rig.shows(ROOM);
        assert!(!rig.editor.can_undo());
    }
}

#[test]
fn a_fill_stops_at_walls_and_leaves_the_border_closed() {
    let mut rig = ToolRig::new(maze("####### S..#..# #.##.## #..#..E #######"));
    rig.toolbox.brush.tool = Tool::Fill;
    rig.drag(&[(1, 2)]);
    rig.shows("####### S###..# ####.## ####..E #######");
    rig.hold(true, &[(2, 2)]);
    rig.shows("####### S.....# #....## #.....E #######");
}

#[test]
fn mirrors_repeat_a_stroke_and_undo_where_the_images_overlap() {
    let mut rig = ToolRig::new(maze(ROOM));
    (rig.toolbox.brush.mirrors_across, rig.toolbox.brush.mirrors_down) = (true, true);
    rig.drag(&[(1, 2), (2, 2), (2, 4)]);
    rig.shows("####### S.#.#.# #.###.# #.#.#.E #######");
    rig.editor.undo();
    rig.shows(ROOM);
}

#[test]
fn a_selection_floats_so_that_a_second_move_restores_what_it_covered() {
    let mut rig = ToolRig::new(maze("####### S#....# #...#.# #.....E #######"));
    rig.toolbox.brush.tool = Tool::Select;
    rig.drag(&[(1, 1), (1, 2)]);
    rig.drag(&[(1, 1), (2, 3)]);
    rig.shows("####### S.....# #..#..# #.....E #######");
    rig.drag(&[(2, 3), (3, 2)]);
    rig.shows("####### S.....# #...#.# #.#...E #######");
}

#[test]
fn a_selection_can_be_turned_inverted_and_cleared() {
    let mut rig = ToolRig::new(maze("####### S.##..# #.....# #.....E #######"));
    let all = rig.editor.maze().area();
    let selection = Selection::new(Area { top: 1, left: 2, bottom: 2, right: 5 }, all).unwrap();
    let selection = selection.transformed(&mut rig.editor, Transform::RotateRight);
    rig.shows("####### S.#...# #.#...# #.....E #######");
    selection.transformed(&mut rig.editor, Transform::Invert);
    rig.shows("####### S.....# #.....# #.#...E #######");
    let lower = Selection::new(Area { top: 2, ..all }, all).unwrap();
    lower.clear(&mut rig.editor);
    rig.shows("####### S.....# #.....# #.....# #######");
}

/// Makes one edit of any kind.
fn edit_at_random(ToolRig { editor, toolbox }: &mut ToolRig, random: &mut Random) {
    use Tool::*;
    use Transform::*;
    let mazes = editor.document().mazes.len();
    let turns = [RotateRight, RotateLeft, FlipHorizontal, FlipVertical, ExchangeEnds, Invert];
    let transform = random.one_of(turns);
    let mut spot =
        || Spot { row: random.below(11) as isize - 2, col: random.below(11) as isize - 2 };
    let spots = [spot(), spot(), spot()];
    match random.below(14) {
        0 => editor.change(Patch::Transform { index: editor.current(), transform }),
        1 => {
            let anchor = Anchor { down: random.below(3), across: random.below(3) };
            let (width, height) = (random.between(3, 9), random.between(3, 9));
            editor.resize(width, height, anchor);
        }
        2 => editor.insert(vec![maze("S.E").into()]),
        3 => editor.remove_chosen(),
        4 => {
            let how = random.one_of([Choosing::Only, Choosing::Toggle, Choosing::Through]);
            editor.choose(random.below(mazes), how);
            editor.move_chosen(random.below(mazes + 1));
        }
        5 => editor.type_name(random.below(9).to_string()),
        6 => editor.replace(crate::solve::mended(editor.maze())),
        7 => editor.undo(),
        8 => {
            Selection::paste(editor, maze("#S .E"), spots[0], editor.maze().area())
                .transformed(editor, transform);
            editor.commit();
        }
        _ => {
            toolbox.forget_places();
            let strokes = [Brush, Eraser, Fill, Select, Lock];
            let shapes = [Line, Rectangle, FilledRectangle, Ellipse, FilledEllipse];
            toolbox.brush = super::Brush {
                size: random.between(1, 3),
                locks_border: random.percent(50),
                tool: random.one_of([strokes, shapes])[random.below(5)],
                ink: random.one_of([Square::Wall, Square::Floor, Square::Start, Square::Exit]),
                mirrors_across: random.percent(30),
                mirrors_down: random.percent(30),
            };
            for [at, to] in [[spots[0], spots[1]], [spots[1], spots[2]]] {
                let (erases, joins_last) = (random.percent(20), random.percent(20));
                toolbox.handle(editor, Pointer::Press { at, erases, joins_last });
                for pointer in [Pointer::Move(spots[2]), Pointer::Move(to), Pointer::Release] {
                    toolbox.handle(editor, pointer);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_edits_undo_to_the_start_and_redo_to_the_end(draft in drafts(), seed: u64, edits in 0..40) {
        let (mut rig, mut random) = (ToolRig::new(draft), Random::new(seed));
        let start = rig.editor.document().clone();
        (0..edits).for_each(|_| edit_at_random(&mut rig, &mut random));
        let (end, mut steps) = (rig.editor.document().clone(), 0);
        while rig.editor.can_undo() {
            rig.editor.undo();
            steps += 1;
        }
        prop_assert_eq!((rig.editor.document(), rig.editor.is_modified()), (&start, false));
        (0..steps).for_each(|_| rig.editor.redo());
        prop_assert_eq!(rig.editor.document(), &end);
    }
}

#[test]
fn a_change_to_most_squares_is_kept_in_no_more_room_than_the_grid() {
    let room = Maze::room(100, 100);
    let speckled =
        Maze::from_fn(100, 100, |pos| [Square::Wall, Square::Floor][(pos.row + pos.col) % 2]);
    let mut editor = Editor::new(Document::from_iter([room.clone()]));
    editor.replace(speckled.clone());
    assert_eq!((editor.maze(), editor.history_bytes()), (&speckled, 10_000 + size_of::<Patch>()));
    editor.undo();
    assert_eq!(editor.maze(), &room);
}

#[test]
fn the_oldest_steps_are_dropped_past_the_limit_and_the_rest_still_undo() {
    let sizes = [4096, 4095].map(|width| Maze::filled(width, 4096, Square::Floor));
    let mut editor = Editor::new(Document::from_iter([sizes[0].clone()]));
    for step in 1..=20 {
        editor.replace(sizes[step % 2].clone());
    }
    let mut steps = 0;
    while editor.can_undo() {
        editor.undo();
        steps += 1;
    }
    assert_eq!((steps, editor.maze().width(), editor.is_modified()), (12, 4096, true));
}

fn locked(maze: Maze) -> ToolRig {
    ToolRig { toolbox: Toolbox::default(), ..ToolRig::new(maze) }
}

#[test]
fn a_locked_border_takes_no_paint_and_catches_the_markers() {
    let mut rig = locked(maze(ROOM));
    rig.hold(true, &[(0, 3), (1, 0), (4, 3)]);
    rig.shows(ROOM);
    rig.drag(&[(1, 0), (1, 3)]);
    rig.shows("###S### #.....# #.....# #.....E #######");
    rig.drag(&[(3, 6), (9, -4)]);
    rig.shows("###S### #.....# #.....# #.....# #E#####");
}

#[test]
fn an_ellipse_is_closed_and_a_wide_brush_is_square() {
    let mut rig =
        locked(maze("######### S.......# #.......# #.......# #.......# #.......E #########"));
    rig.toolbox.brush.tool = Tool::Ellipse;
    rig.hold(false, &[(1, 1), (5, 7)]);
    rig.shows("######### S.#####.# ###...### ##.....## ###...### #.#####.E #########");
    assert_eq!(rig.toolbox.dragged_area(rig.editor.maze()), Some(rig.editor.maze().inside()));
    rig.toolbox.cancel(&mut rig.editor);
    rig.toolbox.brush = Brush { size: 3, ..Brush::default() };
    rig.drag(&[(3, 3), (3, 4)]);
    rig.shows("######### S.......# #.####..# #.####..# #.####..# #.......E #########");
}

#[test]
fn shift_keeps_strokes_and_lines_straight() {
    for tool in [Tool::Brush, Tool::Line] {
        let mut rig = locked(maze(ROOM));
        rig.toolbox.brush.tool = tool;
        rig.hold(false, &[(2, 1)]);
        for (row, col) in [(2, 2), (1, 3), (3, 5)] {
            rig.toolbox.handle(&mut rig.editor, Pointer::MoveStraight(Spot { row, col }));
        }
        rig.shows("####### S.....# ####### #.....E #######");
    }
}

#[test]
fn a_selection_masks_paint_and_the_arrow_keys_nudge_it() {
    let mut rig = locked(maze(ROOM));
    rig.toolbox.brush.tool = Tool::Select;
    rig.drag(&[(0, 2), (2, 3)]);
    rig.toolbox.brush.tool = Tool::Brush;
    rig.drag(&[(2, 1), (2, 5)]);
    rig.shows("####### S.....# #.##..# #.....E #######");
    rig.toolbox.move_cursor(&mut rig.editor, crate::maze::Direction::East, false);
    rig.toolbox.move_cursor(&mut rig.editor, crate::maze::Direction::North, false);
    rig.shows("####### S..##.# #.....# #.....E #######");
}

#[test]
fn several_mazes_move_sort_and_go_as_one_step_each() {
    let mut editor =
        Editor::new([7, 4, 8, 5, 6].map(|width| Maze::room(width, 3)).into_iter().collect());
    let widths = |editor: &Editor| editor.document().grids().map(Maze::width).collect::<Vec<_>>();
    editor.choose(2, Choosing::Toggle);
    editor.choose(3, Choosing::Through);
    editor.move_chosen(5);
    assert_eq!((widths(&editor), editor.chosen()), (vec![4, 6, 7, 8, 5], vec![2, 3, 4]));
    for expected in [[4, 5, 6, 7, 8], [8, 7, 6, 5, 4]] {
        editor.arrange(sorted_order(
            editor.document(),
            SortKey::Count(crate::solve::RouteKind::Shortest),
        ));
        assert_eq!(widths(&editor), expected);
    }
    assert_eq!(widths(&Editor::new(editor.copy_of(Scope::Chosen))), [8, 7, 5]);
    editor.remove_chosen();
    assert_eq!(widths(&editor), [6, 4]);
    (0..4).for_each(|_| editor.undo());
    assert_eq!((widths(&editor), editor.can_undo()), (vec![7, 4, 8, 5, 6], false));
}

#[test]
fn locks_are_undone_and_go_with_their_squares() {
    let mut rig = ToolRig::new(maze(ROOM));
    let locked = |rig: &ToolRig| rig.editor.entry().drawing.runs().to_vec();
    rig.toolbox.brush.tool = Tool::Lock;
    rig.drag(&[(1, 1), (3, 5), (2, 3)]);
    rig.drag(&[(1, 2), (1, 2)]);
    let drawn = [(1, 1, 1), (1, 3, 3), (2, 1, 3)];
    assert_eq!((locked(&rig), rig.editor.is_modified()), (drawn.into(), true));

    rig.editor.change(Patch::Transform { index: 0, transform: Transform::RotateRight });
    assert_eq!(locked(&rig), [(1, 2, 3), (2, 2, 2), (3, 2, 3)]);
    rig.editor.resize(6, 3, Anchor { down: 0, across: 2 });
    assert_eq!(locked(&rig), [(1, 3, 4), (2, 3, 3)]);
    rig.editor.replace(Maze::room(9, 9));
    assert_eq!(locked(&rig), []);
    (0..3).for_each(|_| rig.editor.undo());
    assert_eq!(locked(&rig), drawn);
    (0..2).for_each(|_| rig.editor.undo());
    assert_eq!((locked(&rig), rig.editor.is_modified()), (vec![], false));
}

#[test]
fn strokes_join_the_drawing_and_a_moved_selection_takes_its_part_along() {
    let mut rig = ToolRig::new(maze(ROOM));
    let drawn = |rig: &ToolRig| rig.editor.entry().drawing.runs().to_vec();
    rig.drag(&[(1, 2), (1, 4)]);
    rig.toolbox.brush.tool = Tool::Eraser;
    rig.drag(&[(1, 4)]);
    assert_eq!(drawn(&rig), [(1, 2, 3)]);
    rig.toolbox.brush.tool = Tool::Select;
    rig.drag(&[(1, 3), (1, 4)]);
    rig.drag(&[(1, 3), (2, 3), (3, 3)]);
    assert_eq!(drawn(&rig), [(1, 2, 2), (3, 3, 3)]);
    (0..2).for_each(|_| rig.editor.undo());
    assert_eq!(drawn(&rig), [(1, 2, 4)]);
    rig.editor.undo();
    assert_eq!(drawn(&rig), []);
}
