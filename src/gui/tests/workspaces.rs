//! The window's frame: its workspaces, its narrow layout and its toasts.

use super::*;
use crate::edit::Tool;
use crate::gui::command::{Prompt, Workspace};
use crate::gui::files::requests::{Leaving, PictureUse};
use crate::gui::settings::preferences::PictureRoutes;

#[test]
fn each_workspace_has_only_its_own_tools_and_takes_a_dropped_file() {
    let mut window = Window::with(ROOM);
    window.click("Program");
    window.says("Test a program");
    assert!(!window.has_text("Brush") && !window.has_text("Left button"));
    window.write("solver", "");
    window.drop_file("solver");
    window.says("Test it");

    window.click("Class");
    window.write("list.csv", "ID,Name\n1,Student A");
    window.drop_file("list.csv");
    window.click("The roster");
    window.drop_file("a.txt");
    window.says_all(&["Open homework…", "Do without list.csv", "Do without a.txt"]);
    window.ctrl(Key::Num1);
    window.write("main.py", "");
    window.drop_file("main.py");
    assert_eq!(window.app().workspace, Workspace::Program);
}

#[test]
fn the_maze_has_most_of_the_height_and_a_presentation_gives_it_more() {
    let mut window = Window::examples();
    window.resize(1366.0, 749.0);
    let height = |window: &Window| {
        15.0 * window.app().desk.canvas.view.scale * window.app().ctx.zoom_factor()
    };
    let usual = height(&window);
    window.keys(&[Key::F11]);
    assert!(usual >= 540.0 && height(&window) > usual, "{usual} {}", height(&window));
}

#[test]
fn a_narrow_window_has_the_maze_its_counts_and_play_and_every_dialog_fits() {
    let mut window = Window::examples();
    window.resize(390.0, 720.0);
    let sticks_out = |window: &Window| {
        let nodes = window.harness.root().children_recursive();
        let controls = nodes.filter(|node| {
            node.accesskit_node().label().is_some() && node.accesskit_node().has_bounds()
        });
        let outside =
            controls.filter(|node| node.rect().left() < 0.0 || node.rect().right() > 390.0);
        Vec::from_iter(outside.filter_map(|node| node.accesskit_node().label()))
    };
    assert!(window.app().desk.canvas.view.scale * 21.0 > 350.0);
    window.says_all(&["Left hand 217", "Right hand 65", "Shortest 41"]);
    for control in
        ["Play or pause", "List", "Draw", "Solve", "Answers", "Make", "Program", "Class", "Mazes"]
    {
        window.click(control);
        assert_eq!(sticks_out(&window), [""; 0], "{control}");
    }
    window.write("odd.txt", "XmXXX\nX   X\nXXXkX\n");
    let dialogs: [Command; 7] = [
        Prompt::Resize.into(),
        Prompt::ExportPicture.into(),
        Prompt::ExportPackage { solution: None }.into(),
        Prompt::SetHomework(None).into(),
        Prompt::Help.into(),
        FileCommand::Pick(Purpose::save_as(None)).into(),
        FileCommand::Leave(Leaving::Open(window.path("odd.txt"))).into(),
    ];
    for (number, dialog) in dialogs.into_iter().enumerate() {
        window.apply(dialog);
        window.pause();
        if window.has_text("The judge") {
            window.click_all(&["The judge", "Hydro"]);
        }
        assert_eq!(sticks_out(&window), [""; 0], "dialog {number}");
    }
}

#[test]
fn a_toast_goes_away_by_itself() {
    let mut window = Window::with(ROOM);
    window.apply(Command::notice("Done".into()));
    window.says("Done");
    window.harness.run_steps(110);
    assert!(!window.has_text("Done"));
}

#[test]
fn the_lock_tool_opens_its_panel_and_ends_with_it() {
    let mut window = Window::with(ROOM);
    window.press(Modifiers::SHIFT, Key::K);
    window.says("Drag over squares to add them to the drawing");
    window.ctrl(Key::Num1);
    assert_eq!(window.app().editing.toolbox.brush.tool, Tool::Brush);
}

#[test]
fn a_click_within_one_frame_moves_the_slider_and_opens_a_list_above_its_dialog() {
    let mut window = Window::with(ROOM);
    let click_at = |window: &mut Window, pos| {
        window.pause();
        let [press, release] = [true, false].map(|it| mouse(PointerButton::Primary, pos, it));
        window.send([Event::PointerMoved(pos), press, release]);
    };
    let centre = |window: &Window, label| {
        window.harness.get_all_by_label(label).last().unwrap().rect().center()
    };
    window.keys(&[Key::Home]);
    let slider = centre(&window, "Place on the route");
    click_at(&mut window, slider);
    assert_eq!(window.app().study.playback.index(), Some(4));

    window.ctrl(Key::P);
    for label in ["Routes to draw", "All three, as an answer key", "Export…"] {
        let place = centre(&window, label);
        click_at(&mut window, place);
    }
    assert_eq!(window.app().settings.preferences.picture.routes, PictureRoutes::All);
}

#[test]
fn a_first_maze_replaces_the_examples_and_later_ones_go_below_those_that_were_edited() {
    for (keys, mazes) in [(&[Key::N, Key::Enter][..], 1), (&[Key::T, Key::N, Key::Enter], 12)] {
        let mut window = Window::examples();
        window.keys(keys);
        assert_eq!((window.mazes().len(), window.editor().current()), (mazes, mazes - 1));
    }
}

#[test]
fn what_belongs_to_one_maze_or_one_playback_stays_with_it() {
    let mut window = Window::with_all(&[maze(ROOM), maze(RING)]);
    window.write("a.png", crate::picture::png_of_pixels([1, 1], &[0; 3]).unwrap());
    window.apply(FileCommand::LoadPicture(PictureUse::Tracing, window.path("a.png")));
    let is_traced = |window: &Window| window.editor().entry().tracing.is_some();
    assert!(is_traced(&window));
    window.keys(&[Key::PageDown, Key::O, Key::O, Key::O, Key::Period]);
    assert!(!is_traced(&window) && window.has_text("Stack"));
    window.ctrl(Key::Z);
    assert!(!is_traced(&window) && window.editor().current() == 0);
    window.keys(&[Key::Period]);
    window.ctrl(Key::N);
    assert!(!window.has_text("Stack"));

    window.type_in("Document title", "Week 3");
    window.keys(&[Key::Enter]);
    assert_eq!(window.editor().document().title, "Week 3");
}

#[test]
fn each_empty_state_offers_an_example() {
    let mut window = Window::examples();
    window.click_all(&["File", "Examples", "The problem's official sample"]);
    window.wait_for("Left hand 37");

    window.click_all(&["Program", "Try an example with one fault"]);
    window.wait_for("Test it");
    window.click_all(&["Class", "Try an example class of five"]);
    window.wait_for("Do without roster.csv");
    assert!(window.painted().iter().any(|text| text.contains("download.zip")));
    window.click_all(&["Set homework…", "Try an example roster"]);
    window.wait_for("5 students");
}
