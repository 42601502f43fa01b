//! Dialogs inside the window. One shows at a time.

mod buttons;
mod export_form;
mod help;
mod path_form;
mod picture_form;
mod question;
mod size_form;

use buttons::Reply;
use egui::{Context, Frame, Id, Modal};
use export_form::ExportForm;
use path_form::PathForm;
use picture_form::PictureForm;
use size_form::SizeForm;

use super::command::{Prompt, Question};
use super::widgets::Controls;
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

impl Dialog {
    pub fn of(prompt: Prompt, editor: &Editor) -> Self {
        match prompt {
            Prompt::Question(question) => Self::Question(question),
            Prompt::Path(request) => Self::Path(PathForm::new(request)),
            Prompt::AddMaze => Self::Size(SizeForm::for_new()),
            Prompt::Resize => Self::Size(SizeForm::for_resize(editor.maze())),
            Prompt::ExportPackage => Self::Export(ExportForm::default()),
            Prompt::ExportPicture => Self::Picture(PictureForm::default()),
            Prompt::Help => Self::Help,
        }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, editor: &Editor, controls: &mut Controls) -> bool {
        let id = Id::unique(format!("{:?}", std::mem::discriminant(self)));
        let shown = modal(ctx, id).show(ctx, |ui| match self {
            Self::Question(question) => question::show(ui, question),
            Self::Size(form) => form.show(ui),
            Self::Path(form) => form.show(ui),
            Self::Picture(form) => form.show(ui),
            Self::Export(form) => form.show(ui, editor, controls),
            Self::Help => help::show(ui),
        });
        let is_dismissed = shown.should_close();
        match shown.inner {
            Reply::Open => return !is_dismissed,
            Reply::Closed => {}
            Reply::Chose(command) => controls.send(command),
        }
        false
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
