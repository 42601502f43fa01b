//! The current maze's name and notes.

use egui::{FontId, Id, Key, TextEdit, Ui};

use crate::gui::actions::Action;
use crate::gui::command::Edit;
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, bold_text, focus_text, theme};
use crate::language::say;

/// Each maze's fields have ids of their own, since egui keeps a caret and an undo history for each id.
#[derive(Default)]
pub struct MazeWords {
    /// Whether the name is to be selected for typing over.
    pub starts_renaming: bool,
    /// The name as it was when its field last had no focus, for Esc to bring back.
    old_name: String,
}

impl MazeWords {
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        self.show_name(ui, scene, controls);
        let mut notes = scene.editor.entry().notes.clone();
        let field = TextEdit::multiline(&mut notes)
            .id(Id::unique(("notes", scene.editor.stamp().maze)))
            .hint_text(say!(ui, "solve-notes"))
            .desired_rows(1)
            .font(FontId::proportional(13.0));
        let response = ui.add(field.desired_width(f32::INFINITY).margin(5));
        if response.accessible_name(say!(ui, "solve-notes")).changed() {
            controls.send(Edit::SetNotes(notes));
        }
    }

    fn show_name(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let (entry, id) = (scene.editor.entry(), Id::unique(("name", scene.editor.stamp().maze)));
        let mut name = entry.name.clone();
        let hint = bold_text(say!(ui, entry.label(scene.editor.current())), 17.0);
        let field = TextEdit::singleline(&mut name).id(id).font(theme::bold(17.0)).hint_text(hint);
        let shown = field.desired_width(f32::INFINITY).margin(5).show(ui);
        let response = shown.response.response.clone().accessible_name(say!(ui, "solve-name"));
        if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            controls.send(Edit::SetName(self.old_name.clone()));
        } else if response.changed() {
            controls.send(Edit::SetName(name));
        } else if !response.has_focus() {
            self.old_name.clone_from(&entry.name);
        }
        if std::mem::take(&mut self.starts_renaming) {
            focus_text(ui, shown, 0..entry.name.chars().count());
        }
        response.on_hover_text(Action::Rename.tooltip(ui.ctx()));
    }
}
