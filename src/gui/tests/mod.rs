//! The window, driven without a screen.

mod checking;
mod designing;
mod drawing;
mod files;
mod homework;
mod looking;
mod monkey;
mod reviewing;
mod unasked;
mod workspaces;

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::app::App;
use super::command::{Command, Edit, FileCommand};
use super::files::requests::Purpose;
use crate::edit::Editor;
use crate::fixtures::maze;
use crate::format::{Entry, judge_text};
use crate::language::Language;
use crate::maze::{Area, Maze, Pos};

const ROOM: &str = "####### S.....# #.....# #.....E #######";

const RING: &str = "#S#### #....# #.##.# #....# #.#### #..### #E####";
const EDITED: &str = "1\n5 4\n#S###\n#..##\n#...#\n#E###\n";

fn key_events(modifiers: Modifiers, key: Key) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    })
}

fn mouse(button: PointerButton, pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

struct Window {
    harness: Harness<'static, Option<App>>,
    folder: tempfile::TempDir,
    copied: Option<String>,
}

impl Window {
    fn examples() -> Self {
        Self::start_in(tempfile::tempdir().unwrap(), None)
    }

    fn open(name: &str, content: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        std::fs::write(&path, content).unwrap();
        Self::start_in(folder, Some(path))
    }

    fn start_in(folder: tempfile::TempDir, path: Option<PathBuf>) -> Self {
        let data = folder.path().join("data");
        let builder = Harness::builder().with_size([1024.0, 640.0]).with_step_dt(0.05);
        // The harness's own eframe support would make every test of the core build the window.
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| match app {
            Some(app) => {
                app.tick();
                app.show(ui);
            }
            None => {
                let new = App::new(ui.ctx(), path.clone(), data.clone(), Some(Language::English));
                app.insert(new).files.lacks_dialogs = true;
            }
        };
        let harness = builder.build_ui_state(frame, None);
        let mut window = Self { harness, folder, copied: None };
        window.settle();
        window
    }

    /// Ends without a word, as a crash does, and starts again.
    fn restart(self) -> Self {
        drop(self.harness);
        Self::start_in(self.folder, None)
    }

    /// Opens `a.txt`, which holds one maze.
    fn with(rows: &str) -> Self {
        Self::with_all(&[maze(rows)])
    }

    fn with_all(mazes: &[Maze]) -> Self {
        Self::open("a.txt", judge_text(mazes))
    }

    fn room() -> Self {
        Self::with_all(&[Maze::room(21, 15)])
    }

    /// Starts on a document whose one maze has been changed to [`EDITED`].
    fn edited() -> Self {
        let mut window = Self::with("#S### #...# #...# #E###");
        window.drag(&[(1, 3)]);
        window
    }

    fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap()
    }

    fn app_mut(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    fn apply(&mut self, command: impl Into<Command>) {
        self.app_mut().apply(command.into());
        self.settle();
    }

    fn editor(&self) -> &Editor {
        &self.app().editing.editor
    }

    fn maze(&self) -> Maze {
        self.editor().maze().clone()
    }

    fn mazes(&self) -> &[Entry] {
        &self.editor().document().mazes
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn step(&mut self) {
        self.harness.step();
        for command in &self.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.copied = Some(text.clone());
            }
        }
    }

    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let start = std::time::Instant::now();
        while start.elapsed() < Duration::from_secs(150) {
            self.step();
            if is_done(self) {
                return self.harness.run_steps(3);
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        panic!("the window never got there: {:?}", self.labels());
    }

    fn wait_for(&mut self, text: &str) {
        self.wait_until(|window| window.has_text(text));
    }

    fn settle(&mut self) {
        self.wait_until(|window| {
            window.app().files.waiting_for().is_none() && !window.app().files.is_writing()
        });
    }

    /// All of `events` arrive in one frame.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.settle();
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.send(key_events(modifiers, key));
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.press(Modifiers::NONE, key));
    }

    fn ctrl(&mut self, key: Key) {
        self.press(Modifiers::COMMAND, key);
    }

    /// Waits too long for the next click to make a double-click.
    fn pause(&mut self) {
        self.harness.run_steps(11);
    }

    fn click(&mut self, label: &str) {
        self.pause();
        self.harness.get_all_by_label(label).last().unwrap().click();
        self.settle();
    }

    fn click_all(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }

    fn type_text(&mut self, text: &str) {
        self.send([Event::Text(text.into())]);
    }

    /// Types over what a field holds.
    fn type_in(&mut self, field: &str, text: &str) {
        self.click(field);
        self.ctrl(Key::A);
        self.type_text(text);
    }

    fn enter_in(&mut self, field: &str, text: &str) {
        self.type_in(field, text);
        self.keys(&[Key::Enter]);
    }

    /// Clicks a button that asks for a file, and gives it one in the test's folder.
    fn pick(&mut self, button: &str, name: &str) {
        self.click(button);
        self.choose_path(&self.path(name));
    }

    fn choose(&mut self, purpose: Purpose, name: &str) {
        self.apply(FileCommand::Pick(purpose));
        self.choose_path(&self.path(name));
    }

    fn save_as(&mut self, name: &str) {
        self.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
        self.choose_path(&self.path(name));
    }

    /// Types answers and has them marked.
    fn answer(&mut self, text: &str) {
        self.ctrl(Key::Num2);
        self.type_in("Your answers", text);
        self.click("Mark");
    }

    /// Opens the Export dialog.
    fn export_for(&mut self, judge: &str) {
        self.ctrl(Key::E);
        self.click("The judge");
        self.click(judge);
    }

    fn choose_path(&mut self, path: &Path) {
        self.send([Event::Text(path.display().to_string())]);
        self.keys(&[Key::Enter]);
    }

    fn point(&self, (row, col): (usize, usize)) -> Pos2 {
        self.app().desk.canvas.view.screen_from_area(Area::square(Pos::new(row, col))).center()
    }

    fn drag_with(&mut self, button: PointerButton, squares: &[(usize, usize)]) {
        let points: Vec<_> = squares.iter().map(|&square| self.point(square)).collect();
        let moves = points.iter().map(|&point| Event::PointerMoved(point));
        let (press, release) =
            (mouse(button, points[0], true), mouse(button, points[points.len() - 1], false));
        self.send([press].into_iter().chain(moves).chain([release]));
    }

    fn drag(&mut self, squares: &[(usize, usize)]) {
        self.drag_with(PointerButton::Primary, squares);
    }

    fn resize(&mut self, width: f32, height: f32) {
        self.harness.set_size(egui::vec2(width, height));
        self.pause();
    }

    fn drop_file(&mut self, name: &str) {
        #[derive(Debug)]
        struct Dropped(PathBuf);
        impl egui::DroppedFile for Dropped {
            fn path(&self) -> &Path {
                &self.0
            }
            fn bytes(&self) -> Result<Vec<u8>, String> {
                std::fs::read(&self.0).map_err(|error| error.to_string())
            }
        }
        let dropped = std::sync::Arc::new(Dropped(self.path(name)));
        self.harness.input_mut().dropped_files.push(dropped);
        self.settle();
    }

    /// Everything that is written on the screen, also what a screen reader is not told of.
    fn painted(&self) -> Vec<String> {
        fn texts(shape: &egui::Shape) -> Vec<String> {
            match shape {
                egui::Shape::Text(text) => vec![text.galley.text().into()],
                egui::Shape::Vec(shapes) => shapes.iter().flat_map(texts).collect(),
                _ => Vec::new(),
            }
        }
        self.harness.output().shapes.iter().flat_map(|clipped| texts(&clipped.shape)).collect()
    }

    fn labels(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        nodes.filter_map(|node| node.label().or(node.value())).collect()
    }

    fn has_text(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    fn says(&self, text: &str) {
        assert!(self.has_text(text), "nothing says {text:?} in {:?}", self.labels());
    }

    #[track_caller]
    fn says_all(&self, texts: &[&str]) {
        texts.iter().for_each(|text| self.says(text));
    }

    #[track_caller]
    fn shows(&self, rows: &str) {
        assert_eq!(self.app().editing.editor.maze(), &maze(rows));
    }
}
