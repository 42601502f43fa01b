//! A maze that is not in the document, small enough for a panel.

use egui::accesskit::Role;
use egui::{Mesh, Painter, Pos2, Rect, Sense, Ui, WidgetInfo, vec2};

use super::analysis::MazeSummary;
use super::canvas::Screen;
use crate::gui::widgets::theme::{Colours, colour, colours};
use crate::gui::widgets::{bold_text, from_right, reserve};
use crate::language::say;
use crate::maze::Maze;
use crate::picture::drawing::{draw_floor, draw_marker, draw_walls};
use crate::solve::{Difficulty, RouteKind, Solver};

pub struct Miniature {
    pub maze: Maze,
    summary: MazeSummary,
}

impl Miniature {
    pub fn of(maze: Maze) -> Self {
        Self { summary: MazeSummary::of(&maze, &mut Solver::new()), maze }
    }

    /// Shows the maze, with its counts below.
    pub fn show(&self, ui: &mut Ui, name: String, tallest: f32) {
        self.show_with(ui, name, tallest, |_| {});
        self.show_counts(ui, false);
    }

    /// Shows a row with the counts, and with the difficulty if it `is_rated`.
    pub fn show_counts(&self, ui: &mut Ui, is_rated: bool) {
        ui.horizontal(|ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            for kind in RouteKind::ALL {
                let text = bold_text(self.summary.report.counts.text(kind).to_string(), 15.0);
                ui.label(text.color(colours(ui).route(kind))).on_hover_text(say!(ui, kind));
            }
            if let Some(difficulty) = self.summary.difficulty.filter(|_| is_rated) {
                from_right(ui, |ui| show_difficulty(ui, difficulty));
            }
        });
    }

    /// Shows the maze, with whatever `over` draws between its walls and its markers.
    pub fn show_with(&self, ui: &mut Ui, name: String, tall: f32, over: impl FnOnce(&mut Screen)) {
        let (maze, palette) = (&self.maze, &colours(ui).maze);
        let squares = vec2(maze.width() as f32, maze.height() as f32);
        let scale = (vec2(ui.available_width(), tall) / squares).min_elem().min(56.0);
        let scale = if scale > 4.0 { scale.floor() } else { scale };
        let rect = reserve(ui, squares * scale, Role::Image, name);
        let mut screen = Screen::new(ui.painter(), rect.min.round(), scale);
        if scale >= 2.0 {
            draw_floor(&mut screen, maze.area(), scale >= 10.0, palette);
            draw_walls(&mut screen, maze, maze.area(), palette);
        } else {
            let (mut mesh, [columns, rows]) = (Mesh::default(), self.summary.thumbnail.size);
            let size = rect.size() / vec2(columns as f32, rows as f32);
            for (index, shade) in self.summary.thumbnail.shaded(palette).into_iter().enumerate() {
                let corner =
                    rect.min + size * vec2((index % columns) as f32, (index / columns) as f32);
                mesh.add_colored_rect(Rect::from_min_size(corner, size), colour(shade));
            }
            ui.painter().add(mesh);
        }
        over(&mut screen);
        for &pos in self.summary.markers.starts.iter().chain(&self.summary.markers.exits) {
            draw_marker(&mut screen, pos, maze.get(pos), (13.0 / scale).max(1.0), palette);
        }
    }
}

/// The width of the dots that show a difficulty.
pub const DOTS_WIDTH: f32 = 45.0;

/// Paints five dots from `left`, with one filled for each level.
pub fn paint_difficulty(painter: &Painter, left: Pos2, difficulty: Difficulty, colours: &Colours) {
    for level in Difficulty::LEVELS {
        let centre = left + vec2(DOTS_WIDTH / 5.0 * (level as f32 - 0.5), 0.0);
        if level <= difficulty.level() {
            painter.circle_filled(centre, 3.4, colours.accent);
        } else {
            painter.circle_stroke(centre, 2.9, (1.0, colours.weak));
        }
    }
}

/// Shows the dots, which explain themselves when the pointer is on them.
pub fn show_difficulty(ui: &mut Ui, difficulty: Difficulty) {
    let (rect, response) = ui.allocate_exact_size(vec2(DOTS_WIDTH, 16.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, say!(ui, difficulty)));
    paint_difficulty(ui.painter(), rect.left_center(), difficulty, colours(ui));
    response.on_hover_text(say!(ui, difficulty.explanation()));
}
