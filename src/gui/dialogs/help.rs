//! The Help dialog, which lists the mouse gestures and the keys.

use egui::{RichText, ScrollArea, Ui};

use super::buttons::{Reply, close_button};
use crate::gui::actions::Action;
use crate::gui::widgets::{fit_width, from_right, section};
use crate::language::{message, say};

fn mouse_rows(ui: &Ui) -> Vec<(String, String)> {
    vec![
        (say!(ui, "guide-paint"), say!(ui, "guide-paint-how")),
        (say!(ui, "action-clear"), say!(ui, "guide-erase-how")),
        (say!(ui, "guide-line"), say!(ui, "guide-line-how")),
        (say!(ui, "guide-move"), say!(ui, "guide-move-how")),
        (say!(ui, "guide-pan"), say!(ui, "guide-pan-how")),
        (say!(ui, "guide-zoom"), say!(ui, "guide-zoom-how")),
    ]
}

pub(super) fn show(ui: &mut Ui) -> Reply {
    let window = ui.ctx().content_rect();
    fit_width(ui, 940.0);
    ui.heading(concat!("cornmaze ", env!("CARGO_PKG_VERSION")));
    let height = window.height() - 180.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.label(say!(ui, "guide-problem"));
        let mut groups = vec![(message!("group-mouse"), mouse_rows(ui))];
        for (heading, actions) in Action::groups() {
            let row = |action: &Action| {
                let keys = action.key_texts(ui.ctx()).take(2);
                (action.short_label(ui.ctx()), keys.collect::<Vec<_>>().join(", "))
            };
            let rows = actions.iter().filter(|action| action.is_offered()).map(row);
            groups.push((heading, rows.filter(|(_, keys)| !keys.is_empty()).collect()));
        }
        ui.spacing_mut().item_spacing = egui::vec2(24.0, 1.0);
        ui.spacing_mut().interact_size.y = 17.0;
        ui.columns((ui.available_width() / 300.0).max(1.0) as usize, |columns| {
            for (heading, rows) in groups {
                let height = |ui: &&mut Ui| ui.min_rect().height() as u32;
                let Some(ui) = columns.iter_mut().min_by_key(height) else { return };
                section(ui, say!(ui, heading));
                for (what, keys) in rows {
                    ui.horizontal(|ui| {
                        ui.small(what);
                        from_right(ui, |ui| ui.label(RichText::new(keys).small().weak()));
                    });
                }
            }
        });
    });
    close_button(ui)
}
