//! Opening, saving and exporting, so that nothing is ever lost.
//!
//! [`FileManager`] only looks at the document. What must change elsewhere, it returns as commands.

mod examples;
mod export;
pub mod opening;
mod picking;
mod recovery;
pub mod requests;
mod saving;

use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};
use opening::Opened;
use recovery::Recovery;
use requests::{
    Abandoned, CopyState, Export, Leaving, Output, PathAnswer, PathRequest, Purpose, SaveRequest,
};
use saving::{Home, Saved};

use super::command::{Command, Edit, FileCommand, MessageBox, Prompt, SettingsCommand, Workspace};
use super::jobs::Job;
use super::platform::{IS_BROWSER, choose_path, launch, share_link};
use crate::disk::file;
use crate::edit::examples::translated;
use crate::edit::{Editor, Scope};
use crate::format::{Document, Format, Origin};
use crate::language::{Audience as _, Message, message};

#[derive(Default)]
pub struct FileManager {
    /// Whether the system's dialogs have proved to be missing.
    pub lacks_dialogs: bool,
    /// Whether the user has agreed to close.
    pub is_closing: bool,
    ctx: Context,
    home: Option<Home>,
    picking: Job<(PathRequest, PathAnswer)>,
    opening: Job<Result<Opened, Box<Command>>>,
    saving: Job<Result<Saved, MessageBox>>,
    exporting: Job<Command>,
    loading_picture: Job<Command>,
    /// Commands that must wait until a write has finished.
    waiting: Vec<FileCommand>,
    recovery: Recovery,
    examples_folder: PathBuf,
    effects: Vec<Command>,
}

impl FileManager {
    /// Recovery copies and examples go under `folder`.
    pub fn new(ctx: &Context, folder: &Path) -> Self {
        Self {
            ctx: ctx.clone(),
            recovery: Recovery::new(folder.join("recovery")),
            examples_folder: folder.join("examples"),
            ..Self::default()
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.home.as_ref().map(|home| home.path.as_path())
    }

    pub fn name(&self) -> Message {
        self.path().map_or(message!("untitled"), |path| file::name(path).into())
    }

    pub fn is_writing(&self) -> bool {
        self.saving.is_running() || self.exporting.is_running()
    }

    /// Why the user must wait, if edits made now would be thrown away by what comes next.
    pub fn waiting_for(&self) -> Option<Message> {
        if self.picking.is_running() {
            Some(message!("waiting-for-dialog"))
        } else if self.opening.is_running() || self.loading_picture.is_running() {
            Some(message!("waiting-for-open"))
        } else {
            (!self.waiting.is_empty()).then(|| message!("status-writing"))
        }
    }

    pub fn status(&self, editor: &Editor) -> Message {
        match &self.home {
            _ if self.is_writing() => message!("status-writing"),
            _ if editor.is_modified() => message!("status-unsaved"),
            Some(_) => message!("status-saved"),
            None => "".into(),
        }
    }

    pub fn may_close(&self, editor: &Editor) -> bool {
        self.is_closing || !(editor.is_modified() || self.is_writing())
    }

    pub fn abandoned(&self) -> Vec<Abandoned> {
        self.recovery.abandoned()
    }

    pub fn recovery_offer(&self) -> Option<Prompt> {
        let mut copies = self.abandoned();
        copies.retain(|copy| copy.state != CopyState::Saved);
        (!copies.is_empty()).then_some(Prompt::Recovery(copies))
    }

    /// Returns a warning, the first time that no copy can be made.
    pub fn keep_recovery_copy(&mut self, editor: &Editor) -> Option<Command> {
        let is_wanted = editor.is_modified() || (IS_BROWSER && self.home.is_some());
        if self.is_closing || !is_wanted {
            self.recovery.forget();
            return None;
        }
        let original = self.home.as_ref().map(|home| home.path.as_path());
        let cause = self.recovery.keep_copy(&self.ctx, editor, original).err()?;
        self.recovery.warning(cause).map(Command::notice)
    }

    pub fn obey(&mut self, command: FileCommand, editor: &Editor) -> Vec<Command> {
        use FileCommand::{CopyPicture, Leave, Save, SaveNow, Write};
        // Nothing is open but what the window started with.
        let is_untouched = self.home.is_none() && !editor.is_modified();
        match command {
            Leave(_) | Save { .. } | SaveNow(_) | Write(..) | CopyPicture(_)
                if self.is_writing() =>
            {
                self.waiting.push(command)
            }
            Leave(leaving) if editor.is_modified() => {
                self.send(saving::ask_before(leaving, self.name()))
            }
            Leave(leaving) | FileCommand::LeaveNow(leaving) => self.leave(leaving),
            Save { then } => match &self.home {
                Some(Home { path, origin: Origin::Own(format), .. }) => {
                    self.save_to(path.clone(), *format, then, editor)
                }
                _ => self.pick(Purpose::save_as(then)),
            },
            SaveNow(request) => self.start_saving(request, editor),
            FileCommand::Pick(purpose) => self.pick(purpose),
            FileCommand::Picked(purpose, path) => {
                self.send(picking::confirm(purpose, path, false, self.home.as_ref()))
            }
            FileCommand::PickExample(purpose) => {
                match examples::unpack(&purpose, &self.examples_folder) {
                    Ok(path) => self.send(FileCommand::Picked(purpose, path)),
                    Err(error) => self.send(Command::failure(error)),
                }
            }
            Write(output, path) => self.write(output, path, editor),
            FileCommand::PasteMazes(bytes) => {
                self.effects.extend(opening::paste(bytes, is_untouched))
            }
            FileCommand::PastePicture(picture) => {
                self.send(FileCommand::PasteMazes(opening::as_png(&picture)))
            }
            FileCommand::LoadPicture(usage, path) => {
                self.loading_picture =
                    Job::start(&self.ctx, move || Ok(opening::picture(usage, &path)))
            }
            CopyPicture(choice) => {
                let (document, language, ctx) =
                    (choice.document(editor), self.ctx.language(), self.ctx.clone());
                self.exporting = Job::start(&self.ctx, move || {
                    let done = export::copy_picture(choice, &document, language, &ctx)?;
                    Ok(Command::notice(done))
                });
            }
            FileCommand::CopyLink { is_quiz } => {
                let document = Document { is_quiz, ..editor.copy_of(Scope::Chosen) };
                let shared = share_link(&self.ctx, &document)
                    .unwrap_or_else(|error| Some(Message::sentence(error)));
                self.effects.extend(shared.map(Command::notice));
            }
            FileCommand::Launch(path) => {
                self.effects.extend(launch(&path).err().map(Command::notice))
            }
            #[cfg(not(target_family = "wasm"))]
            FileCommand::UseCompilers(folder) => {
                self.send(super::program::running::use_compilers(&folder))
            }
            #[cfg(target_family = "wasm")]
            FileCommand::UseCompilers(_) => self.send(Command::needs_desktop()),
            FileCommand::OfferRecovery => match self.abandoned() {
                copies if copies.is_empty() => {
                    self.send(Command::notice(message!("recovery-nothing")))
                }
                copies => self.send(Prompt::Recovery(copies)),
            },
            FileCommand::DeleteAbandoned(lock) => recovery::delete_abandoned(&lock),
            FileCommand::TranslateExamples(from) => {
                if is_untouched
                    && let Some(document) = translated(editor.document(), from, self.ctx.language())
                {
                    self.adopt(document, None, false);
                    self.send(Edit::select_maze(editor.current()));
                }
            }
        }
        std::mem::take(&mut self.effects)
    }

    /// Collects the jobs that have finished.
    pub fn poll(&mut self) -> Vec<Command> {
        if let Err(error) = self.collect_jobs() {
            self.fail(Command::failure(error));
        }
        if !self.is_writing() {
            self.effects.extend(self.waiting.drain(..).map(Command::from));
        }
        std::mem::take(&mut self.effects)
    }

    fn collect_jobs(&mut self) -> Result<(), Message> {
        if let Some(picked) = self.picking.finished() {
            self.finish_picking(picked?);
        }
        match self.opening.finished().transpose()? {
            Some(Ok(Opened { document, home, note })) => {
                self.effects.extend(
                    home.as_ref().map(|home| SettingsCommand::RecentFile(home.path.clone()).into()),
                );
                self.adopt(document, home, false);
                self.effects.extend(note.map(Command::notice));
            }
            Some(Err(halt)) => self.send(*halt),
            None => {}
        }
        match self.saving.finished().transpose()? {
            Some(Ok(Saved { home, state })) => {
                self.send(Edit::MarkSaved(state));
                if IS_BROWSER {
                    self.send(Command::notice(message!(
                        "page-downloaded",
                        file = file::name(&home.path)
                    )));
                }
                self.send(SettingsCommand::RecentFile(home.path.clone()));
                self.home = Some(home);
            }
            Some(Err(question)) => self.fail(question),
            None => {}
        }
        self.effects.extend(self.loading_picture.finished().transpose()?);
        match self.exporting.finished() {
            Some(Ok(done)) => self.send(done),
            Some(Err(error)) => {
                self.fail(MessageBox::new(message!("export-failed"), Message::sentence(error)))
            }
            None => {}
        }
        Ok(())
    }

    fn send(&mut self, effect: impl Into<Command>) {
        self.effects.push(effect.into());
    }

    /// Says why a job failed, and calls off whatever was to follow it.
    fn fail(&mut self, explanation: impl Into<Command>) {
        self.waiting.clear();
        self.send(explanation);
    }

    fn pick(&mut self, purpose: Purpose) {
        let request = picking::request(purpose, self.path());
        if self.lacks_dialogs {
            return self.send(Prompt::Path(request.into()));
        }
        self.picking = choose_path(&self.ctx, request);
    }

    fn finish_picking(&mut self, (request, choice): (PathRequest, PathAnswer)) {
        match choice {
            PathAnswer::Path(path) => {
                self.send(picking::confirm(request.purpose, path, true, self.home.as_ref()))
            }
            PathAnswer::Cancelled => {}
            PathAnswer::Unavailable => {
                // A browser lacks only the dialog for saving.
                self.lacks_dialogs = !IS_BROWSER;
                self.send(Prompt::Path(request.into()));
            }
        }
    }

    fn leave(&mut self, leaving: Leaving) {
        self.send(Workspace::Mazes);
        match leaving {
            Leaving::Quit => {
                self.is_closing = true;
                self.recovery.forget();
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            Leaving::Adopt { document, is_unsaved } => self.adopt(document, None, is_unsaved),
            Leaving::Open(path) => self.open(path, false),
            Leaving::Import(path) => self.open(path, true),
            Leaving::Recover(work) => match recovery::claim(&work) {
                Ok((document, slot)) => {
                    // The original may have changed since, so Save asks where to go.
                    let home = work.original.map(|path| Home::new(path, Origin::Foreign, None));
                    self.adopt(document, home, work.state != CopyState::Saved);
                    self.recovery.slot = Some(slot);
                    self.send(Edit::select_maze(work.current));
                    match work.state {
                        CopyState::Saved => {}
                        CopyState::Unsaved => self.send(Command::notice(message!("recovery-done"))),
                        CopyState::Behind => self.send(MessageBox::new(
                            message!("recovery-behind"),
                            message!("recovery-behind-text"),
                        )),
                    }
                }
                Err(error) => self.send(MessageBox::new(message!("recovery-failed"), error)),
            },
        }
    }

    fn open(&mut self, path: PathBuf, always_asks: bool) {
        self.opening = Job::start(&self.ctx, move || Ok(opening::open(path, always_asks)));
    }

    fn adopt(&mut self, document: Document, home: Option<Home>, is_unsaved: bool) {
        self.recovery.forget();
        self.home = home;
        self.send(Edit::Adopt { document, is_unsaved });
        self.send(Command::Notify(None));
    }

    fn write(&mut self, output: Output, path: PathBuf, editor: &Editor) {
        match output {
            Output::Document { then } => {
                let format = Format::of_extension(&file::extension(&path)).unwrap_or(Format::Ron);
                self.save_to(path, format, then, editor);
            }
            Output::Export(what) => {
                let document = match &what {
                    Export::Picture(choice) => choice.document(editor),
                    other => editor.copy_of(other.scope()),
                };
                let language = self.ctx.language();
                self.exporting =
                    Job::start(&self.ctx, move || export::write(what, &path, document, language));
            }
        }
    }

    fn home_at(&self, path: &Path) -> Option<&Home> {
        self.home.as_ref().filter(|home| file::same(&home.path, path))
    }

    fn save_to(&mut self, path: PathBuf, format: Format, then: Option<Leaving>, editor: &Editor) {
        let request = SaveRequest { path, format, then, overrules_others: false };
        match saving::ask_about_losses(&request, editor.document(), self.home_at(&request.path)) {
            Some(question) => self.send(question),
            None => self.start_saving(request, editor),
        }
    }

    fn start_saving(&mut self, request: SaveRequest, editor: &Editor) {
        let (document, state) = (editor.document().clone(), editor.state());
        let home = self.home_at(&request.path).cloned();
        self.waiting.extend(request.then.clone().map(FileCommand::Leave));
        self.saving = Job::start(&self.ctx, move || {
            Ok(saving::save(request, &document, state, home.as_ref()))
        });
    }
}
