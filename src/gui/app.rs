//! Holds the window's parts, and routes each command to the part that obeys it.

use std::path::PathBuf;

use egui::{Context, CursorIcon, Popup, Ui, ViewportCommand};

use super::actions::{Action, Request, keys};
use super::command::{
    Command, Edit, FileCommand, SettingsCommand, SideCommand, StudyCommand, WorkCommand, Workspace,
};
use super::dialogs::{self, Dialogs};
use super::files::FileManager;
use super::files::opening::dropped;
use super::files::requests::Leaving;
use super::mazes::analysis::Previews;
use super::mazes::desk::Desk;
use super::mazes::editing::Editing;
use super::mazes::side_panel::Tab;
use super::mazes::study::Study;
use super::scene::Scene;
use super::settings::UserSettings;
use super::settings::preferences::{Arrangement, FloorLayer};
use super::shell::clicks::SlowClicks;
use super::shell::frame::WindowFrame;
use super::shell::menu_bar::top_bar;
use super::shell::toast::Toast;
use super::shell::workspace::{Judging, closed_for_quiz};
use super::widgets::{Controls, theme};
use crate::edit::Tool;
use crate::edit::examples::{are_the_examples, examples};
use crate::format::Document;
use crate::language::{Audience as _, Language, message, say};

/// After a frame of more seconds than this, playback carries on where it was instead of jumping.
const LONGEST_FRAME: f32 = 0.1;

pub struct App {
    pub ctx: Context,
    pub editing: Editing,
    pub study: Study,
    pub files: FileManager,
    pub settings: UserSettings,
    pub workspace: Workspace,
    pub desk: Desk,
    pub dialogs: Dialogs,
    program: Box<dyn Judging>,
    class: Box<dyn Judging>,
    previews: Previews,
    frame: WindowFrame,
    toast: Option<Toast>,
    shown_title: String,
}

/// What widgets may look at. It borrows only the parts that it needs, so that the others can change.
macro_rules! scene {
    ($app:expr) => {
        Scene::of(&$app.editing, &$app.study, &$app.settings, $app.files.path(), $app.workspace)
    };
}

#[cfg(not(target_family = "wasm"))]
fn judging_workspaces() -> [Box<dyn Judging>; 2] {
    [
        Box::<super::program::ProgramWorkspace>::default(),
        Box::<super::class::ClassWorkspace>::default(),
    ]
}

#[cfg(target_family = "wasm")]
fn judging_workspaces() -> [Box<dyn Judging>; 2] {
    [Box::new(Workspace::Program), Box::new(Workspace::Class)]
}

impl App {
    /// Preferences and recovery copies are kept in `folder`.
    pub fn new(
        ctx: &Context,
        file: Option<PathBuf>,
        folder: PathBuf,
        language: Option<Language>,
    ) -> Self {
        theme::install(ctx);
        ctx.add_plugin(SlowClicks::default());
        let files = FileManager::new(ctx, &folder);
        let settings = UserSettings::load(ctx, folder, language);
        let editing = Editing::new(ctx, examples(ctx.language()));
        let [program, class] = judging_workspaces();
        let (study, workspace, desk, dialogs, previews, frame, toast, shown_title) =
            Default::default();
        let mut app = Self {
            ctx: ctx.clone(),
            editing,
            study,
            files,
            settings,
            workspace,
            desk,
            dialogs,
            program,
            class,
            previews,
            frame,
            toast,
            shown_title,
        };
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
        scene!(self)
    }

    fn apply_all(&mut self, requests: impl IntoIterator<Item: Into<Request>>) {
        for request in requests {
            match request.into() {
                Request::Action(action) => self.take(action),
                Request::Command(command) => self.apply(command),
            }
        }
    }

    /// An action that is disabled does nothing, but one that is refused says why.
    fn take(&mut self, action: Action) {
        let (scene, command) = (self.scene(), action.command(self.scene()));
        if scene.is_enabled(action)
            || (scene.is_at_hand(action) && scene.refusal(&command).is_some())
        {
            self.apply(command);
        }
    }

    /// Obeys a command, and then whatever follows from it.
    pub fn apply(&mut self, command: Command) {
        let command = self.scene().refusal(&command).map_or(command, Command::notice);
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
            Command::Edit(Edit::Paste(text)) if self.workspace != Workspace::Mazes => {
                effects.extend(
                    (self.workspace == Workspace::Program)
                        .then(|| WorkCommand::PasteCode(text).into()),
                );
            }
            Command::Edit(Edit::Add(mazes) | Edit::Append(mazes)) if mazes.is_empty() => {}
            Command::Edit(Edit::Add(mazes)) if self.has_only_examples() => {
                effects.push(Command::keep(Document::from_iter(mazes), false));
                effects.push(Command::notice(message!("examples-replaced")));
            }
            Command::Edit(Edit::Land { entry, replaces: None })
                if self.has_only_examples() && !self.study.is_read_only() =>
            {
                effects.push(Edit::Add(vec![entry]).into())
            }
            Command::Edit(edit) => {
                match &edit {
                    Edit::Adopt { document, .. } => {
                        self.study.adopt(document);
                        if document.is_quiz {
                            self.desk.side.tab = Tab::Answers;
                        }
                    }
                    // These tools belong to the Make panel.
                    Edit::ToggleTool(Tool::Lock) | Edit::ChooseTool(Tool::Grow) => {
                        let is_lock = matches!(edit, Edit::ToggleTool(_));
                        let is_tuning =
                            is_lock && !self.desk.side.making().is_some_and(|mode| mode.grows());
                        effects.push(
                            if is_tuning { SideCommand::Tune } else { SideCommand::Grow }.into(),
                        );
                    }
                    _ => {}
                }
                let paste_at = self.desk.canvas.paste_place(&self.editing.toolbox);
                effects.extend(self.editing.obey(edit, paste_at));
            }
            Command::Study(command) => {
                // A toast that says what a mode forbids must not outlast the mode.
                if matches!(command, StudyCommand::ToggleQuiz | StudyCommand::TogglePresentation) {
                    self.toast = None;
                }
                let routes = self.editing.analysis().and_then(|analysis| analysis.routes.as_ref());
                effects.extend(self.study.obey(command, &self.editing.editor, routes));
                self.study.keep_to(&self.editing.editor);
            }
            Command::File(command) => effects = self.files.obey(command, &self.editing.editor),
            Command::Set(setting) => effects.extend(self.settings.obey(setting)),
            Command::View(command) => self.desk.canvas.obey(command),
            Command::Go(workspace) => self.workspace = workspace,
            Command::Side(command) => {
                let mut arrangement = self.settings.preferences.arrangement.clone();
                arrangement.side.is_open = true;
                effects.extend(self.rearrangement(arrangement));
                effects.extend(self.desk.obey(command, scene!(self)));
                self.workspace = Workspace::Mazes;
            }
            Command::Work(command @ (WorkCommand::Class(..) | WorkCommand::ClassChoice(_))) => {
                self.class.obey(command);
                effects.push(Workspace::Class.into());
            }
            Command::Work(command) => {
                self.program.obey(command);
                effects.push(Workspace::Program.into());
            }
            Command::Open(prompt) => effects.extend(self.dialogs.obey(prompt, scene!(self))),
            Command::Notify(notice) => self.toast = notice.map(Toast::new),
            Command::All(commands) => effects = commands,
        }
        effects
    }

    /// Whether nothing is open but the examples, which a user's first maze then replaces.
    fn has_only_examples(&self) -> bool {
        let editor = &self.editing.editor;
        self.files.path().is_none() && !editor.is_modified() && are_the_examples(editor.document())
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
        self.program.poll(&self.ctx, self.editing.editor.document());
        self.class.poll(&self.ctx, self.editing.editor.document());
        let found = self.desk.side.poll(&self.ctx, scene!(self));
        self.apply_all(found);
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
        let (tool, mode) =
            (self.editing.toolbox.brush.tool, self.desk.making(&self.ctx, self.scene()));
        if matches!(tool, Tool::Lock | Tool::Grow) && !mode.is_some_and(|mode| mode.has_tool(tool))
        {
            self.apply(Edit::PutMakingToolAway.into());
        }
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
        let scene = self.scene();
        let mut controls = Controls {
            commands: if is_blocked { Vec::new() } else { keys::read(ui.ctx()) },
            disabled: Action::all().filter(|&action| !scene.is_enabled(action)).collect(),
            active: Action::all().filter(|&action| scene.is_active(action)).collect(),
        };
        if !is_blocked
            && let Some(file) = ui.input(|input| input.raw.dropped_files.first().cloned())
            && !self.class_takes_dropped(ui)
        {
            let wants_logo = self.desk.side.making().is_some_and(|mode| mode.takes_picture());
            controls.send(dropped(file.path().to_owned(), self.workspace, wants_logo));
        }
        let mut arrangement = self.settings.preferences.arrangement.clone();
        if !self.study.is_presenting {
            top_bar(ui, self.scene(), &mut controls);
        }
        match self.workspace {
            Workspace::Mazes => {
                let takes_pointer = !is_blocked && !Popup::is_any_open(ui.ctx());
                self.show_desk(ui, takes_pointer, &mut arrangement, &mut controls)
            }
            _ if self.study.quiz.is_some() => closed_for_quiz(ui, &mut controls),
            Workspace::Program => self.program.show(ui, scene!(self), &mut controls),
            Workspace::Class => self.class.show(ui, scene!(self), &mut controls),
        }
        self.note_arrangement(arrangement, &mut controls);
        self.toast.take_if(|toast| !toast.show(ui.ctx(), is_blocked, &mut controls));
        if self.dialogs.open.is_none()
            && let Some(text) = self.files.waiting_for()
        {
            dialogs::waiting(ui.ctx(), text);
        }
        let scene = scene!(self);
        self.dialogs.show(ui.ctx(), scene, &mut controls);
        self.apply_all(controls.commands);
        let title = self.title();
        if self.shown_title != title {
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.shown_title = title;
        }
    }

    fn class_takes_dropped(&mut self, ui: &Ui) -> bool {
        let paths =
            ui.input(|it| it.raw.dropped_files.iter().map(|file| file.path().into()).collect());
        self.workspace == Workspace::Class && self.class.take_dropped(paths)
    }

    fn show_desk(
        &mut self,
        ui: &mut Ui,
        takes_pointer: bool,
        panes: &mut Arrangement,
        controls: &mut Controls,
    ) {
        let has_flips = self.settings.preferences.layer == Some(FloorLayer::Flips);
        let flips = has_flips.then(|| controls.or_report(self.editing.flips())).flatten().flatten();
        let changed = self.editing.editor.take_changed_area();
        let mut scene = Scene { flips: flips.as_deref(), changed, takes_pointer, ..scene!(self) };
        let proposal = self.desk.side.proposal(scene);
        scene.proposal =
            proposal.as_deref().filter(|_| self.desk.making(ui.ctx(), scene).is_some());
        if takes_pointer
            && scene.can_preview()
            && let Some(pos) = self.desk.canvas.pointed(scene.toolbox)
        {
            let preview = self.previews.at(&self.ctx, scene.editor, scene.toolbox, pos);
            scene.preview = controls.or_report(preview).flatten();
        }
        let is_working = self.editing.is_working();
        let status =
            if is_working { message!("status-working") } else { self.files.status(scene.editor) };
        self.desk.show(ui, scene, status, panes, controls);
        if is_working {
            ui.ctx().set_cursor_icon(CursorIcon::Progress);
        }
    }

    /// Remembers how the window has been left in this frame.
    fn note_arrangement(&mut self, mut arrangement: Arrangement, controls: &mut Controls) {
        self.frame.note_size(&self.ctx, &mut arrangement);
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
