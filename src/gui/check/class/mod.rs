use std::path::PathBuf;
use std::time::Duration;

use egui::Ui;
use lucide_icons::Icon;

use super::table::GradeTable;
use super::work::Work;
use crate::class::{CLASS_SEED, Class, Download, Grade, Plan, mark_class};
use crate::gui::command::FileCommand;
use crate::gui::purpose::{CheckMode, Purpose};
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, field, path_button};
use crate::language::say;
use crate::program::{Options, Tests};
use crate::runner::Task;

pub struct ClassPanel {
    pub folder: Option<PathBuf>,
    work: Work<Vec<Grade>>,
    /// It takes the canvas's place.
    pub table: Option<GradeTable>,
}

impl Default for ClassPanel {
    fn default() -> Self {
        Self { folder: None, work: Work::new(Tests::worth, 1, Duration::ZERO), table: None }
    }
}

impl ClassPanel {
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        field(ui, say!(ui, "class-folder"), |ui| {
            if path_button(
                ui,
                Icon::Folder,
                self.folder.as_deref(),
                say!(ui, "class-choose"),
                say!(ui, "class-choose-tip"),
            ) {
                controls.send(FileCommand::Pick(Purpose::Check(CheckMode::Class)));
            }
        });
        if let Some(grades) = self.work.finished() {
            self.table = Some(GradeTable::new(grades));
        }
        self.work.show_form(ui);
        if self.work.show_button(ui, say!(ui, "class-grade"), self.folder.is_some())
            && let Some(folder) = self.folder.clone()
        {
            let own = scene.path.map(PathBuf::from);
            self.work.start(ui.ctx(), scene.editor.document(), move |options, task: &Task| {
                let own = own.as_deref();
                let class = Class::open(
                    Download {
                        path: &folder,
                        others: own.as_slice(),
                        roster: None,
                        matches: &Default::default(),
                    },
                    task,
                )?;
                let options = Options { seed: CLASS_SEED, ..options };
                Ok(mark_class(&class, Plan { options: &options, assignment: None }, task)?.grades)
            });
        }
        if let Some(table) = &self.table {
            table.show_chosen(ui, scene, controls);
        } else {
            ui.weak(say!(ui, "class-hint"));
        }
    }
}
