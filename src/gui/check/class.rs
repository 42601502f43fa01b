use std::path::PathBuf;

use egui::Ui;
use lucide_icons::Icon;

use super::table::GradeTable;
use super::work::Work;
use crate::class::{CLASS_SEED, Class, Grade, grade_class};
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
        Self { folder: None, work: Work::new(1), table: None }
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
        let prepare = self.folder.as_ref().map(|folder| {
            || {
                let (folder, own) = (folder.clone(), scene.path.map(PathBuf::from));
                move |options, task: &Task| {
                    grade_class(
                        &Class::find(&folder, own.as_deref().as_slice())?,
                        &Options { seed: CLASS_SEED, ..options },
                        task,
                    )
                }
            }
        });
        if let Some(grades) =
            self.work.show(ui, scene, say!(ui, "class-grade"), Tests::worth, prepare)
        {
            self.table = Some(GradeTable::new(grades));
        }
        if let Some(table) = &self.table {
            table.show_chosen(ui, scene, controls);
        } else {
            ui.weak(say!(ui, "class-hint"));
        }
    }
}
