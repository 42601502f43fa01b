use std::path::PathBuf;

use super::Home;
use crate::disk::file;
use crate::edit::Editor;
use crate::format::{Decoded, Document, Source};
use crate::gui::app::App;
use crate::gui::command::{Command, Leaving};
use crate::gui::dialogs::Question;
use crate::gui::job::Job;
use crate::gui::panels::Notice;
use crate::language::{Message, message};

pub struct Opened {
    /// `None` for standard input.
    path: Option<PathBuf>,
    document: Document,
    result: Result<Source, Message>,
    fingerprint: Option<u64>,
}

/// After an error, the document has the mazes that came before it.
pub fn read(bytes: Result<Vec<u8>, Message>) -> (Document, Result<Source, Message>) {
    let mut document = Document::default();
    let result = bytes.and_then(|bytes| Ok(Decoded::of(bytes)?.read_into(&mut document)?));
    (document, result)
}

fn open(path: PathBuf) -> Opened {
    let bytes = file::load_argument(&path);
    let fingerprint = bytes.as_deref().ok().map(super::fingerprint);
    let (document, result) = read(bytes);
    let path =
        (!file::is_standard_stream(&path)).then(|| std::path::absolute(&path).unwrap_or(path));
    Opened { path, document, result, fingerprint }
}

impl App {
    pub fn leave(&mut self, leaving: Leaving) {
        match leaving {
            Leaving::Quit => {
                self.is_closing = true;
                self.files.recovery.forget();
                self.ctx.send_viewport_cmd(egui::ViewportCommand::Close);
            }
            Leaving::Adopt { document, is_unsaved } => self.adopt(document, None, is_unsaved),
            Leaving::Recover(lock) => self.recover(&lock),
            Leaving::Open(path) => self.files.opening = Some(Job::start(&self.ctx, || open(path))),
        }
    }

    pub(super) fn adopt(&mut self, document: Document, home: Option<Home>, is_unsaved: bool) {
        self.editor = Editor::new(document);
        if is_unsaved {
            self.editor.set_saved(None);
        }
        self.toolbox.forget_places();
        self.playback.stop();
        self.files.recovery.forget();
        self.files.home = home;
        self.notice = None;
    }

    pub(super) fn finish_opening(
        &mut self,
        Opened { path, document, result, fingerprint }: Opened,
    ) {
        let name =
            path.as_deref().map_or(message!("standard-input"), |path| file::name(path).into());
        match result {
            Ok(source) => {
                path.iter().for_each(|path| self.preferences.remember(path));
                let home = path.map(|path| Home {
                    left_out: source.left_out,
                    ..Home::new(path, source.origin, fingerprint)
                });
                self.adopt(document, home, false);
                self.notice = source.note.map(|note| Notice(message!("open-note", name, note)));
            }
            // What is salvaged gets no file, so that saving cannot cut the original down to it.
            Err(error) => {
                self.refuse(message!("open-refused", name), &error, document, |document| {
                    Command::LeaveNow(Leaving::Adopt { document, is_unsaved: true })
                })
            }
        }
    }

    fn refuse(
        &mut self,
        title: Message,
        error: &Message,
        salvaged: Document,
        keep: impl FnOnce(Document) -> Command,
    ) {
        let mut question = Question::new(title, Message::sentence(error));
        if !salvaged.mazes.is_empty() {
            let label = message!("open-salvage", mazes = salvaged.mazes.len());
            question = question.choice(label, keep(salvaged));
        }
        self.dialog = Some(question.into());
    }

    pub fn paste_picture(&mut self, picture: &egui::ColorImage) {
        let on_paper = picture.pixels().iter().map(|&pixel| egui::Color32::WHITE.blend(pixel));
        let bytes: Vec<u8> = on_paper.flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
        self.paste(
            crate::picture::png_of_pixels(picture.resolution(), &bytes, "").unwrap_or_default(),
        );
    }

    /// Pasted mazes join the document, or replace one that the user has not made their own.
    pub fn paste(&mut self, bytes: Vec<u8>) {
        let replaces = self.is_untouched();
        let keep = |document: Document| match replaces {
            true => Command::LeaveNow(Leaving::Adopt { document, is_unsaved: true }),
            false => Command::Append(document.mazes),
        };
        match read(Ok(bytes)) {
            (document, Ok(source)) => {
                self.apply(keep(document));
                self.notice = source.note.map(|note| Notice(message!("paste-note", note)));
            }
            (salvaged, Err(error)) => {
                self.refuse(message!("paste-refused"), &error, salvaged, keep)
            }
        }
    }
}
