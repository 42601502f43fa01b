//! The workspace's first page: recent homework, and a download to mark on its own.

use std::path::{Path, PathBuf};

use egui::{Button, RichText, Ui, vec2};
use lucide_icons::Icon;

use super::steps::{GradingNews, Step};
use crate::class::homework::ClassFiles;
use crate::disk::file;
use crate::format::Document;
use crate::gui::actions::Action;
use crate::gui::command::{FileCommand, WorkCommand};
use crate::gui::files::requests::{ClassFile, Purpose};
use crate::gui::program::running::ProgramJob;
use crate::gui::scene::Scene;
use crate::gui::widgets::{
    Controls, cross, empty_state, encoding_field, from_right, icon, labelled_button, path_button,
    primary, problem, section,
};
use crate::language::{Message, excerpt, say};
use crate::text::Encoding;

#[derive(Default)]
pub struct StartPage {
    download: Option<PathBuf>,
    roster: Option<PathBuf>,
    mazes: Option<PathBuf>,
    encoding: Option<Encoding>,
    uses_document: bool,
    /// The open mazes, as they were when marking was asked for.
    document: Option<Document>,
    document_path: Option<PathBuf>,
}

impl StartPage {
    pub fn take_file(&mut self, kind: ClassFile, path: PathBuf) {
        match kind {
            ClassFile::Download | ClassFile::Addition => self.download = Some(path),
            ClassFile::Roster => self.roster = Some(path),
            ClassFile::Homework => self.mazes = Some(path),
            ClassFile::StudentWork => {}
        }
    }

    pub fn download(&self) -> Option<&Path> {
        self.download.as_deref()
    }

    pub fn step(&self) -> Option<Step> {
        let (roster, mazes, encoding) = (self.roster.clone(), self.mazes.clone(), self.encoding);
        let others = Vec::from_iter(self.document_path.clone());
        let files =
            ClassFiles { download: self.download.clone()?, roster, mazes, others, encoding };
        Some(Step::Start(files, self.document.clone().map(Box::new)))
    }

    /// Returns whether the download is to be marked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: Scene,
        job: &ProgramJob<(), GradingNews>,
        error: Option<&Message>,
        controls: &mut Controls,
    ) -> bool {
        let words = [say!(ui, "class-empty-title"), say!(ui, "class-empty-text")];
        let has_files = self.download.is_some() || self.roster.is_some() || self.mazes.is_some();
        let mut is_asked = false;
        empty_state(ui, Icon::GraduationCap, words, |ui| {
            ui.vertical(|ui| {
                job.show_progress(ui);
                error.into_iter().for_each(|error| problem(ui, error));
                show_first_steps(ui, controls);
                if !has_files {
                    show_recent(ui, scene, controls);
                }
                self.show_download(ui, controls);
                if has_files {
                    is_asked = self.show_options(ui, controls);
                } else if ui.link(say!(ui, "try-class")).clicked() {
                    for kind in [ClassFile::Download, ClassFile::Roster] {
                        controls.send(FileCommand::PickExample(self.purpose(kind)));
                    }
                }
            });
        });
        if is_asked {
            let uses_document = self.uses_document && self.mazes.is_none();
            self.document = uses_document.then(|| scene.editor.document().clone());
            self.document_path = scene.path.map(PathBuf::from);
        }
        is_asked
    }

    fn purpose(&self, kind: ClassFile) -> Purpose {
        Purpose::Class { kind, near: self.download().and_then(Path::parent).map(PathBuf::from) }
    }

    fn show_download(&self, ui: &mut Ui, controls: &mut Controls) {
        let download = self.download();
        let (folder, archive) =
            (download.filter(|it| it.is_dir()), download.filter(|it| !it.is_dir()));
        section(ui, say!(ui, "class-work"));
        ui.columns_const(|[left, right]| {
            let (prompt, tooltip) =
                (say!(left, "class-download"), say!(left, "class-download-tip"));
            if path_button(left, Icon::FileArchive, archive, prompt, tooltip) {
                controls.send(FileCommand::Pick(self.purpose(ClassFile::Download)));
            }
            let (prompt, tooltip) = (say!(right, "class-choose"), say!(right, "class-choose-tip"));
            if path_button(right, Icon::Folder, folder, prompt, tooltip) {
                controls.send(FileCommand::Pick(Purpose::ClassFolder(ClassFile::Download)));
            }
        });
    }

    fn show_options(&mut self, ui: &mut Ui, controls: &mut Controls) -> bool {
        let (prompt, tooltip) = (say!(ui, "class-roster"), say!(ui, "class-roster-tip"));
        if optional_file(ui, Icon::Users, &mut self.roster, prompt, tooltip) {
            controls.send(FileCommand::Pick(self.purpose(ClassFile::Roster)));
        }
        let (prompt, tooltip) = (say!(ui, "class-homework"), say!(ui, "class-homework-tip"));
        if optional_file(ui, Icon::ClipboardList, &mut self.mazes, prompt, tooltip) {
            controls.send(FileCommand::Pick(self.purpose(ClassFile::Homework)));
        }
        if self.mazes.is_none() {
            ui.checkbox(&mut self.uses_document, say!(ui, "class-use-document"));
        }
        encoding_field(ui, &mut self.encoding, None);
        ui.weak(say!(ui, "class-form-hint"));
        let shown = ui.horizontal(|ui| {
            let mark =
                ui.add_enabled(self.download.is_some(), primary(ui, say!(ui, "class-grade")));
            if ui.button(say!(ui, "button-cancel")).clicked() {
                *self = Self::default();
            }
            mark.on_disabled_hover_text(say!(ui, "work-choose-first")).clicked()
        });
        shown.inner
    }
}

fn show_first_steps(ui: &mut Ui, controls: &mut Controls) {
    ui.columns_const(|[left, right]| {
        controls.add(
            left,
            Action::SetHomework,
            primary(left, Action::SetHomework.label(left.ctx())),
        );
        if labelled_button(right, Icon::FolderOpen, say!(right, "class-open")) {
            controls.send(FileCommand::Pick(Purpose::ClassFolder(ClassFile::Homework)));
        }
    });
}

fn show_recent(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    let recent = &scene.preferences.homework;
    if !recent.is_empty() {
        section(ui, say!(ui, "class-recent"));
    }
    for (folder, title) in recent {
        let (title, place) =
            (excerpt(title, 40), RichText::new(excerpt(&file::name(folder), 24)).weak());
        let button = Button::new((icon(Icon::ClipboardList, 15.0), &title)).right_text(place);
        let button = ui.add(button.truncate().min_size(vec2(ui.available_width(), 0.0)));
        if button.accessible_name(title).on_hover_text(folder.display().to_string()).clicked() {
            controls.send(WorkCommand::Class(ClassFile::Homework, folder.clone()));
        }
    }
}

/// Returns whether a file is to be chosen.
fn optional_file(
    ui: &mut Ui,
    mark: Icon,
    path: &mut Option<PathBuf>,
    prompt: String,
    tooltip: String,
) -> bool {
    let shown = ui.horizontal(|ui| {
        from_right(ui, |ui| {
            path.take_if(|path| cross(ui, say!(ui, "class-without", file = file::name(path))));
            ui.vertical(|ui| path_button(ui, mark, path.as_deref(), prompt, tooltip)).inner
        })
    });
    shown.inner
}
