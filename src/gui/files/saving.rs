use std::path::{Path, PathBuf};

use super::{Home, fingerprint};
use crate::disk::file;
use crate::format::{Document, Format, Loss, Origin};
use crate::gui::app::App;
use crate::gui::command::{Command, Leaving, Purpose, SaveRequest};
use crate::gui::dialogs::Question;
use crate::gui::job::Job;
use crate::language::{Message, message};

pub struct Saved {
    request: SaveRequest,
    accepted: Vec<Loss>,
    /// The state of the document that was written, which may have been edited since.
    state: u64,
    /// The new fingerprint, or `None` if another program had changed the file.
    result: Result<Option<u64>, Message>,
}

impl App {
    pub fn save(&mut self, then: Option<Leaving>) {
        match &self.files.home {
            _ if self.files.is_writing() => self.files.waiting.push(Command::Save { then }),
            Some(Home { path, origin: Origin::Own(format), .. }) => {
                self.save_to(path.clone(), *format, then)
            }
            _ => self.pick(Purpose::SaveAs { then }),
        }
    }

    pub(super) fn home_at(&self, path: &Path) -> Option<&Home> {
        self.files.home.as_ref().filter(|home| file::same(&home.path, path))
    }

    /// What would be missing from `path` after saving there.
    fn losses(&self, path: &Path, format: Format) -> Vec<Loss> {
        let unheld = format.cannot_hold(self.editor.document()).into_iter();
        unheld
            .chain(self.home_at(path).into_iter().flat_map(|home| home.left_out.clone()))
            .collect()
    }

    pub(super) fn save_to(&mut self, path: PathBuf, format: Format, then: Option<Leaving>) {
        let losses = self.losses(&path, format);
        let accepted = self.home_at(&path).map_or(&[][..], |home| &home.accepted);
        let request =
            SaveRequest { path: path.clone(), format, then: then.clone(), overrules_others: false };
        if losses.iter().all(|loss| accepted.contains(loss)) {
            return self.start_saving(request);
        }
        let text = match format {
            Format::JudgeText => message!("lossy-judge-text", losses),
            Format::Ron => message!("lossy-ron", losses),
        };
        let question = Question::new(message!("lossy-title", name = file::name(&path)), text)
            .choice(message!("lossy-save-as-ron"), Command::Pick(Purpose::SaveAs { then }))
            .choice(message!("lossy-save-anyway"), Command::SaveNow(request));
        self.dialog = Some(question.into());
    }

    pub fn start_saving(&mut self, request: SaveRequest) {
        if self.files.is_writing() {
            return self.files.waiting.push(Command::SaveNow(request));
        }
        let (document, state) = (self.editor.document().clone(), self.editor.state());
        let accepted = self.losses(&request.path, request.format);
        let known = self
            .home_at(&request.path)
            .and_then(|home| home.fingerprint)
            .filter(|_| !request.overrules_others);
        self.files.waiting.extend(request.then.clone().map(Command::Leave));
        self.files.saving = Some(Job::start(&self.ctx, move || {
            let result = write(&document, &request, known);
            Saved { request, accepted, state, result }
        }));
    }

    pub(super) fn finish_saving(&mut self, Saved { request, accepted, state, result }: Saved) {
        let (path, name) = (request.path.clone(), file::name(&request.path));
        let elsewhere = Command::Pick(Purpose::SaveAs { then: request.then.clone() });
        match result {
            Ok(fingerprint @ Some(_)) => {
                self.editor.set_saved(Some(state));
                self.preferences.remember(&path);
                self.files.home = Some(Home {
                    accepted,
                    ..Home::new(path, Origin::Own(request.format), fingerprint)
                });
            }
            Ok(None) => {
                let text = message!("changed-text");
                let question = Question::new(message!("changed-title", name), text)
                    .choice(message!("action-save-as"), elsewhere)
                    .choice(
                        message!("changed-overwrite"),
                        Command::SaveNow(SaveRequest { overrules_others: true, ..request }),
                    )
                    .choice(message!("changed-reload"), Command::LeaveNow(Leaving::Open(path)));
                self.report_failed_write(question);
            }
            Err(error) => {
                let text = message!(
                    "unsaved-text",
                    cause = Message::sentence(file::cannot_write(&path, error))
                );
                let question = Question::new(message!("unsaved-title", name), text);
                self.report_failed_write(question.choice(message!("unsaved-elsewhere"), elsewhere));
            }
        }
    }
}

/// Returns the new fingerprint, or `None` if the file no longer has the `known` one.
fn write(
    document: &Document,
    request: &SaveRequest,
    known: Option<u64>,
) -> Result<Option<u64>, Message> {
    let text = request.format.text(document)?;
    let is_changed = |known| file::load(&request.path).is_ok_and(|now| fingerprint(&now) != known);
    if request.path.is_file() && known.is_some_and(is_changed) {
        return Ok(None);
    }
    file::save(&request.path, text.as_bytes())?;
    Ok(Some(fingerprint(text.as_bytes())))
}
