use std::io;
use std::path::PathBuf;

use super::Home;
use crate::edit::Editor;
use crate::format::{self, Document, ReadError, Reading, file};
use crate::gui::app::App;
use crate::gui::command::{Command, Leaving};
use crate::gui::dialogs::Question;
use crate::gui::job::Job;
use crate::gui::panels::Notice;
use crate::words::counted;

pub struct Opened {
    /// `None` for standard input.
    path: Option<PathBuf>,
    result: Result<Reading, ReadError>,
    fingerprint: Option<u64>,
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
            Leaving::Open(path) => {
                self.files.opening = Some(Job::start(&self.ctx, move || {
                    let path = (path.as_os_str() != "-")
                        .then(|| std::path::absolute(&path).unwrap_or(path));
                    let bytes = path
                        .as_deref()
                        .map_or_else(|| file::load_stream(io::stdin(), 0), file::load);
                    let fingerprint = bytes.as_deref().ok().map(super::fingerprint);
                    let result =
                        bytes.map_err(ReadError::new).and_then(|bytes| format::read(&bytes));
                    Opened { path, result, fingerprint }
                }));
            }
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

    pub(super) fn finish_opening(&mut self, Opened { path, result, fingerprint }: Opened) {
        let name = path.as_deref().map_or("standard input".into(), file::name);
        match result {
            Ok(Reading { document, source, .. }) => {
                path.iter().for_each(|path| self.preferences.remember(path));
                let home = path.map(|path| Home {
                    left_out: source.left_out,
                    ..Home::new(path, source.origin, fingerprint)
                });
                self.adopt(document, home, false);
                self.notice = source.note.map(|note| Notice(format!("{name} was {note}.")));
            }
            // What is salvaged gets no file, so that saving cannot cut the original down to it.
            Err(error) => self.refuse(&format!("{name} cannot be opened"), error, |document| {
                Command::LeaveNow(Leaving::Adopt { document, is_unsaved: true })
            }),
        }
    }

    fn refuse(&mut self, title: &str, error: ReadError, keep: impl FnOnce(Document) -> Command) {
        let mut question = Question::new(title, error.to_string());
        if !error.salvaged.mazes.is_empty() {
            let label = format!(
                "Open the {} that could be read",
                counted(error.salvaged.mazes.len(), "maze")
            );
            question = question.choice(label, keep(error.salvaged));
        }
        self.dialog = Some(question.into());
    }

    pub fn paste_picture(&mut self, picture: &egui::ColorImage) {
        let on_paper = picture.pixels().iter().map(|&pixel| egui::Color32::WHITE.blend(pixel));
        let bytes: Vec<u8> = on_paper.flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
        self.paste(
            &crate::picture::png_of_pixels(picture.resolution(), &bytes, "").unwrap_or_default(),
        );
    }

    /// Pasted mazes join the document, or replace one that the user has not made their own.
    pub fn paste(&mut self, bytes: &[u8]) {
        let replaces = self.is_untouched();
        let keep = |document| match replaces {
            true => Command::LeaveNow(Leaving::Adopt { document, is_unsaved: true }),
            false => Command::Append(document),
        };
        match format::read(bytes) {
            Ok(reading) => {
                self.apply(keep(reading.document));
                self.notice =
                    reading.note.map(|note| Notice(format!("What you pasted was {note}.")));
            }
            Err(error) => self.refuse("What you pasted cannot be read", error, keep),
        }
    }
}
