//! The window, driven without a screen.

mod checking;
mod designing;
mod drawing;
mod exporting;
mod files;
mod homework;
mod importing;
mod languages;
mod making;
mod monkey;
mod reviewing;
mod studying;
mod suspects;
mod trust;
mod unasked;

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::app::App;
use crate::fixtures::maze;
use crate::language::Language;
use crate::maze::{Area, Pos};

const ROOM: &str = "####### S.....# #.....# #.....E #######";

struct Window {
    harness: Harness<'static, Option<App>>,
    folder: tempfile::TempDir,
    copied: Option<String>,
}

impl Window {
    fn start(file: Option<(&str, &[u8])>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = file.map(|(name, content)| {
            std::fs::write(folder.path().join(name), content).unwrap();
            folder.path().join(name)
        });
        Self::start_in(folder, path)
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
                app.insert(App::new(
                    ui.ctx(),
                    path.clone(),
                    data.clone(),
                    Some(Language::English),
                ))
                .files
                .has_native_dialogs = false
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
        Self::start(Some(("a.txt", crate::format::judge_text(&[maze(rows)]).as_bytes())))
    }

    fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap()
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
        self.send([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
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

    fn set_hint_seconds(&mut self, seconds: u64) {
        self.click("How long to try small edits, to find the faulty line");
        self.ctrl(Key::A);
        self.send([Event::Text(seconds.to_string())]);
        self.keys(&[Key::Enter]);
    }

    fn point(&self, (row, col): (usize, usize)) -> Pos2 {
        self.app().canvas.view.screen_from_area(Area::square(Pos::new(row, col))).center()
    }

    fn drag_with(&mut self, button: PointerButton, squares: &[(usize, usize)]) {
        let points: Vec<_> = squares.iter().map(|&square| self.point(square)).collect();
        let click = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let moves = points.iter().map(|&point| Event::PointerMoved(point));
        self.send(
            [click(points[0], true)]
                .into_iter()
                .chain(moves)
                .chain([click(points[points.len() - 1], false)]),
        );
    }

    fn drag(&mut self, squares: &[(usize, usize)]) {
        self.drag_with(PointerButton::Primary, squares);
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
    fn shows(&self, rows: &str) {
        assert_eq!(self.app().editing.editor.maze(), &maze(rows));
    }
}
