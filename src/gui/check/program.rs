use std::path::PathBuf;

use egui::{TextEdit, Ui};
use lucide_icons::Icon;

use super::Mode;
use super::findings::FindingsView;
use super::work::Work;
use crate::disk::file;
use crate::generate::fresh_seed;
use crate::gui::command::{Command, Purpose};
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, field, path_button};
use crate::program::{Options, Tests, test_program};
use crate::runner::{Submission, Task};

pub struct ProgramPanel {
    path: Option<PathBuf>,
    /// If it is not empty, it is run instead of the file.
    command: String,
    work: Work<FindingsView>,
    view: Option<FindingsView>,
}

impl Default for ProgramPanel {
    fn default() -> Self {
        Self { path: None, command: String::new(), work: Work::new(3), view: None }
    }
}

impl ProgramPanel {
    pub fn choose(&mut self, path: PathBuf) {
        (self.path, self.command, self.view) = (Some(path), String::new(), None);
    }

    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        field(ui, "File", |ui| {
            if path_button(
                ui,
                Icon::FileCode,
                self.path.as_deref(),
                "Choose a program…",
                "C, C++, Java, Python, Rust or an executable. Or drop it on the window",
            ) {
                controls.send(Command::Pick(Purpose::Check(Mode::Program)));
            }
        });
        field(ui, "or run", |ui| {
            let response = ui.add(
                TextEdit::singleline(&mut self.command)
                    .hint_text("a command")
                    .desired_width(f32::INFINITY),
            );
            if response
                .accessible_name("Command")
                .on_hover_text("It can read only the files that it names")
                .changed()
            {
                self.path = None;
            }
        });
        let prepare = || {
            let (path, command) = (self.path.clone(), self.command.clone());
            move |tests, task: &Task| {
                let name = path.as_deref().map_or_else(|| command.clone(), file::name);
                let submission =
                    path.as_deref().map_or(Ok(Submission::Command(command)), Submission::chosen)?;
                let findings = test_program(
                    &submission,
                    &Options::new(tests, fresh_seed()),
                    task,
                    &|share, words| task.report(share, words),
                )?;
                Ok(FindingsView::new(name, findings))
            }
        };
        let is_chosen = self.path.is_some() || !self.command.trim().is_empty();
        if let Some(view) =
            self.work.show(ui, scene, "Test it", Tests::Timed, is_chosen.then_some(prepare))
        {
            self.view = Some(view);
        }
        if let Some(view) = self.view.as_ref().filter(|_| !self.work.is_running()) {
            view.show(ui, controls);
        }
    }
}
