//! Frames without a screen, for the benchmarks.

use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Event, Modifiers, PointerButton, RawInput, Rect, vec2};

use super::app::App;
use super::command::WorkCommand;
use super::files::requests::ClassFile;
use super::settings::preferences::Arrangement;
use crate::maze::{Area, Pos};

/// A window of the usual size with one file open.
pub struct Bench(App);

impl Bench {
    /// Returns once the routes are showing. `scale` is a square's width in points; `None` fits the maze.
    pub fn open(file: &Path, folder: &Path, scale: Option<f32>) -> Self {
        let mut bench =
            Self(App::new(&egui::Context::default(), Some(file.into()), folder.into(), None));
        while bench.0.files.waiting_for().is_some() || bench.0.editing.fresh_analysis().is_none() {
            bench.frame(Vec::new());
        }
        bench.frame(Vec::new());
        if let Some(scale) = scale {
            let view = &mut bench.0.desk.canvas.view;
            view.zoom_by(scale / view.scale, None);
        }
        bench.frame(Vec::new());
        bench
    }

    /// Times opening the homework in `week`, until the frame that shows its table.
    pub fn open_homework(week: &Path, folder: &Path) -> Duration {
        let mut bench = Self(App::new(&egui::Context::default(), None, folder.into(), None));
        bench.frame(Vec::new());
        bench.0.settings.preferences.homework.clear();
        let _ = std::fs::remove_dir_all(folder);
        let started = Instant::now();
        bench.0.apply(WorkCommand::Class(ClassFile::Homework, week.into()).into());
        // A homework becomes a recent one in the frame that first shows it.
        while bench.0.settings.preferences.homework.is_empty() {
            bench.frame(Vec::new());
            std::thread::sleep(Duration::from_millis(1));
        }
        started.elapsed()
    }

    /// The width of a square on the screen, in points.
    pub fn scale(&self) -> f32 {
        self.0.desk.canvas.view.scale
    }

    /// Times one frame, up to the triangles that go to the graphics card.
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let (ctx, started) = (self.0.ctx.clone(), Instant::now());
        let screen_rect =
            Some(Rect::from_min_size(egui::Pos2::ZERO, Arrangement::default().window.into()));
        let mut output =
            ctx.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| {
                self.0.tick();
                self.0.show(ui);
            });
        output.textures_delta.clear();
        std::hint::black_box(ctx.tessellate(output.shapes, output.pixels_per_point));
        started.elapsed()
    }

    /// The time of each frame, at 60 a second, in which a stroke changes squares near the middle.
    pub fn paint(&mut self, frames: usize) -> Vec<Duration> {
        let view = self.0.desk.canvas.view.clone();
        let middle = view.spot_at(view.canvas.center()).clamped(self.0.editing.editor.maze());
        let mut times = Vec::new();
        for stroke in 0..frames / 10 {
            let first =
                view.screen_from_area(Area::square(Pos::new(middle.row | 1, middle.col))).center();
            let at = |step: usize| first + vec2(step as f32 * view.scale.max(4.0), 0.0);
            let button = [PointerButton::Primary, PointerButton::Secondary][stroke % 2];
            let modifiers = Modifiers::NONE;
            let click = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
            for step in 0..10 {
                let mut events = vec![Event::PointerMoved(at(step))];
                events.extend([0, 9].contains(&step).then(|| click(at(step), step == 0)));
                let before = self.0.editing.editor.stamp();
                let time = self.frame(events);
                times.extend((self.0.editing.editor.stamp() != before).then_some(time));
                std::thread::sleep(Duration::from_micros(16_667).saturating_sub(time));
            }
        }
        times
    }
}
