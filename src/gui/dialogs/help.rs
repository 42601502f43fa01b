use egui::{Align, Layout, ScrollArea, Ui};

use super::{Reply, buttons};
use crate::gui::action::Action;
use crate::gui::widgets::section;

const PROBLEM: &str = "\
A maze has one S and one E on its border, not in a corner and not side by side. The rest of the border \
is wall, and E can be reached. A count is the squares stood on, with S, E and repeats. The left hand \
takes the first open way of left, ahead, right, back; the right hand, of right, ahead, left, back.";

const POINTER: [(&str, &str); 6] = [
    ("Paint", "Left button"),
    ("Erase", "Right button"),
    ("Line from the last square", "Shift+click"),
    ("Move S or E", "Drag it"),
    ("Pan", "Space+drag, middle button"),
    ("Zoom", "Wheel, pinch"),
];

pub(super) fn show(ui: &mut Ui) -> Reply {
    let window = ui.ctx().content_rect();
    ui.set_width((window.width() - 80.0).min(940.0));
    ui.heading(concat!("cornmaze ", env!("CARGO_PKG_VERSION")));
    let height = window.height() - 180.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.label(PROBLEM);
        let mut groups =
            vec![("Mouse", POINTER.map(|(what, how)| (what, how.to_owned())).to_vec())];
        for (heading, actions) in Action::GROUPS {
            let row = |action: &Action| {
                let keys = action.key_texts(ui.ctx()).take(2);
                (action.label().trim_end_matches('…'), keys.collect::<Vec<_>>().join(", "))
            };
            groups.push((
                heading,
                actions.iter().map(row).filter(|(_, keys)| !keys.is_empty()).collect(),
            ));
        }
        ui.spacing_mut().item_spacing = egui::vec2(24.0, 1.0);
        ui.spacing_mut().interact_size.y = 17.0;
        ui.columns(3, |columns| {
            for (heading, rows) in groups {
                let height = |ui: &&mut Ui| ui.min_rect().height() as u32;
                let Some(ui) = columns.iter_mut().min_by_key(height) else { return };
                section(ui, heading);
                for (what, keys) in rows {
                    ui.horizontal(|ui| {
                        ui.small(what);
                        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                            ui.label(egui::RichText::new(keys).small().weak())
                        });
                    });
                }
            }
        });
    });
    buttons(ui, &[], |_| Reply::Closed)
}
