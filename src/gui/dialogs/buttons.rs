//! The row of buttons that ends every dialog.

use egui::{Align, Key, Layout, Ui};

use crate::gui::command::Command;
use crate::gui::widgets;
use crate::language::{Message, say};

/// How a dialog stands after a frame.
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Reply {
    Open,
    Closed,
    Chose(Command),
}

/// Whether Enter was pressed while no control had the keyboard.
pub fn is_entered(ui: &Ui) -> bool {
    ui.input(|input| input.key_pressed(Key::Enter))
        && ui.memory(|memory| memory.focused().is_none())
}

/// Shows a dialog's last row. Enter takes the first choice.
pub fn buttons(ui: &mut Ui, choices: &[Message], mut command: impl FnMut(usize) -> Reply) -> Reply {
    let is_entered = is_entered(ui);
    let mut reply = Reply::Open;
    ui.add_space(12.0);
    let row = egui::vec2(ui.available_width(), 28.0);
    ui.allocate_ui_with_layout(
        row,
        Layout::right_to_left(Align::Center).with_main_wrap(true),
        |ui| {
            for (index, label) in choices.iter().enumerate() {
                let label = say!(ui, label);
                let button =
                    if index == 0 { widgets::primary(ui, label) } else { egui::Button::new(label) };
                if ui.add(button).clicked() || (index == 0 && is_entered) {
                    reply = command(index);
                }
            }
            let dismiss = if choices.is_empty() {
                say!(ui, "button-close")
            } else {
                say!(ui, "button-cancel")
            };
            if ui.button(dismiss).on_hover_text("Esc").clicked()
                || (choices.is_empty() && is_entered)
            {
                reply = Reply::Closed;
            }
        },
    );
    reply
}

/// The last row of a dialog that has nothing to choose.
pub fn close_button(ui: &mut Ui) -> Reply {
    buttons(ui, &[], |_| Reply::Open)
}
