//! The Program workspace: testing one program, and showing where it goes wrong.

pub mod findings;
pub mod limit_fields;
pub mod listing;
mod panes;
mod pasted;
pub mod running;
pub mod solutions;
pub mod source;
mod stage;
mod tools;

use std::path::PathBuf;

use egui::{Panel, Ui, vec2};
use findings::FindingsView;
use lucide_icons::Icon;
use pasted::Pasted;
use running::{ProgramJob, TestForm, Tested, TrialNews, TrialSubject};
use source::SourceView;
use stage::Stage;

use super::command::{FileCommand, WorkCommand};
use super::files::requests::Purpose;
use super::scene::Scene;
use super::shell::workspace::Judging;
use super::widgets::{Controls, bar, empty_state, or_drop_it};
use crate::disk::fresh_seed;
use crate::format::Document;
use crate::language::say;
use crate::syntax::Code;
use crate::testing::{Headline, TestReport};

#[derive(Default, PartialEq)]
enum ProgramOrigin {
    #[default]
    Unchosen,
    File(PathBuf),
    Command,
    Pasted,
}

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
        // A test that was stopped must not leave a verdict that its time limit never confirmed.
        if !self.job.is_running() && !self.is_saved_since {
            self.shown.take_if(|it| !it.is_old && it.view.findings.headline == Headline::GoesRound);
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

    fn has_source(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| !shown.view.findings.sources.is_empty())
    }
}
