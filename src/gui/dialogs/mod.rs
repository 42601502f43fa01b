//! Dialogs inside the window. One shows at a time.

pub mod buttons;
mod export;
mod help;
mod import_form;
mod import_picture;
mod path_form;
pub mod picture_form;
mod recovery_list;
mod size_form;

use buttons::{Reply, buttons};
use egui::{Context, Frame, Id, Modal, Ui};
use export::ExportForm;
use import_form::ImportForm;
use path_form::PathForm;
use picture_form::PictureForm;
use recovery_list::RecoveryList;
use size_form::SizeForm;

use super::command::{Command, MessageBox, Prompt};
use super::scene::Scene;
use super::widgets::{Controls, ForeignPress};
use crate::language::{Message, say};

#[cfg(not(target_family = "wasm"))]
use super::class::{gradebook_form::GradebookForm, homework_form::HomeworkForm};

/// The dialog that is showing, if any.
#[derive(Default)]
pub struct Dialogs {
    pub open: Option<Dialog>,
    /// The press that led to the open dialog.
    opened_by: ForeignPress,
    last_press: ForeignPress,
    /// This form outlives its dialog, so that a story typed into it is not lost.
    export: ExportForm,
}

pub enum Dialog {
    MessageBox(MessageBox),
    Size(SizeForm),
    Path(PathForm),
    Picture(PictureForm),
    Export,
    #[cfg(not(target_family = "wasm"))]
    Homework(HomeworkForm),
    #[cfg(not(target_family = "wasm"))]
    Gradebook(Box<GradebookForm>),
    Import(Box<ImportForm>),
    Recovery(RecoveryList),
    Help,
}

impl Dialog {
    fn show(
        &mut self,
        ui: &mut Ui,
        scene: Scene,
        export: &mut ExportForm,
        controls: &mut Controls,
    ) -> Reply {
        match self {
            Self::MessageBox(question) => show_question(ui, question),
            Self::Size(form) => form.show(ui),
            Self::Path(form) => form.show(ui),
            Self::Picture(form) => form.show(ui, scene, controls),
            Self::Export => export.show(ui, scene.editor, controls),
            #[cfg(not(target_family = "wasm"))]
            Self::Homework(form) => form.show(ui, scene, controls),
            Self::Recovery(list) => list.show(ui, controls),
            #[cfg(not(target_family = "wasm"))]
            Self::Gradebook(form) => form.show(ui),
            Self::Import(form) => form.show(ui, controls),
            Self::Help => help::show(ui),
        }
    }
}

impl Dialogs {
    /// Opens the dialog. Returns what must happen in its place, if this platform lacks it.
    pub fn obey(&mut self, prompt: Prompt, scene: Scene) -> Option<Command> {
        self.open = Some(match prompt {
            Prompt::MessageBox(question) => Dialog::MessageBox(question),
            Prompt::Path(request) => Dialog::Path(PathForm::new(request)),
            Prompt::AddMaze => Dialog::Size(SizeForm::for_new()),
            Prompt::Resize => Dialog::Size(SizeForm::for_resize(scene.editor.maze())),
            Prompt::ExportPackage { solution } => {
                self.export.reopen(scene.editor, solution);
                Dialog::Export
            }
            Prompt::ExportPicture => Dialog::Picture(PictureForm::new(scene, false)),
            Prompt::ExportAnimation => Dialog::Picture(PictureForm::new(scene, true)),
            Prompt::Recovery(copies) => Dialog::Recovery(RecoveryList::new(copies)),
            Prompt::Import(import) => Dialog::Import(Box::new(ImportForm::new(import))),
            Prompt::Help => Dialog::Help,
            #[cfg(not(target_family = "wasm"))]
            Prompt::SetHomework(choice) => Dialog::Homework(HomeworkForm::new(choice, scene)),
            #[cfg(not(target_family = "wasm"))]
            Prompt::Gradebook(results, path) => {
                Dialog::Gradebook(Box::new(GradebookForm::new(results, path)))
            }
            #[cfg(target_family = "wasm")]
            Prompt::SetHomework(_) | Prompt::Gradebook(..) => return Some(Command::needs_desktop()),
        });
        self.opened_by = self.last_press;
        None
    }

    pub fn show(&mut self, ctx: &Context, scene: Scene, controls: &mut Controls) {
        self.last_press = self.last_press.or_newer(ctx);
        let Some(dialog) = &mut self.open else { return };
        let id = Id::unique(format!("{:?}", std::mem::discriminant(dialog)));
        let shown =
            modal(ctx, id).show(ctx, |ui| dialog.show(ui, scene, &mut self.export, controls));
        let is_dismissed = shown.should_close();
        let click =
            ctx.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_click()));
        if click.is_some_and(|point| self.opened_by.is_repeated_at(point, ctx)) {
            return;
        }
        match shown.inner {
            Reply::Open if !is_dismissed => return,
            Reply::Open | Reply::Closed => {}
            Reply::Chose(command) => controls.send(command),
        }
        self.open = None;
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

fn show_question(ui: &mut Ui, question: &MessageBox) -> Reply {
    ui.set_width(460.0);
    ui.heading(say!(ui, question.title));
    ui.add_space(4.0);
    ui.add(egui::Label::new(say!(ui, question.text)).selectable(true));
    let labels: Vec<_> = question.choices.iter().map(|(label, _)| label.clone()).collect();
    buttons(ui, &labels, |index| Reply::Chose(question.choices[index].1.clone()))
}
