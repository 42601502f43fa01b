use std::io;
use std::path::{Path, PathBuf};

use super::{Home, fingerprint};
use crate::disk::file;
use crate::format::{Document, Format, Origin};
use crate::gui::app::App;
use crate::gui::command::{Command, Leaving, Purpose, SaveRequest};
use crate::gui::dialogs::Question;
use crate::gui::job::Job;
use crate::words::listed;

pub struct Saved {
    request: SaveRequest,
    accepted: Vec<String>,
    /// The state of the document that was written, which may have been edited since.
    state: u64,
    /// The new fingerprint, or `None` if another program had changed the file.
    result: io::Result<Option<u64>>,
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
    fn losses(&self, path: &Path, format: Format) -> Vec<String> {
        let unheld = format.cannot_hold(self.editor.document()).into_iter().map(String::from);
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
        let advice = match format {
            Format::JudgeText => {
                "Judge text holds only the grids. A .ron file also keeps names, notes and a title."
            }
            Format::Ron => "Saving under another name leaves this file as it is.",
        };
        let title = format!("{} will not keep everything", file::name(&path));
        let question =
            Question::new(title, format!("It will lose {}.\n\n{advice}", listed(losses)))
                .choice("Save as .ron…", Command::Pick(Purpose::SaveAs { then }))
                .choice("Save anyway", Command::SaveNow(request));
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
                let text = "Saving here would replace those changes with yours.";
                let question = Question::new(format!("Another program changed {name}"), text)
                    .choice("Save as…", elsewhere)
                    .choice(
                        "Overwrite",
                        Command::SaveNow(SaveRequest { overrules_others: true, ..request }),
                    )
                    .choice("Drop my changes", Command::LeaveNow(Leaving::Open(path)));
                self.report_failed_write(question);
            }
            Err(error) => {
                let text = format!("{}: {error}.\n\nYour work is still here.", path.display());
                let question = Question::new(format!("{name} was not saved"), text);
                self.report_failed_write(question.choice("Save somewhere else…", elsewhere));
            }
        }
    }
}

/// Returns the new fingerprint, or `None` if the file no longer has the `known` one.
fn write(
    document: &Document,
    request: &SaveRequest,
    known: Option<u64>,
) -> io::Result<Option<u64>> {
    let text = request.format.text(document)?;
    let is_changed = |known| file::load(&request.path).is_ok_and(|now| fingerprint(&now) != known);
    if request.path.is_file() && known.is_some_and(is_changed) {
        return Ok(None);
    }
    file::save(&request.path, text.as_bytes())?;
    Ok(Some(fingerprint(text.as_bytes())))
}
