//! Dialogs inside the window. One shows at a time.

mod export_form;
mod help;
mod path_form;
mod picture_form;
mod question;
mod size_form;

use egui::{Align, Context, Frame, Id, Key, Layout, Modal, Ui};
pub use export_form::ExportForm;
pub use path_form::{PathForm, PathRequest};
pub use picture_form::PictureForm;
pub use question::Question;
pub use size_form::SizeForm;

use super::command::Command;
use super::widgets;
use crate::edit::Editor;
use crate::language::{Message, say};

pub enum Dialog {
    Question(Question),
    Size(SizeForm),
    Path(PathForm),
    Picture(PictureForm),
    Export(ExportForm),
    Help,
}

/// How a dialog stands after a frame.
enum Reply {
    Open,
    Closed,
    Chose(Command),
}

impl Dialog {
    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, editor: &Editor, commands: &mut Vec<Command>) -> bool {
        let id = Id::unique(format!("{:?}", std::mem::discriminant(self)));
        let shown = modal(ctx, id).show(ctx, |ui| match self {
            Self::Question(question) => question.show(ui),
            Self::Size(form) => form.show(ui),
            Self::Path(form) => form.show(ui),
            Self::Picture(form) => form.show(ui),
            Self::Export(form) => form.show(ui, editor, commands),
            Self::Help => help::show(ui),
        });
        let is_dismissed = shown.should_close();
        match shown.inner {
            Reply::Open => return !is_dismissed,
            Reply::Closed => {}
            Reply::Chose(command) => commands.push(command),
        }
        false
    }
}

impl From<Question> for Dialog {
    fn from(question: Question) -> Self {
        Self::Question(question)
    }
}

fn modal(ctx: &Context, id: Id) -> Modal {
    Modal::new(id).frame(Frame::popup(&ctx.global_style()).inner_margin(20).corner_radius(10))
}

/// Keeps the user from editing until something is done.
pub fn waiting(ctx: &Context, text: Message) {
    modal(ctx, Id::unique("waiting"))
        .show(ctx, |ui| ui.add(egui::Label::new(say!(ui, text)).extend()));
}

/// A dialog's last row. Enter takes the first choice, unless another control has the keyboard.
fn buttons(ui: &mut Ui, choices: &[Message], mut command: impl FnMut(usize) -> Reply) -> Reply {
    let is_entered =
        ui.input(|input| input.key_pressed(Key::Enter)) && ui.memory(|m| m.focused().is_none());
    let mut reply = Reply::Open;
    ui.add_space(12.0);
    let row = egui::vec2(ui.available_width(), 28.0);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        for (index, label) in choices.iter().enumerate() {
            let label = say!(ui, label);
            let button =
                if index == 0 { widgets::primary(ui, label) } else { egui::Button::new(label) };
            if ui.add(button).clicked() || (index == 0 && is_entered) {
                reply = command(index);
            }
        }
        let dismiss =
            if choices.is_empty() { say!(ui, "button-close") } else { say!(ui, "button-cancel") };
        if ui.button(dismiss).on_hover_text("Esc").clicked() || (choices.is_empty() && is_entered) {
            reply = Reply::Closed;
        }
    });
    reply
}
