//! Holds the window's parts, and routes each command to the part that obeys it.

use std::path::PathBuf;

use egui::{CursorIcon, Popup, Ui, ViewportCommand};

use super::actions::{Action, Request, keys};
use super::command::{Command, Edit, FileCommand, SettingsCommand, SideCommand};
use super::dialogs::{self, Dialogs};
use super::files::FileManager;
use super::files::opening::dropped;
use super::files::requests::Leaving;
use super::mazes::analysis::Previews;
use super::mazes::canvas::Canvas;
use super::mazes::editing::Editing;
use super::mazes::panels::MazeList;
use super::mazes::study::Study;
use super::scene::Scene;
use super::settings::UserSettings;
use super::settings::preferences::{Arrangement, FloorLayer};
use super::shell::frame::WindowFrame;
use super::shell::layout::WindowLayout;
use super::shell::side_panel::SidePanel;
use super::widgets::{Controls, theme};
use crate::edit::examples::examples;
use crate::language::{Audience as _, Language, Message, message, say};

/// After a frame of more seconds than this, playback carries on where it was instead of jumping.
const LONGEST_FRAME: f32 = 0.1;

#[derive(Default)]
pub struct App {
    pub ctx: egui::Context,
    pub editing: Editing,
    pub study: Study,
    pub files: FileManager,
    pub settings: UserSettings,
    pub canvas: Canvas,
    pub dialogs: Dialogs,
    previews: Previews,
    frame: WindowFrame,
    list: MazeList,
    side: SidePanel,
    notice: Option<Message>,
    shown_title: String,
}

impl App {
    /// Preferences and recovery copies are kept in `folder`.
    pub fn new(
        ctx: &egui::Context,
        file: Option<PathBuf>,
        folder: PathBuf,
        language: Option<Language>,
    ) -> Self {
        theme::install(ctx);
        let files = FileManager::new(ctx, &folder);
        let settings = UserSettings::load(ctx, folder, language);
        let editing = Editing::new(ctx, examples(ctx.language()));
        let mut app = Self { ctx: ctx.clone(), editing, files, settings, ..Self::default() };
        let offer = app.files.recovery_offer();
        let last_file = app.settings.preferences.arrangement.file.clone();
        let file = file.or(last_file.filter(|path| offer.is_none() && path.is_file()));
        app.apply_all(offer);
        app.apply_all(file.map(|path| FileCommand::LeaveNow(Leaving::Open(path))));
        app
    }

    pub fn title(&self) -> String {
        let mark = if self.editing.editor.is_modified() { "*" } else { "" };
        format!("{}{mark} - cornmaze", say!(self.ctx, self.files.name()))
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene::of(&self.editing, &self.study, &self.settings, &self.files)
    }

    fn apply_all(&mut self, requests: impl IntoIterator<Item: Into<Request>>) {
        for request in requests {
            match request.into() {
                Request::Action(action) if !self.scene().is_enabled(action) => {}
                Request::Action(action) => self.apply(action.command(self.scene())),
                Request::Command(command) => self.apply(command),
            }
        }
    }

    /// Obeys a command, and then whatever follows from it.
    pub fn apply(&mut self, command: Command) {
        if ends_gesture(&command) {
            self.editing.finish_gesture();
        }
        self.follow_maze(|app| app.route(command));
        self.ctx.request_repaint();
    }

    /// Makes a change, drops what was for another maze or another size, and obeys what follows.
    fn follow_maze(&mut self, change: impl FnOnce(&mut Self) -> Vec<Command>) {
        let shown = |editing: &Editing| (editing.editor.stamp().maze, editing.editor.maze().area());
        let before = shown(&self.editing);
        let effects = change(self);
        if shown(&self.editing) != before {
            self.editing.toolbox.forget_places();
            self.study.playback.stop();
        }
        self.apply_all(effects);
    }

    fn route(&mut self, command: Command) -> Vec<Command> {
        let mut effects = Vec::new();
        match command {
            Command::Edit(Edit::Paste(text))
                if self.side.takes_as_code(&text) && !self.study.is_presenting =>
            {
                effects.push(SideCommand::PasteCode(text).into());
            }
            Command::Edit(edit) => {
                let paste_at = self.canvas.paste_place(&self.editing.toolbox);
                effects.extend(self.editing.obey(edit, paste_at));
            }
            Command::Study(command) => {
                let routes = self.editing.analysis().and_then(|analysis| analysis.routes.as_ref());
                effects.extend(self.study.obey(command, &self.editing.editor, routes));
                self.study.keep_to(&self.editing.editor);
            }
            Command::File(command) => effects = self.files.obey(command, &self.editing.editor),
            Command::Set(setting) => effects.extend(self.settings.obey(setting)),
            Command::View(command) => self.canvas.obey(command),
            Command::Side(command) => {
                let mut arrangement = self.settings.preferences.arrangement.clone();
                arrangement.side.is_open = true;
                effects.extend(self.rearrangement(arrangement));
                effects.extend(self.side.obey(command));
            }
            Command::Open(prompt) => {
                let scene = Scene::of(&self.editing, &self.study, &self.settings, &self.files);
                effects.extend(self.dialogs.obey(prompt, scene));
            }
            Command::Notify(notice) => self.notice = notice,
        }
        effects
    }

    fn rearrangement(&self, arrangement: Arrangement) -> Option<Command> {
        (arrangement != self.settings.preferences.arrangement)
            .then(|| SettingsCommand::Arrange(arrangement).into())
    }

    /// Collects finished work, and guards unsaved changes against closing.
    pub fn tick(&mut self) {
        self.follow_maze(|app| app.editing.poll());
        let finished = self.files.poll();
        self.apply_all(finished);
        let designed = self.side.poll(&self.ctx, self.editing.editor.document());
        self.apply_all(designed);
        let warning = self.files.keep_recovery_copy(&self.editing.editor);
        self.apply_all(warning);
        let wants_to_close = self.ctx.input(|input| input.viewport().close_requested());
        if wants_to_close && !self.files.may_close(&self.editing.editor) {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.apply(FileCommand::Leave(Leaving::Quit).into());
        }
    }

    /// Brings everything that depends on the maze, or on time, up to date.
    fn refresh(&mut self) {
        if let Err(error) = self.editing.analyse() {
            self.apply(Command::failure(error));
        }
        self.study.keep_to(&self.editing.editor);
        self.frame.keep_in_step(&self.ctx, self.study.is_presenting);
        let seconds = self.ctx.input(|input| input.stable_dt.min(LONGEST_FRAME));
        match self.editing.analysis().map(|analysis| &analysis.routes) {
            Some(Some(routes)) => self.study.playback.advance(seconds.into(), routes),
            Some(None) => self.study.playback.stop(),
            None => {}
        }
        if self.study.playback.is_playing {
            self.ctx.request_repaint();
        }
    }

    /// Draws one frame, then obeys what the user asked for in it.
    pub fn show(&mut self, ui: &mut Ui) {
        self.refresh();
        let is_blocked = self.dialogs.open.is_some() || self.files.waiting_for().is_some();
        let shows_canvas = self.study.is_presenting || !self.side.fills_middle();
        let scene = self.scene();
        let mut controls = Controls {
            commands: if is_blocked { Vec::new() } else { keys::read(ui.ctx(), shows_canvas) },
            disabled: Action::all().filter(|&action| !scene.is_enabled(action)).collect(),
            active: Action::all().filter(|&action| scene.is_active(action)).collect(),
        };
        if !is_blocked
            && let Some(file) = ui.input(|input| input.raw.dropped_files.first().cloned())
        {
            controls.send(dropped(file.path().to_owned(), self.side.wants_logo()));
        }
        self.lay_out(ui, !is_blocked && !Popup::is_any_open(ui.ctx()), &mut controls);
        if self.dialogs.open.is_none()
            && let Some(text) = self.files.waiting_for()
        {
            dialogs::waiting(ui.ctx(), text);
        }
        let scene = Scene::of(&self.editing, &self.study, &self.settings, &self.files);
        self.dialogs.show(ui.ctx(), scene, &mut controls);
        self.apply_all(controls.commands);
        let title = self.title();
        if self.shown_title != title {
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.shown_title = title;
        }
    }

    fn lay_out(&mut self, ui: &mut Ui, takes_pointer: bool, controls: &mut Controls) {
        let (preferences, stamp) = (&self.settings.preferences, self.editing.editor.stamp());
        let has_flips = preferences.layer == Some(FloorLayer::Flips);
        let flips = has_flips.then(|| controls.or_report(self.editing.flips())).flatten().flatten();
        let mut arrangement = preferences.arrangement.clone();
        let proposal = self
            .side
            .proposal(stamp)
            .filter(|_| arrangement.side.is_open && !self.study.is_presenting);
        let changed = self.editing.editor.take_changed_area();
        let mut scene = Scene::of(&self.editing, &self.study, &self.settings, &self.files);
        (scene.flips, scene.proposal) = (flips.as_deref(), proposal.as_deref());
        if takes_pointer
            && scene.can_preview()
            && let Some(pos) = self.canvas.pointed(scene.toolbox)
        {
            scene.preview = controls
                .or_report(self.previews.at(&self.ctx, scene.editor, scene.toolbox, pos))
                .flatten();
        }
        let status = if self.editing.is_working() {
            message!("status-working")
        } else {
            self.files.status(scene.editor)
        };
        let (canvas, list, side, notice) =
            (&mut self.canvas, &mut self.list, &mut self.side, self.notice.as_ref());
        WindowLayout { scene, canvas, list, side, notice, status, changed, takes_pointer }.show(
            ui,
            &mut arrangement,
            controls,
        );
        if self.editing.is_working() {
            ui.ctx().set_cursor_icon(CursorIcon::Progress);
        }
        self.frame.note_size(ui.ctx(), &mut arrangement);
        if self.files.waiting_for().is_none() {
            // JSON cannot hold a path that is not Unicode.
            arrangement.file =
                self.files.path().filter(|path| path.to_str().is_some()).map(Into::into);
        }
        // The new arrangement goes first, so that it cannot undo what a key has asked of a panel.
        controls.commands.splice(0..0, self.rearrangement(arrangement).map(Into::into));
    }
}

/// What belongs to a stroke, or may arrive by itself in the middle of one, leaves it alone.
fn ends_gesture(command: &Command) -> bool {
    use Edit::{Cancel, MarkSaved, MoveCursor, Pointer, PressCursor, ShiftReleased};
    match command {
        Command::Edit(Pointer(_) | MoveCursor { .. } | PressCursor) => false,
        Command::Edit(edit) => !matches!(edit, ShiftReleased | Cancel | MarkSaved(_)),
        _ => !matches!(command, Command::View(_) | Command::Set(_) | Command::Notify(_)),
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
