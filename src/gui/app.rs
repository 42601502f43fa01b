//! The window's state, and how its parts are laid out.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{CentralPanel, Frame, Margin, Panel, Ui, ViewportCommand};

use super::action::Action;
use super::analysis::{self, Analysis};
use super::canvas::Canvas;
use super::command::{Command, Leaving};
use super::dialogs::Dialog;
use super::files::Files;
use super::job::Latest;
use super::panels::{self, MazeList, Notice};
use super::playback::Playback;
use super::preferences::{Preferences, Theme};
use super::preview::Previews;
use super::scene::Scene;
use super::side::Side;
use super::widgets::Controls;
use super::{keys, speech, theme};
use crate::edit::examples::{examples, translated};
use crate::edit::{Editor, Stamp, Toolbox, Walk};
use crate::language::{Audience as _, Language, say};
use crate::marking::Comparison;
use crate::maze::Maze;

pub struct App {
    pub ctx: egui::Context,
    pub editor: Editor,
    pub toolbox: Toolbox,
    pub files: Files,
    pub preferences: Preferences,
    pub canvas: Canvas,
    pub side: Side,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    /// Whether the user has agreed to close.
    pub is_closing: bool,
    pub playback: Playback,
    /// With the maze that it goes through.
    pub walk: Option<(Stamp, Walk)>,
    /// During a quiz, the mazes that have been answered.
    pub quiz: Option<HashSet<Stamp>>,
    pub comparison: Option<(Stamp, Comparison)>,
    pub copied_region: Option<Maze>,
    /// Whether the gesture in hand ends when Shift is let go.
    pub draws_while_shift: bool,
    /// Where preferences and recovery copies are kept.
    folder: PathBuf,
    stored_preferences: Preferences,
    previews: Previews,
    analysis: Latest<Stamp, Analysis>,
    list: MazeList,
    title: String,
}

impl App {
    pub fn new(
        ctx: &egui::Context,
        file: Option<PathBuf>,
        folder: PathBuf,
        asked: Option<Language>,
    ) -> Self {
        theme::install(ctx);
        let preferences = Preferences::load(&folder);
        let language = asked.or(preferences.language).unwrap_or_else(Language::of_system);
        speech::set_language(language);
        let mut app = Self {
            ctx: ctx.clone(),
            editor: Editor::new(examples(language)),
            toolbox: Toolbox::default(),
            files: Files::new(&folder),
            stored_preferences: preferences.clone(),
            preferences,
            folder,
            playback: Playback::default(),
            walk: None,
            quiz: None,
            comparison: None,
            copied_region: None,
            draws_while_shift: false,
            previews: Previews::default(),
            canvas: Canvas::default(),
            side: Side::default(),
            dialog: None,
            notice: None,
            is_closing: false,
            analysis: Latest::default(),
            list: MazeList::default(),
            title: String::new(),
        };
        app.set_theme(app.preferences.theme);
        app.offer_recovery();
        if let Some(path) = file {
            app.apply(Command::LeaveNow(Leaving::Open(path)));
        }
        app
    }

    /// The analysis of the current maze. For a large one it may be a few edits behind.
    pub fn analysis(&self) -> Option<&Arc<Analysis>> {
        let (stamp, analysis) = self.analysis.last()?;
        (stamp.maze == self.editor.stamp().maze && analysis.area == self.editor.maze().area())
            .then_some(analysis)
    }

    pub fn fresh_analysis(&self) -> Option<&Arc<Analysis>> {
        self.analysis.get(&self.editor.stamp())
    }

    pub fn analyse(&mut self) {
        let maze = self.editor.maze();

        self.analysis.request(&self.ctx, self.editor.stamp(), analysis::is_quick(maze), || {
            let (maze, stamp) = (maze.clone(), self.editor.stamp());
            move || Analysis::of(&maze, stamp)
        });
    }

    pub fn title(&self) -> String {
        format!(
            "{}{} - cornmaze",
            say!(self.ctx, self.files.name()),
            if self.editor.is_modified() { "*" } else { "" }
        )
    }

    pub fn set_language(&mut self, chosen: Option<Language>) {
        let (old, new) = (self.ctx.language(), chosen.unwrap_or_else(Language::of_system));
        self.preferences.language = chosen;
        speech::set_language(new);
        if self.is_untouched()
            && let Some(document) = translated(self.editor.document(), old, new)
        {
            let current = self.editor.current();
            self.editor = Editor::new(document);
            self.editor.select(current);
        }
    }

    pub fn set_theme(&mut self, theme: Theme) {
        self.preferences.theme = theme;
        self.ctx.set_theme(match theme {
            Theme::System => egui::ThemePreference::System,
            Theme::Light => egui::ThemePreference::Light,
            Theme::Dark => egui::ThemePreference::Dark,
        });
    }

    /// Brings everything that depends on the maze, or on time, up to date.
    fn refresh(&mut self) {
        self.analyse();
        self.comparison.take_if(|(stamp, _)| *stamp != self.editor.stamp());
        self.walk.take_if(|(stamp, _)| *stamp != self.editor.stamp());
        if let Some(analysis) = self.analysis().cloned() {
            match &analysis.routes {
                Some(routes) => self
                    .playback
                    .advance(self.ctx.input(|input| input.stable_dt.min(0.1)).into(), routes),
                None => self.playback.stop(),
            }
        }
        if self.playback.is_playing {
            self.ctx.request_repaint();
        }
        if self.preferences != self.stored_preferences {
            self.preferences.store(&self.folder);
            self.stored_preferences = self.preferences.clone();
        }
    }

    /// Collects finished work, and guards unsaved changes against closing.
    pub fn tick(&mut self) {
        self.poll_files();
        if let Some(found) = self.side.make.designer.poll(self.ctx.language()) {
            self.apply(Command::Land(found));
        }
        let wants_to_close = self.ctx.input(|input| input.viewport().close_requested());
        if wants_to_close
            && !self.is_closing
            && (self.editor.is_modified() || self.files.is_writing())
        {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.apply(Command::Leave(Leaving::Quit));
        }
    }

    /// Draws one frame, then obeys what the user asked for in it.
    pub fn show(&mut self, ui: &mut Ui) {
        self.refresh();
        let is_blocked = self.dialog.is_some() || self.files.blocks_input();
        let mut controls = Controls {
            commands: if is_blocked { Vec::new() } else { keys::read(ui.ctx()) },
            disabled: Action::all().filter(|&action| !self.is_enabled(action)).collect(),
            active: Action::all().filter(|&action| self.is_active(action)).collect(),
        };
        if let Some(file) =
            ui.input(|input| input.raw.dropped_files.first().cloned()).filter(|_| !is_blocked)
        {
            controls.send(Command::for_dropped(file.path().to_owned()));
        }
        let takes_pointer = !is_blocked && !ui.ctx().any_popup_open();
        self.lay_out(ui, takes_pointer, &mut controls);
        if let Some(dialog) = &mut self.dialog {
            if !dialog.show(ui.ctx(), &self.editor, &mut controls.commands) {
                self.dialog = None;
            }
        } else {
            self.files.show_waiting(ui.ctx());
        }
        for command in controls.commands {
            self.apply(command);
            ui.ctx().request_repaint();
        }
        let title = self.title();
        if self.title != title {
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn lay_out(&mut self, ui: &mut Ui, takes_pointer: bool, controls: &mut Controls) {
        let colours = theme::colours(ui);
        let frame = |x, y| Frame::new().fill(colours.panel).inner_margin(Margin::symmetric(x, y));
        let changed = self.editor.take_changed_area();
        let analysis = self.analysis().cloned();
        let is_fresh = self.fresh_analysis().is_some();
        let walk = self.walk.as_ref().map(|(_, walk)| walk.route(self.editor.maze()));
        let is_drawing = takes_pointer
            && is_fresh
            && !self.is_hidden()
            && walk.is_none()
            && self.playback.position.is_none();
        let pointed = self.canvas.pointed(&self.toolbox).filter(|_| is_drawing);
        let scene = Scene {
            playback: &self.playback,
            quiz: self.quiz.as_ref(),
            comparison: self.comparison.as_ref().map(|(_, comparison)| comparison),
            path: self.files.path(),
            walk: walk.as_ref(),
            preview: pointed
                .and_then(|pos| self.previews.at(&self.ctx, &self.editor, &self.toolbox, pos)),
            editor: &self.editor,
            toolbox: &self.toolbox,
            preferences: &self.preferences,
            analysis: analysis.as_ref(),
            is_fresh,
        };
        Panel::top("bars").frame(frame(10, 5)).show(ui, |ui| {
            panels::menu_bar(ui, scene, controls);
            panels::tool_bar(ui, scene, controls);
        });
        Panel::bottom("status").frame(frame(10, 2)).show(ui, |ui| {
            panels::status_bar(ui, scene, &self.canvas, self.files.status(&self.editor), controls);
        });
        Panel::left("mazes").resizable(false).exact_size(200.0).frame(frame(8, 8)).show(ui, |ui| {
            self.list.show(ui, scene, controls);
        });
        Panel::right("side").resizable(false).exact_size(292.0).frame(frame(12, 8)).show(
            ui,
            |ui| {
                self.side.show(ui, scene, controls);
            },
        );
        CentralPanel::no_frame().show(ui, |ui| {
            if let Some(notice) = &self.notice {
                Panel::top("notice")
                    .frame(frame(10, 6).fill(colours.chosen))
                    .show(ui, |ui| notice.show(ui, controls));
            }
            if self.side.show_grades(ui, controls) {
                return;
            }
            Panel::bottom("playback")
                .frame(frame(8, 4))
                .show(ui, |ui| panels::playback_bar(ui, scene, controls));
            self.canvas.show(ui, scene, changed, takes_pointer, controls);
        });
    }
}

impl eframe::App for App {
    // This runs while the window is minimised too, when `ui` does not.
    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
        self.tick();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
