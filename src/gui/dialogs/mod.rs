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

use std::cell::RefCell;
use std::rc::Rc;

use buttons::{Reply, buttons};
use egui::{Context, Frame, Id, Modal, ScrollArea, Ui};
use export::ExportForm;
use import_form::ImportForm;
use path_form::PathForm;
use picture_form::PictureForm;
use recovery_list::RecoveryList;
use size_form::SizeForm;

use super::command::{Command, MessageBox, Prompt};
use super::scene::Scene;
use super::widgets::{Controls, ForeignPress, fit_width, is_narrow};
use crate::language::{Message, say};

#[cfg(not(target_family = "wasm"))]
use super::class::{gradebook_form::GradebookForm, homework_form::HomeworkForm};

/// The dialog that is showing, if any.
#[derive(Default)]
pub struct Dialogs {
    pub open: Option<(Id, Contents)>,
    /// The press that led to the open dialog.
    opened_by: ForeignPress,
    last_press: ForeignPress,
    /// This form outlives its dialog, so that the same judge is chosen next time.
    export: Rc<RefCell<ExportForm>>,
}

/// Draws a dialog's contents. It owns the dialog's form.
type Contents = Box<dyn FnMut(&mut Ui, Scene, &mut Controls) -> Reply>;

fn contents<Form: 'static>(
    mut form: Form,
    show: fn(&mut Form, &mut Ui, Scene, &mut Controls) -> Reply,
) -> Contents {
    Box::new(move |ui, scene, controls| show(&mut form, ui, scene, controls))
}

impl Dialogs {
    /// Opens the dialog. Returns what must happen in its place, if this platform lacks it.
    pub fn obey(&mut self, prompt: Prompt, scene: Scene) -> Option<Command> {
        let id = Id::unique(format!("{:?}", std::mem::discriminant(&prompt)));
        let shown = match prompt {
            Prompt::MessageBox(question) => {
                contents(question, |it, ui, _, _| show_question(ui, it))
            }
            Prompt::Path(request) => contents(PathForm::new(*request), |it, ui, _, _| it.show(ui)),
            Prompt::AddMaze => contents(SizeForm::for_new(), SizeForm::show),
            Prompt::Resize => contents(SizeForm::for_resize(scene.editor.maze()), SizeForm::show),
            Prompt::ExportPackage { solution } => {
                self.export.borrow_mut().reopen(scene.editor, solution);
                let form = Rc::clone(&self.export);
                Box::new(move |ui: &mut Ui, scene: Scene, controls: &mut Controls| {
                    form.borrow_mut().show(ui, scene.editor, controls)
                })
            }
            Prompt::ExportPicture => contents(PictureForm::new(scene, false), PictureForm::show),
            Prompt::ExportAnimation => contents(PictureForm::new(scene, true), PictureForm::show),
            Prompt::Recovery(copies) => contents(RecoveryList::new(copies), RecoveryList::show),
            Prompt::Import(import) => contents(ImportForm::new(import), ImportForm::show),
            Prompt::Help => contents((), |(), ui, _, _| help::show(ui)),
            #[cfg(not(target_family = "wasm"))]
            Prompt::SetHomework(choice) => {
                contents(HomeworkForm::new(choice, scene), HomeworkForm::show)
            }
            #[cfg(not(target_family = "wasm"))]
            Prompt::Gradebook(results, path) => {
                let encoding = results.homework.assignment.encoding;
                contents(GradebookForm::new(results, path, encoding), |it, ui, _, _| it.show(ui))
            }
            #[cfg(target_family = "wasm")]
            Prompt::SetHomework(_) | Prompt::Gradebook(..) => return Some(Command::needs_desktop()),
        };
        self.open = Some((id, shown));
        self.opened_by = self.last_press;
        None
    }

    pub fn show(&mut self, ctx: &Context, scene: Scene, controls: &mut Controls) {
        self.last_press = self.last_press.or_newer(ctx);
        let Some((id, contents)) = &mut self.open else { return };
        let shown = modal(ctx, *id).show(ctx, |ui| {
            let height = ctx.content_rect().height() - 56.0;
            let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            area.show(ui, |ui| contents(ui, scene, controls)).inner
        });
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
    let margin = if is_narrow(ctx) { 12 } else { 20 };
    Modal::new(id).frame(Frame::popup(&ctx.global_style()).inner_margin(margin).corner_radius(10))
}

/// Keeps the user from editing until something is done.
pub fn waiting(ctx: &Context, text: Message) {
    modal(ctx, Id::unique("waiting"))
        .show(ctx, |ui| ui.add(egui::Label::new(say!(ui, text)).extend()));
}

fn show_question(ui: &mut Ui, question: &MessageBox) -> Reply {
    fit_width(ui, 460.0);
    ui.heading(say!(ui, question.title));
    ui.add_space(4.0);
    ui.add(egui::Label::new(say!(ui, question.text)).selectable(true));
    let labels: Vec<_> = question.choices.iter().map(|(label, _)| label.clone()).collect();
    buttons(ui, &labels, |index| Reply::Chose(question.choices[index].1.clone()))
}
