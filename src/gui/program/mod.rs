//! The Program workspace: testing one program, and showing where it goes wrong.

pub mod findings;
pub mod listing;
mod pasted;
pub mod running;
pub mod solutions;
mod stage;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use egui::{Button, CentralPanel, CollapsingHeader, Frame, Panel, ScrollArea, TextEdit, Ui, vec2};
use findings::{FindingsView, SourceView};
use lucide_icons::Icon;
use pasted::Pasted;
use running::{ProgramJob, TestForm, Tested, TrialNews, TrialSubject};
use stage::Stage;

use super::actions::Action;
use super::command::{FileCommand, WorkCommand};
use super::files::requests::Purpose;
use super::scene::Scene;
use super::shell::workspace::Judging;
use super::widgets::{
    Controls, bar, colours, empty_state, icon, is_narrow, labelled_button, or_drop_it, panel_frame,
    remark, tabs,
};
use crate::disk::{file, fresh_seed};
use crate::format::Document;
use crate::language::{excerpt, message, say};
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

const FINDINGS_WIDTHS: RangeInclusive<f32> = 340.0..=720.0;

/// A narrow window shows one of these at a time, and a wide one the maze and one other.
#[derive(Clone, Copy, Default, PartialEq)]
enum Pane {
    #[default]
    Maze,
    Source,
    Result,
}

struct Shown {
    view: FindingsView,
    source: SourceView,
    /// It is `None` if the program could not be built, or its failing maze is too large to play.
    stage: Option<Stage>,
    /// The program has changed since, or is being tested again.
    is_old: bool,
}

#[derive(Default)]
pub struct ProgramWorkspace {
    origin: ProgramOrigin,
    command: String,
    focuses_command: bool,
    pasted: Pasted,
    form: TestForm,
    job: ProgramJob<TestReport, TrialNews>,
    ignores_saves: bool,
    is_saved_since: bool,
    shown: Option<Shown>,
    /// Whether pasted code is in its box, and not listed beside its result.
    is_editing: bool,
    pane: Pane,
    /// A first result folds the settings away, to make room for its maze.
    folds_settings: bool,
}

impl Judging for ProgramWorkspace {
    fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        if self.origin == ProgramOrigin::Unchosen {
            let words =
                [say!(ui, "program-empty-title"), or_drop_it(ui, say!(ui, "program-empty"))];
            return empty_state(ui, Icon::FileCode, words, |ui| {
                ui.spacing_mut().interact_size = vec2(240.0, 34.0);
                self.show_origins(ui, controls);
                if ui.link(say!(ui, "try-program")).clicked() {
                    controls.send(FileCommand::PickExample(Purpose::Program));
                }
            });
        }
        bar(ui, Panel::top("program tools"), 4, |ui| self.show_tools(ui, scene, controls));
        if self.has_stage() {
            self.show_with_stage(ui, scene, controls);
        } else {
            self.show_without_stage(ui, scene, controls);
        }
    }

    fn obey(&mut self, command: WorkCommand) {
        match command {
            WorkCommand::Program(path) => self.switch_to(ProgramOrigin::File(path)),
            // A stray paste must not throw away the program that is being tested.
            WorkCommand::PasteCode(text)
                if self.origin == ProgramOrigin::Unchosen || Code::recognise(&text).is_some() =>
            {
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
                TrialNews::Verdict(tested) => self.take_verdict(*tested),
                TrialNews::Saved => self.is_saved_since = true,
            }
        }
        if let Some((findings, shown)) = finished.zip(self.shown.as_mut()) {
            shown.source = SourceView::new(&findings);
            shown.view.findings = findings;
        }
        if let Some(stage) = self.shown.as_mut().and_then(|shown| shown.stage.as_mut()) {
            stage.poll(ctx);
        }
        if self.is_saved_since || (self.origin == ProgramOrigin::Pasted && self.pasted.is_edited) {
            self.mark_as_old();
        }
        if self.is_saved_since && !self.ignores_saves {
            if self.job.is_running() { self.job.stop() } else { self.start(ctx, document) }
        }
    }
}

impl ProgramWorkspace {
    fn take_verdict(&mut self, Tested { view, specimen, usual_maze }: Tested) {
        self.folds_settings |= self.shown.is_none();
        let mut stage = specimen.and_then(|it| Stage::new(it, &view.findings, usual_maze));
        if let Some((stage, old)) = stage.as_mut().zip(self.shown.take().and_then(|it| it.stage)) {
            stage.take_over(old, &view.findings);
        }
        let source = SourceView::new(&view.findings);
        self.shown = Some(Shown { view, source, stage, is_old: false });
    }

    fn has_stage(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| shown.stage.is_some()) && !self.is_editing
    }

    /// The maze is the largest thing, with the source or the rest of the result beside it.
    fn show_with_stage(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let mut panes = vec![(Pane::Result, message!("program-details"))];
        if self.has_source() {
            panes.insert(0, (Pane::Source, message!("program-source")));
        }
        if is_narrow(ui.ctx()) {
            panes.insert(0, (Pane::Maze, message!("program-maze")));
        }
        let mut pane = panes.iter().find(|it| it.0 == self.pane).unwrap_or(&panes[0]).0;
        let mut show_side = |workspace: &mut Self, ui: &mut Ui| {
            workspace.show_verdict(ui);
            let before = pane;
            if panes.len() > 1 {
                tabs(ui, &mut pane, &panes);
            }
            if pane != before {
                workspace.pane = pane;
            }
            match pane {
                Pane::Source => workspace.show_code(ui),
                Pane::Result => workspace.show_details(ui, controls),
                Pane::Maze => {}
            }
        };
        let frame = panel_frame(ui, 12, 8);
        if !is_narrow(ui.ctx()) {
            let widest = ui.available_width() * 0.6;
            let panel = Panel::right("beside the stage")
                .resizable(true)
                .size_range(*FINDINGS_WIDTHS.start()..=widest);
            panel
                .default_size(ui.available_width() * 0.45)
                .frame(frame)
                .show(ui, |ui| show_side(self, ui));
        } else if self.pane == Pane::Maze {
            Panel::top("above the stage").frame(frame).show(ui, |ui| show_side(self, ui));
        } else {
            CentralPanel::default().frame(frame).show(ui, |ui| show_side(self, ui));
            return;
        }
        if let Some(Shown { view, source, stage: Some(stage), .. }) = &mut self.shown {
            let lit = stage.lit_step();
            stage.show(ui, &view.name, scene.editor.maze(), controls);
            source.light(stage.lit_step());
            if stage.lit_step() != lit {
                ui.ctx().request_repaint();
            }
        }
    }

    fn show_verdict(&self, ui: &mut Ui) {
        let Some(shown) = &self.shown else { return };
        if shown.is_old {
            remark(ui, Icon::History, colours(ui).accent, say!(ui, "program-old"));
        }
        ui.scope(|ui| {
            ui.multiply_opacity(if shown.is_old { OLD_OPACITY } else { 1.0 });
            shown.view.show_verdict(ui);
        });
    }

    fn show_details(&mut self, ui: &mut Ui, controls: &mut Controls) {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            self.shown.iter().for_each(|shown| shown.view.show_details(ui));
            ui.separator();
            self.show_settings(ui, controls);
        });
    }

    fn show_without_stage(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let has_code = self.origin == ProgramOrigin::Pasted || self.has_source();
        let side_frame = panel_frame(ui, 12, 8);
        if has_code && is_narrow(ui.ctx()) {
            let panes = [
                (Pane::Maze, message!("program-result")),
                (Pane::Source, message!("program-source")),
            ];
            bar(ui, Panel::top("program views"), 4, |ui| tabs(ui, &mut self.pane, &panes));
        } else if has_code {
            let widest = FINDINGS_WIDTHS.end().min(ui.available_width() / 2.0);
            let panel = Panel::right("findings")
                .resizable(true)
                .size_range(*FINDINGS_WIDTHS.start()..=widest);
            panel
                .default_size(ui.available_width() * 0.4)
                .frame(side_frame)
                .show(ui, |ui| self.show_result(ui, scene, controls));
        }
        if has_code && (self.pane == Pane::Source || !is_narrow(ui.ctx())) {
            let frame = Frame::new().fill(colours(ui).backdrop).inner_margin(10);
            CentralPanel::default().frame(frame).show(ui, |ui| self.show_code(ui));
        } else {
            let spare = (ui.available_width() - FINDINGS_WIDTHS.end()).max(0.0) / 2.0;
            CentralPanel::default().frame(side_frame).show(ui, |ui| {
                let column = ui.max_rect().shrink2(vec2(spare, 0.0));
                ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
                    self.show_result(ui, scene, controls)
                });
            });
        }
    }

    fn switch_to(&mut self, origin: ProgramOrigin) {
        self.job = ProgramJob::default();
        (self.origin, self.pane, self.is_editing) = (origin, Pane::Maze, false);
        (self.shown, self.is_saved_since) = (None, false);
    }

    fn open_code_box(&mut self) {
        if self.origin != ProgramOrigin::Pasted {
            self.switch_to(ProgramOrigin::Pasted);
        }
        self.pasted.focus(self.shown.as_ref().and_then(|shown| shown.source.line()));
        (self.is_editing, self.pane) = (true, Pane::Source);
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

    /// The three ways to give a program.
    fn show_origins(&mut self, ui: &mut Ui, controls: &mut Controls) {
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

    fn show_tools(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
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

    fn show_start(&mut self, ui: &mut Ui, scene: Scene) {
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

    /// The settings, and what was found.
    fn show_result(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        if !is_narrow(ui.ctx()) {
            self.show_start(ui, scene);
        }
        let tallest = ui.available_height() * 0.45;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            self.show_settings(ui, controls);
            let Some(shown) = &self.shown else { return };
            if shown.is_old {
                remark(ui, Icon::History, colours(ui).accent, say!(ui, "program-old"));
            }
            ui.separator();
            ui.multiply_opacity(if shown.is_old { OLD_OPACITY } else { 1.0 });
            shown.view.show(ui, tallest, controls);
        });
    }

    fn show_settings(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let header = CollapsingHeader::new(say!(ui, "program-settings"))
            .id_salt("settings")
            .default_open(true);
        header.open(std::mem::take(&mut self.folds_settings).then_some(false)).show_unindented(
            ui,
            |ui| {
                ui.add_enabled_ui(!self.job.is_running(), |ui| self.form.show(ui));
                controls.button(ui, Action::ChooseCompiler, Action::ChooseCompiler.label(ui.ctx()));
            },
        );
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

    fn has_source(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| !shown.view.findings.sources.is_empty())
    }

    fn show_code(&mut self, ui: &mut Ui) {
        // Pasted code stays in its box until its own result has come.
        let is_pasted = self.origin == ProgramOrigin::Pasted;
        let has_result = self.shown.as_ref().is_some_and(|shown| !(is_pasted && shown.is_old));
        if is_pasted && has_result && self.is_editing {
            self.is_editing = !labelled_button(ui, Icon::Code, say!(ui, "source-show"));
        } else if is_pasted
            && has_result
            && (!self.has_stage() || is_narrow(ui.ctx()))
            && labelled_button(ui, Icon::Pencil, say!(ui, "source-edit"))
        {
            self.open_code_box();
        }
        match &mut self.shown {
            Some(shown) if has_result && !(is_pasted && self.is_editing) => {
                ui.multiply_opacity(if shown.is_old { OLD_OPACITY } else { 1.0 });
                shown.source.show(ui, &shown.view.findings);
            }
            _ => self.pasted.show(ui),
        }
    }
}
