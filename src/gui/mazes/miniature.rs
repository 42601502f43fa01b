//! A maze that is not in the document, small enough for a panel.

use egui::accesskit::Role;
use egui::{Mesh, Rect, Ui, vec2};

use super::analysis::MazeSummary;
use super::canvas::Screen;
use crate::gui::widgets::theme::{colour, colours};
use crate::gui::widgets::{bold_text, reserve};
use crate::language::say;
use crate::maze::Maze;
use crate::picture::drawing::{draw_floor, draw_marker, draw_walls};
use crate::solve::{RouteKind, Solver};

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
        ui.horizontal(|ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            for kind in RouteKind::ALL {
                let text = bold_text(self.summary.report.counts.text(kind).to_string(), 15.0);
                ui.label(text.color(colours(ui).route(kind))).on_hover_text(say!(ui, kind));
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
            over(&mut screen);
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
        for &pos in self.summary.markers.starts.iter().chain(&self.summary.markers.exits) {
            draw_marker(&mut screen, pos, maze.get(pos), (13.0 / scale).max(1.0), palette);
        }
    }
}
