//! The controls that choose a program and start its test.

use egui::{Button, TextEdit, Ui, vec2};
use lucide_icons::Icon;

use super::{Pane, ProgramOrigin, ProgramWorkspace};
use crate::disk::file;
use crate::gui::command::FileCommand;
use crate::gui::files::requests::Purpose;
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, icon, is_narrow, labelled_button, or_drop_it};
use crate::language::{excerpt, say};

impl ProgramWorkspace {
    /// The three ways to give a program.
    pub(super) fn show_origins(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let (prompt, size) = (say!(ui, "program-choose"), vec2(ui.spacing().interact_size.x, 0.0));
        let chosen = if let ProgramOrigin::File(path) = &self.origin {
            Some(excerpt(&file::name(path), 40))
        } else {
            None
        };
        let choose = Button::new((icon(Icon::FileCode, 15.0), chosen.as_ref().unwrap_or(&prompt)));
        let choose =
            ui.add(choose.selected(chosen.is_some()).min_size(size)).accessible_name(&prompt);
        if choose.on_hover_text(or_drop_it(ui, say!(ui, "program-choose-tip"))).clicked() {
            controls.send(FileCommand::Pick(Purpose::Program));
        }
        let offer = |ui: &mut Ui, mark, label: String, is_chosen| {
            let button = Button::new((icon(mark, 15.0), &label)).selected(is_chosen).min_size(size);
            ui.add(button).accessible_name(label).clicked()
        };
        if offer(
            ui,
            Icon::ClipboardPaste,
            say!(ui, "program-paste"),
            self.origin == ProgramOrigin::Pasted,
        ) {
            self.open_code_box();
        }
        if offer(ui, Icon::Terminal, say!(ui, "program-run"), self.origin == ProgramOrigin::Command)
            && self.origin != ProgramOrigin::Command
        {
            self.switch_to(ProgramOrigin::Command);
            self.focuses_command = true;
        }
    }

    pub(super) fn show_tools(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let is_in_one_row = self.has_stage() && !is_narrow(ui.ctx());
        ui.horizontal_wrapped(|ui| {
            self.show_origins(ui, controls);
            if is_in_one_row {
                ui.separator();
                self.show_start_in_row(ui, scene);
            }
        });
        // Otherwise it would be out of sight while the source is showing.
        if is_narrow(ui.ctx()) {
            self.show_start(ui, scene);
        }
    }

    /// Beside the stage, the source needs all the height that it can get.
    fn show_start_in_row(&mut self, ui: &mut Ui, scene: Scene) {
        match self.origin {
            ProgramOrigin::Pasted => {
                if labelled_button(ui, Icon::Pencil, say!(ui, "source-edit")) {
                    self.open_code_box();
                }
            }
            ProgramOrigin::Command => {
                _ = ui.allocate_ui(vec2(280.0, 26.0), |ui| self.show_command(ui))
            }
            _ => self.show_watch(ui),
        }
        self.show_test_button(ui, scene);
    }

    fn show_watch(&mut self, ui: &mut Ui) {
        let watch = ui.checkbox(&mut !self.ignores_saves, say!(ui, "program-watch"));
        self.ignores_saves ^= watch.changed();
    }

    pub(super) fn show_start(&mut self, ui: &mut Ui, scene: Scene) {
        match self.origin {
            ProgramOrigin::Pasted => self.pasted.show_language(ui),
            ProgramOrigin::Command => self.show_command(ui),
            _ => self.show_watch(ui),
        }
        self.show_test_button(ui, scene);
    }

    fn show_test_button(&mut self, ui: &mut Ui, scene: Scene) {
        if self.job.show_button(ui, say!(ui, "program-test"), self.subject().is_some()) {
            self.start(ui.ctx(), scene.editor.document());
            (self.is_editing, self.pane, self.pasted.is_edited) = (false, Pane::Maze, false);
        }
    }

    fn show_command(&mut self, ui: &mut Ui) {
        let line = TextEdit::singleline(&mut self.command)
            .id_salt("command")
            .hint_text(say!(ui, "program-command-hint"))
            .desired_width(f32::INFINITY);
        let response = ui.add(line).accessible_name(say!(ui, "program-command"));
        if std::mem::take(&mut self.focuses_command) {
            response.request_focus();
        }
        response.on_hover_text(say!(ui, "program-command-tip"));
    }
}
