//! The squares that a search has still to take, beside the maze.

use egui::{Align2, FontId, RichText, Sense, Ui, WidgetInfo, vec2};

use crate::gui::widgets::theme::{self, colour, colours};
use crate::language::say;
use crate::picture::playback::state_colour;
use crate::solve::{Exploration, SquareState};

const ROW_HEIGHT: f32 = 22.0;

pub fn queue(ui: &mut Ui, search: &Exploration, now: usize) {
    let (waiting, palette) = (search.waiting(now), &colours(ui).maze);
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.spacing_mut().interact_size.y = 16.0;
    ui.label(RichText::new(say!(ui, search.order)).font(theme::bold(15.0)));
    ui.small(say!(ui, "queue-tally", waiting = waiting.len(), taken = search.taken_by(now)));
    ui.label(RichText::new(say!(ui, "queue-columns")).small().weak());
    let rows = (ui.available_height() / (ROW_HEIGHT + 3.0) - 1.0).max(1.0) as usize;
    for square in waiting.iter().take(rows) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(egui::accesskit::Role::ListItem, true, say!(ui, square.pos))
        });
        let (painter, ink, text) = (ui.painter(), colour(palette.letter), rect.shrink(7.0));
        painter.rect_filled(rect, 4, colour(state_colour(SquareState::Waiting, palette)));
        let place = format!("({}, {})", square.pos.row + 1, square.pos.col + 1);
        painter.text(
            text.left_center(),
            Align2::LEFT_CENTER,
            place,
            FontId::proportional(13.0),
            ink,
        );
        painter.text(
            text.right_center(),
            Align2::RIGHT_CENTER,
            square.count,
            theme::bold(13.0),
            ink,
        );
    }
    if waiting.len() > rows {
        ui.small(say!(ui, "queue-more", squares = waiting.len() - rows));
    }
}
