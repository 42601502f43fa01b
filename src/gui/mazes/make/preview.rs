//! The maze that a form would make, shown above the form's buttons.

use egui::Ui;

use crate::format::Entry;
use crate::gui::mazes::canvas::{DrawnFloor, draw_drawing};
use crate::gui::mazes::miniature::Miniature;
use crate::gui::widgets::{colours, inform};
use crate::language::{Message, say};

/// The counts and the buttons need this height below the preview.
const ROOM_BELOW: f32 = 72.0;
/// A larger maze has several squares to a pixel.
const LONGEST_TINTED_SIDE: usize = 300;
const LEAST_HEIGHT: f32 = 120.0;

pub struct MadeMaze {
    pub entry: Entry,
    /// What did not come out as it was asked for.
    notes: Vec<Message>,
    miniature: Miniature,
}

impl MadeMaze {
    pub fn new(entry: Entry, notes: Vec<Message>) -> Self {
        Self { miniature: Miniature::of(entry.maze.clone()), entry, notes }
    }

    /// Shows the maze as large as it can be while the buttons stay in sight. It takes the same room
    /// whatever its shape, so that they also stay under the pointer.
    pub fn show(&self, ui: &mut Ui, floor: DrawnFloor) {
        let left = ui.clip_rect().height() - ui.min_rect().height() - ROOM_BELOW;
        let bottom = ui.cursor().top() + left.min(ui.available_width());
        self.notes.iter().for_each(|note| inform(ui, Message::sentence(note)));
        let room = (bottom - ui.cursor().top()).max(LEAST_HEIGHT);
        let (Entry { maze, drawing, .. }, palette) = (&self.entry, &colours(ui).maze);
        ui.vertical_centered(|ui| {
            ui.set_min_height(room);
            self.miniature.show_with(ui, say!(ui, "generator-preview"), room, |screen| {
                if maze.width().max(maze.height()) <= LONGEST_TINTED_SIDE {
                    draw_drawing(screen, maze, drawing, floor, maze.area(), palette);
                }
            });
        });
        self.miniature.show_counts(ui, true);
    }
}
