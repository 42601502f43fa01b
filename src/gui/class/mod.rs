//! The Class workspace: choosing its files, grading it, and reviewing the grades.

pub mod export;
pub mod gradebook_form;
mod graded;
pub mod homework_form;
mod rows;
mod screen;
mod student;
mod table;

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Context, DragValue, Panel, Ui};
use graded::{Graded, GradingNews};
use lucide_icons::Icon;
use screen::ReviewScreen;

use super::actions::Action;
use super::command::{FileCommand, WorkCommand};
use super::files::requests::{ClassFile, Purpose};
use super::program::running::{ProgramJob, TestChoice, TestForm};
use super::scene::Scene;
use super::shell::workspace::Judging;
use super::widgets::{
    Controls, bar, colours, cross, empty_state, encoding_field, field, from_right, labelled_button,
    number, or_drop_it, path_button, remark, section,
};
use crate::class::grading::{
    CLASS_SEED, ClassFiles, GradedClass, GradingError, GradingEvent, GradingRequest, USUAL_POINTS,
    grade_class,
};
use crate::disk::file;
use crate::format::Document;
use crate::language::{Message, say};
use crate::testing::Tests;
use crate::text::Encoding;

pub struct ClassWorkspace {
    download: Option<PathBuf>,
    roster: Option<PathBuf>,
    homework: Option<PathBuf>,
    encoding: Option<Encoding>,
    points: f64,
    /// The teacher's consent holds only for the download that it was given for.
    allows_unconfined: bool,
    ignores_cache: bool,
    form: TestForm,
    job: ProgramJob<(), GradingNews>,
    /// What was last asked for, which Grade again repeats.
    asked: Option<(ClassFiles, TestChoice)>,
    /// The notes of the grading that is running, until its marks have come.
    awaited: Option<Vec<Message>>,
    screen: Option<ReviewScreen>,
}

impl Default for ClassWorkspace {
    fn default() -> Self {
        Self {
            download: None,
            roster: None,
            homework: None,
            encoding: None,
            points: USUAL_POINTS,
            allows_unconfined: false,
            ignores_cache: false,
            form: TestForm::new(Tests::worth, 1, Duration::ZERO),
            job: ProgramJob::default(),
            asked: None,
            awaited: None,
            screen: None,
        }
    }
}

impl Judging for ClassWorkspace {
    fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        self.ask_for_consent(ui);
        let has_marks = self.awaited.is_none() || !self.job.is_running();
        if let Some(screen) = self.screen.as_mut().filter(|screen| screen.is_open) {
            return screen.show(ui, &self.job, has_marks, controls);
        }
        let words = [say!(ui, "class-empty-title"), or_drop_it(ui, say!(ui, "class-empty-text"))];
        empty_state(ui, Icon::GraduationCap, words, |ui| {
            ui.vertical(|ui| self.show_form(ui, scene, controls));
        });
    }

    fn obey(&mut self, command: WorkCommand) {
        let WorkCommand::Class(kind, path) = command else { return };
        self.screen.iter_mut().for_each(|screen| screen.is_open = false);
        match kind {
            ClassFile::Download => {
                (self.job, self.awaited, self.screen) = (ProgramJob::default(), None, None);
                (self.download, self.allows_unconfined) = (Some(path), false);
            }
            ClassFile::Roster => self.roster = Some(path),
            ClassFile::Homework => self.homework = Some(path),
        }
    }

    fn poll(&mut self, ctx: &Context, _: &Document) {
        // The job is asked first, so that all of its news has been sent.
        self.job.succeeded();
        while let Some(news) = self.job.next_news() {
            match (news, &mut self.screen) {
                (GradingNews::Note(note), _) => self.awaited.get_or_insert_default().push(note),
                (GradingNews::Marked(class), _) => self.take_marks(*class),
                (GradingNews::Explained(index, report), Some(screen)) => {
                    screen.take_explanation(index, *report)
                }
                (GradingNews::Explained(..), None) => {}
            }
        }
        if let Some(ReviewScreen { graded, .. }) = &mut self.screen
            && std::mem::take(&mut graded.needs_grading)
        {
            self.start(ctx);
        }
    }
}

impl ClassWorkspace {
    fn show_form(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        ui.add_enabled_ui(!self.job.is_running(), |ui| self.show_files(ui, controls));
        if self.job.show_button(ui, say!(ui, "class-grade"), self.download.is_some())
            && let Some(download) = self.download.clone()
        {
            let files = ClassFiles {
                download,
                roster: self.roster.clone(),
                homework: self.homework.clone(),
                others: Vec::from_iter(scene.path.map(PathBuf::from)),
                encoding: self.encoding,
            };
            self.asked = Some((files, self.form.choice(scene.editor.document())));
            self.screen = None;
            self.start(ui.ctx());
        }
        if let Some(screen) = &mut self.screen {
            screen.is_open |= labelled_button(ui, Icon::Table, say!(ui, "review-show"));
        }
        ui.collapsing(say!(ui, "program-settings"), |ui| {
            self.show_points(ui);
            encoding_field(ui, &mut self.encoding, None);
            ui.checkbox(&mut self.ignores_cache, say!(ui, "class-no-cache"));
            if self.homework.is_some() {
                self.form.show_hint_time(ui);
            } else {
                ui.add_enabled_ui(!self.job.is_running(), |ui| self.form.show(ui));
            }
            controls.button(ui, Action::ChooseCompiler, Action::ChooseCompiler.label(ui.ctx()));
        });
        section(ui, say!(ui, "class-no-work-yet"));
        controls.button(ui, Action::SetHomework, Action::SetHomework.label(ui.ctx()));
    }

    /// Asks the teacher if the last grading left programs unrun because they cannot be confined.
    fn ask_for_consent(&mut self, ui: &mut Ui) {
        let gap = self.job.shared.refused_gap().filter(|_| !self.job.is_running());
        let Some(reason) = gap.map(|gap| gap.reason.clone()) else { return };
        bar(ui, Panel::top("consent"), 8, |ui| {
            remark(ui, Icon::ShieldAlert, colours(ui).bad, say!(ui, "class-consent", reason));
            if ui.button(say!(ui, "class-consent-agree")).clicked() {
                self.allows_unconfined = true;
                self.start(ui.ctx());
            }
        });
    }

    fn start(&mut self, ctx: &Context) {
        let Some((files, tests)) = self.asked.clone() else { return };
        self.awaited = Some(Vec::new());
        let (allows_unconfined, uses_cache) = (self.allows_unconfined, !self.ignores_cache);
        self.job.restart(ctx, move |task, reporter| {
            let options = match files.homework {
                Some(_) => tests.options_for(Tests::Given(Vec::new()), CLASS_SEED),
                None => tests.options(CLASS_SEED)?,
            };
            let tell = |event: GradingEvent| {
                reporter.tell(match event {
                    GradingEvent::Note(note) => GradingNews::Note(note),
                    GradingEvent::Marked(class) => GradingNews::Marked(Box::new(class.clone())),
                    GradingEvent::Explained(index, grade) => {
                        GradingNews::Explained(index, Box::new(grade.findings.clone()))
                    }
                })
            };
            let request = GradingRequest {
                files: &files,
                options,
                explains: true,
                allows_unconfined,
                uses_cache,
            };
            match grade_class(request, task, &tell) {
                // The question above the form gives the reason.
                Ok(_) | Err(GradingError::Unconfined(_)) => Ok(()),
                Err(GradingError::Other(error)) => Err(error),
            }
        });
    }

    fn take_marks(&mut self, class: GradedClass) {
        let (Some((files, _)), Some(notes)) = (&self.asked, self.awaited.take()) else { return };
        if class.is_cut_short() && self.screen.is_some() {
            return;
        }
        let graded = Graded::new(class, files.clone(), notes, self.points);
        match &mut self.screen {
            Some(screen) => screen.renew(graded),
            None => self.screen = Some(ReviewScreen::new(graded)),
        }
    }

    fn show_files(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let near = self.download.as_deref().and_then(Path::parent).map(PathBuf::from);
        let purpose = |kind| Purpose::Class { kind, near: near.clone() };
        let download = self.download.as_deref();
        let (folder, archive) =
            (download.filter(|it| it.is_dir()), download.filter(|it| !it.is_dir()));
        section(ui, say!(ui, "class-work"));
        let (prompt, tooltip) = (say!(ui, "class-download"), say!(ui, "class-download-tip"));
        if path_button(ui, Icon::FileArchive, archive, prompt, tooltip) {
            controls.send(FileCommand::Pick(purpose(ClassFile::Download)));
        }
        let (prompt, tooltip) = (say!(ui, "class-choose"), say!(ui, "class-choose-tip"));
        if path_button(ui, Icon::Folder, folder, prompt, tooltip) {
            controls.send(FileCommand::Pick(Purpose::ClassFolder));
        }

        section(ui, say!(ui, "class-optional"));
        let (prompt, tooltip) = (say!(ui, "class-roster"), say!(ui, "class-roster-tip"));
        if optional_file(ui, Icon::Users, &mut self.roster, prompt, tooltip) {
            controls.send(FileCommand::Pick(purpose(ClassFile::Roster)));
        }
        let (prompt, tooltip) = (say!(ui, "class-homework"), say!(ui, "class-homework-tip"));
        if optional_file(ui, Icon::ClipboardList, &mut self.homework, prompt, tooltip) {
            controls.send(FileCommand::Pick(purpose(ClassFile::Homework)));
        }
        ui.weak(say!(ui, "class-form-hint"));
    }

    fn show_points(&mut self, ui: &mut Ui) {
        field(ui, say!(ui, "class-points"), |ui| {
            let points = DragValue::new(&mut self.points).range(0.01..=1e6).max_decimals(2);
            let response = number(ui, points.update_while_editing(false));
            if response.accessible_name(say!(ui, "class-points-name")).changed()
                && let Some(screen) = &mut self.screen
            {
                screen.set_points(self.points);
            }
        });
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
