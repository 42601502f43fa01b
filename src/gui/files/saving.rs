use std::io;
use std::path::{Path, PathBuf};

use super::Home;
use crate::format::{Format, Origin, file};
use crate::gui::app::App;
use crate::gui::command::{Command, Leaving, Purpose};
use crate::gui::dialogs::Question;
use crate::gui::job::Job;
use crate::words::listed;

pub struct Saved {
    home: Home,
    /// The state of the document that was written, which may have been edited since.
    state: u64,
    result: io::Result<()>,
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

    fn home_at(&self, path: &Path) -> Option<&Home> {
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
        if losses.iter().all(|loss| accepted.contains(loss)) {
            return self.start_saving(path, format, then);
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
                .choice("Save as .ron…", Command::Pick(Purpose::SaveAs { then: then.clone() }))
                .choice("Save anyway", Command::SaveNow { path, format, then });
        self.dialog = Some(question.into());
    }

    pub fn start_saving(&mut self, path: PathBuf, format: Format, then: Option<Leaving>) {
        if self.files.is_writing() {
            return self.files.waiting.push(Command::SaveNow { path, format, then });
        }
        let (document, state) = (self.editor.document().clone(), self.editor.state());
        let accepted = self.losses(&path, format);
        self.files.waiting.extend(then.map(Command::Leave));
        self.files.saving = Some(Job::start(&self.ctx, move || {
            let result = file::save(&path, format.write(&document).as_bytes());
            let home = Home { path, origin: Origin::Own(format), left_out: Vec::new(), accepted };
            Saved { home, state, result }
        }));
    }

    pub(super) fn finish_saving(&mut self, Saved { home, state, result }: Saved) {
        match result {
            Ok(()) => {
                self.editor.set_saved(Some(state));
                self.files.home = Some(home);
            }
            Err(error) => {
                let text = format!("{}: {error}.\n\nYour work is still here.", home.path.display());
                let question =
                    Question::new(format!("{} was not saved", file::name(&home.path)), text);
                let elsewhere = Command::Pick(Purpose::SaveAs { then: None });
                self.report_failed_write(question.choice("Save somewhere else…", elsewhere));
            }
        }
    }
}
