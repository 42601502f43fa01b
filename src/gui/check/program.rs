use std::path::PathBuf;

use egui::{TextEdit, Ui};
use lucide_icons::Icon;

use super::findings::FindingsView;
use super::work::Work;
use crate::disk::file;
use crate::disk::folder::Names;
use crate::generate::fresh_seed;
use crate::gui::command::FileCommand;
use crate::gui::purpose::{CheckMode, Purpose};
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, field, path_button};
use crate::language::say;
use crate::program::{Options, Tests, test_programs};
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
        field(ui, say!(ui, "program-file"), |ui| {
            if path_button(
                ui,
                Icon::FileCode,
                self.path.as_deref(),
                say!(ui, "program-choose"),
                say!(ui, "program-choose-tip"),
            ) {
                controls.send(FileCommand::Pick(Purpose::Check(CheckMode::Program)));
            }
        });
        field(ui, say!(ui, "program-or-run"), |ui| {
            let response = ui.add(
                TextEdit::singleline(&mut self.command)
                    .hint_text(say!(ui, "program-command-hint"))
                    .desired_width(f32::INFINITY),
            );
            if response
                .accessible_name(say!(ui, "program-command"))
                .on_hover_text(say!(ui, "program-command-tip"))
                .changed()
            {
                self.path = None;
            }
        });
        let prepare = || {
            let (path, command) = (self.path.clone(), self.command.clone());
            move |options, task: &Task| {
                let name = path.as_deref().map_or_else(|| command.clone(), file::name);
                let programs = match &path {
                    Some(path) => Submission::chosen(path)?,
                    None => vec![Submission::Command(command)],
                };
                let tested = test_programs(
                    &programs,
                    Names::of(programs.iter().flat_map(Submission::files)),
                    &Options { seed: fresh_seed(), ..options },
                    task,
                    &|share, words| task.report(share, words),
                )?;
                Ok(FindingsView::new(name, tested.findings))
            }
        };
        let is_chosen = self.path.is_some() || !self.command.trim().is_empty();
        if let Some(view) = self.work.show(
            ui,
            scene,
            say!(ui, "program-test"),
            Tests::Timed,
            is_chosen.then_some(prepare),
        ) {
            self.view = Some(view);
        }
        if let Some(view) = self.view.as_ref().filter(|_| !self.work.is_running()) {
            view.show(ui, scene, false, controls);
        }
    }
}
