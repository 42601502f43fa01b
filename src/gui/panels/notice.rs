use egui::{Align, Button, Layout, Ui};
use lucide_icons::Icon;

use crate::gui::command::Command;
use crate::gui::theme::colours;
use crate::gui::widgets::{Controls, icon, remark};
use crate::language::{Message, say};

/// A line above the canvas that stays until it is dismissed.
pub fn notice(ui: &mut Ui, text: &Message, controls: &mut Controls) {
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        let dismiss = ui.add(Button::new(icon(Icon::X, 15.0)).frame(false));
        if dismiss
            .accessible_name(say!(ui, "notice-dismiss"))
            .on_hover_text(say!(ui, "notice-dismiss"))
            .clicked()
        {
            controls.send(Command::Notify(None));
        }
        ui.vertical(|ui| remark(ui, Icon::Info, colours(ui).accent, say!(ui, text)));
    });
}
