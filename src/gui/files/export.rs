use std::path::{Path, PathBuf};

use crate::class::Grade;
use crate::disk::{deliver, file, system_fonts};
use crate::format::{Document, to_judge_text};
use crate::gui::app::App;
use crate::gui::command::{PackageChoice, PictureChoice};
use crate::gui::dialogs::Question;
use crate::gui::job::Job;
use crate::gui::panels::Notice;
use crate::language::{Audience as _, Language, Message, message};
use crate::marking::answer_text;
use crate::package::Package;
use crate::picture::PictureFormat;
use crate::solve::Solver;

/// What to tell the user.
pub type Exported = Result<Message, Message>;

/// Where the answers to `input` go.
pub fn answers_path(input: &Path) -> PathBuf {
    input.with_extension("ans")
}

impl App {
    pub(super) fn export_picture(&mut self, choice: PictureChoice, path: PathBuf) {
        let (index, language) = (self.editor.current(), self.ctx.language());
        self.start_exporting(move |document| {
            let alone = Document {
                title: document.title.clone(),
                mazes: vec![document.mazes[index].clone()],
            };
            let format =
                PictureFormat::of_extension(&file::extension(&path)).unwrap_or(choice.format);
            let picture = format.draw(
                if choice.is_whole_document { document } else { &alone },
                choice.has_routes,
                language,
                system_fonts,
            )?;
            let done = written(&path, &picture.bytes)?;
            Ok(picture
                .warning
                .map_or(done, |warning| message!("exported-with-warning", file = path, warning)))
        });
    }

    pub(super) fn export_package(&mut self, choice: PackageChoice, path: PathBuf) {
        self.start_exporting(move |document| {
            let mazes = (!choice.uses_suite).then_some(&document.mazes[..]);
            deliver(&Package::of(mazes, &choice.settings)?, &path, false, None)?;
            Ok(message!("exported", file = path))
        });
    }

    pub(super) fn export_grades(&mut self, form: fn(&[Grade], Language) -> Vec<u8>, path: PathBuf) {
        let table = self.side.check.class.table.as_ref();
        let grades = table.map(|table| table.grades.clone()).unwrap_or_default();
        let language = self.ctx.language();
        self.start_exporting(move |_| written(&path, &form(&grades, language)));
    }

    /// Runs `export` on the document as it is now.
    pub(super) fn start_exporting(
        &mut self,
        export: impl FnOnce(&Document) -> Exported + Send + 'static,
    ) {
        let document = self.editor.document().clone();
        self.files.exporting = Some(Job::start(&self.ctx, move || export(&document)));
    }

    pub(super) fn finish_exporting(&mut self, exported: Exported) {
        match exported {
            Ok(message) => self.notice = Some(Notice(message)),
            Err(error) => self.report_failed_write(Question::new(
                message!("export-failed"),
                Message::sentence(error),
            )),
        }
    }
}

fn written(path: &Path, bytes: &[u8]) -> Exported {
    file::save(path, bytes).map_err(|cause| file::cannot_write(path, cause))?;
    Ok(message!("exported", file = path))
}

pub fn input_and_answers(document: &Document, path: &Path) -> Exported {
    let (mut solver, beside) = (Solver::new(), answers_path(path));
    for (index, entry) in document.mazes.iter().enumerate() {
        if let Some(breach) = solver.inspect(&entry.maze).first_flaw() {
            return Err(message!(
                "export-broken-maze",
                maze = entry.label(index),
                fault = breach.fault
            ));
        }
    }
    if beside == path {
        return Err(message!("export-name-taken"));
    }
    file::save_together(&[
        (path, to_judge_text(document).as_bytes()),
        (&beside, answer_text(document.grids()).as_bytes()),
    ])
    .map_err(|cause| file::cannot_write(path, cause))?;
    Ok(message!("exported-with-answers", file = path, answers = file::name(&beside)))
}
