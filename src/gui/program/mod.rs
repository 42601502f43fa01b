//! Testing one program, and showing where it goes wrong.

pub mod findings;
pub mod listing;
mod pasted;
pub mod running;
pub mod solutions;

use std::path::PathBuf;

use egui::{Button, CollapsingHeader, TextEdit, Ui, vec2};
use findings::{FindingsView, SourceView};
use lucide_icons::Icon;
use pasted::Pasted;
use running::{ProgramJob, TestForm, TrialNews, TrialSubject};

use super::command::{FileCommand, SideCommand};
use super::files::requests::{CheckMode, Purpose};
use super::scene::Scene;
use super::shell::check_tab::CheckTab;
use super::widgets::{Controls, colours, field, labelled_button, or_drop_it, path_button, remark};
use crate::disk::fresh_seed;
use crate::format::Document;
use crate::language::say;
use crate::syntax::Code;
use crate::testing::TestReport;

const OLD_OPACITY: f32 = 0.6;

#[derive(Default, PartialEq)]
enum ProgramOrigin {
    #[default]
    Unchosen,
    File(PathBuf),
    Command,
    Pasted,
}

/// What has the middle of the window.
#[derive(Clone, Copy, Default, PartialEq)]
enum Middle {
    #[default]
    Canvas,
    Source,
    CodeBox,
}

struct Shown {
    view: FindingsView,
    source: SourceView,
    /// The program has changed since, or is being tested again.
    is_old: bool,
}

#[derive(Default)]
pub struct ProgramPanel {
    origin: ProgramOrigin,
    command: String,
    pasted: Pasted,
    form: TestForm,
    job: ProgramJob<TestReport, TrialNews>,
    ignores_saves: bool,
    is_saved_since: bool,
    shown: Option<Shown>,
    middle: Middle,
    /// A first result folds the settings away, to make room for its maze.
    folds_settings: bool,
}

impl CheckTab for ProgramPanel {
    fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        self.show_origin(ui, controls);
        if self.job.show_button(ui, say!(ui, "program-test"), self.subject().is_some()) {
            self.start(ui.ctx(), scene.editor.document());
            (self.middle, self.pasted.is_edited) = (Middle::Source, false);
        }
        // The settings are below the button, so that folding them moves no button under the pointer.
        CollapsingHeader::new(say!(ui, "program-settings"))
            .id_salt("settings")
            .default_open(true)
            .open(std::mem::take(&mut self.folds_settings).then_some(false))
            .show_unindented(ui, |ui| {
                ui.add_enabled_ui(!self.job.is_running(), |ui| self.form.show(ui))
            });
        if self.has_source()
            && self.middle == Middle::Canvas
            && labelled_button(ui, Icon::Code, say!(ui, "source-show"))
        {
            self.middle = Middle::Source;
        }
        let Some(shown) = &self.shown else { return };
        if shown.is_old {
            remark(ui, Icon::History, colours(ui).accent, say!(ui, "program-old"));
        }
        ui.separator();
        ui.scope(|ui| {
            ui.multiply_opacity(if shown.is_old { OLD_OPACITY } else { 1.0 });
            if shown.view.show(ui, scene, false, controls) {
                self.middle = Middle::Canvas;
            }
        });
    }

    fn obey(&mut self, command: SideCommand) {
        match command {
            SideCommand::CheckPath(_, path) => self.switch_to(ProgramOrigin::File(path)),
            SideCommand::PasteCode(text) => {
                self.switch_to(ProgramOrigin::Pasted);
                self.pasted.replace(text);
                self.open_code_box();
            }
            _ => {}
        }
    }

    /// Takes in what the test has found, and starts over after a save.
    fn poll(&mut self, ctx: &egui::Context, document: &Document) {
        // The result is asked for first, so that its verdict is sure to be among the news.
        let finished = self.job.succeeded();
        while let Some(news) = self.job.next_news() {
            match news {
                TrialNews::Verdict(view) => {
                    self.folds_settings |= self.shown.is_none();
                    let source = SourceView::new(&view.findings);
                    self.shown = Some(Shown { view: *view, source, is_old: false });
                }
                TrialNews::Saved => self.is_saved_since = true,
            }
        }
        if let Some((findings, shown)) = finished.zip(self.shown.as_mut()) {
            shown.source = SourceView::new(&findings);
            shown.view.findings = findings;
        }
        if self.is_saved_since || (self.origin == ProgramOrigin::Pasted && self.pasted.is_edited) {
            self.mark_as_old();
        }
        if self.is_saved_since && !self.ignores_saves {
            if self.job.is_running() { self.job.stop() } else { self.start(ctx, document) }
        }
    }

    fn takes_paste(&self, text: &str) -> bool {
        self.middle == Middle::CodeBox || Code::recognise(text).is_some()
    }

    fn fills_middle(&self) -> bool {
        match self.middle {
            Middle::Canvas => false,
            Middle::Source => self.has_source() || self.origin == ProgramOrigin::Pasted,
            Middle::CodeBox => true,
        }
    }

    fn show_middle(&mut self, ui: &mut Ui, _: Scene, _: &mut Controls) {
        let frame = egui::Frame::new().fill(colours(ui).backdrop).inner_margin(12);
        egui::CentralPanel::default().frame(frame).show(ui, |ui| self.show_code(ui));
    }
}

impl ProgramPanel {
    fn switch_to(&mut self, origin: ProgramOrigin) {
        self.job = ProgramJob::default();
        (self.origin, self.middle) = (origin, Middle::Canvas);
        (self.shown, self.is_saved_since) = (None, false);
    }

    fn open_code_box(&mut self) {
        if self.origin != ProgramOrigin::Pasted {
            self.switch_to(ProgramOrigin::Pasted);
        }
        self.pasted.focus(self.shown.as_ref().and_then(|shown| shown.source.line()));
        self.middle = Middle::CodeBox;
    }

    fn subject(&self) -> Option<TrialSubject> {
        match &self.origin {
            ProgramOrigin::Unchosen => None,
            ProgramOrigin::File(path) => Some(TrialSubject::File(path.clone())),
            ProgramOrigin::Command if self.command.trim().is_empty() => None,
            ProgramOrigin::Command => Some(TrialSubject::Command(self.command.clone())),
            ProgramOrigin::Pasted => self.pasted.source().map(TrialSubject::Pasted),
        }
    }

    fn mark_as_old(&mut self) {
        self.shown.iter_mut().for_each(|shown| shown.is_old = true);
    }

    fn start(&mut self, ctx: &egui::Context, document: &Document) {
        let Some(subject) = self.subject() else { return };
        self.is_saved_since = false;
        self.mark_as_old();
        let choice = self.form.choice(document);
        self.job.restart(ctx, move |task, reporter| {
            running::run(subject, choice.options(fresh_seed())?, task, reporter)
        });
    }

    fn show_origin(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let path =
            if let ProgramOrigin::File(path) = &self.origin { Some(path.as_path()) } else { None };
        field(ui, say!(ui, "program-file"), |ui| {
            let (prompt, tooltip) =
                (say!(ui, "program-choose"), or_drop_it(ui, say!(ui, "program-choose-tip")));
            if path_button(ui, Icon::FileCode, path, prompt, tooltip) {
                controls.send(FileCommand::Pick(Purpose::Check(CheckMode::Program)));
            }
        });
        let mut asks_for_command = false;
        field(ui, say!(ui, "program-or"), |ui| {
            let width = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
            let size = vec2(width, ui.spacing().interact_size.y);
            ui.spacing_mut().button_padding.x = 2.0;
            let paste = Button::new(say!(ui, "program-paste"))
                .selected(self.origin == ProgramOrigin::Pasted);
            if ui.add_sized(size, paste).clicked() {
                self.open_code_box();
            }
            let run = Button::new(say!(ui, "program-run"))
                .selected(self.origin == ProgramOrigin::Command);
            asks_for_command = ui.add_sized(size, run).clicked();
            if asks_for_command && self.origin != ProgramOrigin::Command {
                self.switch_to(ProgramOrigin::Command);
            }
        });
        match self.origin {
            ProgramOrigin::File(_) => {
                let watch = ui.checkbox(&mut !self.ignores_saves, say!(ui, "program-watch"));
                self.ignores_saves ^= watch.changed();
            }
            ProgramOrigin::Pasted => self.pasted.show_language(ui),
            ProgramOrigin::Command => self.show_command(ui, asks_for_command),
            ProgramOrigin::Unchosen => {}
        }
    }

    fn show_command(&mut self, ui: &mut Ui, takes_focus: bool) {
        let line = TextEdit::singleline(&mut self.command)
            .id_salt("command")
            .hint_text(say!(ui, "program-command-hint"))
            .desired_width(f32::INFINITY);
        let response = ui.add(line).accessible_name(say!(ui, "program-command"));
        if takes_focus {
            response.request_focus();
        }
        response.on_hover_text(say!(ui, "program-command-tip"));
    }

    fn has_source(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| !shown.view.findings.sources.is_empty())
    }

    fn show_code(&mut self, ui: &mut Ui) {
        // Pasted code stays in its box until its own result has come.
        let is_pasted = self.origin == ProgramOrigin::Pasted;
        let has_result = self.shown.as_ref().is_some_and(|shown| !(is_pasted && shown.is_old));
        let shows_result = self.middle == Middle::Source && has_result;
        ui.horizontal_wrapped(|ui| {
            if labelled_button(ui, Icon::ArrowLeft, say!(ui, "source-back")) {
                self.middle = Middle::Canvas;
            }
            if is_pasted && shows_result {
                if labelled_button(ui, Icon::Pencil, say!(ui, "source-edit")) {
                    self.open_code_box();
                }
            } else if is_pasted
                && has_result
                && labelled_button(ui, Icon::Code, say!(ui, "source-show"))
            {
                self.middle = Middle::Source;
            }
        });
        match &mut self.shown {
            Some(shown) if shows_result => {
                ui.multiply_opacity(if shown.is_old { OLD_OPACITY } else { 1.0 });
                shown.source.show(ui, &shown.view.findings);
            }
            _ => self.pasted.show(ui),
        }
    }
}
