use std::path::{Path, PathBuf};

use anyhow::Context as _;

use crate::format::{self, Document, file};
use crate::gui::app::App;
use crate::gui::command::PictureChoice;
use crate::gui::dialogs::Question;
use crate::gui::job::Job;
use crate::gui::panels::Notice;
use crate::picture::PictureFormat;
use crate::solve::Solver;

/// What to tell the user.
pub type Exported = anyhow::Result<String>;

/// Where the answers to `input` go.
pub fn answers_path(input: &Path) -> PathBuf {
    input.with_extension("ans")
}

impl App {
    pub(super) fn export_picture(&mut self, choice: PictureChoice, path: PathBuf) {
        let index = self.editor.current();
        self.start_exporting(move |document| {
            let alone = Document {
                title: document.title.clone(),
                mazes: vec![document.mazes[index].clone()],
            };
            let format = PictureFormat::of_path(&path).unwrap_or(choice.format);
            let picture = format.draw(
                if choice.is_whole_document { document } else { &alone },
                choice.has_routes,
            )?;
            let warning =
                picture.warning.map(|warning| format!(" But {warning}.")).unwrap_or_default();
            Ok(written(&path, &picture.bytes)? + &warning)
        });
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
                "Nothing was exported",
                crate::words::sentence(&format!("{error:#}")),
            )),
        }
    }
}

pub fn written(path: &Path, bytes: &[u8]) -> Exported {
    file::save(path, bytes).with_context(|| path.display().to_string())?;
    Ok(format!("Wrote {}.", path.display()))
}

pub fn input_and_answers(document: &Document, path: &Path) -> Exported {
    let (mut solver, mut answers) = (Solver::new(), String::new());
    for (index, entry) in document.mazes.iter().enumerate() {
        let report = solver.examine(&entry.maze);
        if let Some(fault) = report.faults().next() {
            anyhow::bail!(
                "{} breaks a rule. {} Mend or delete it first.",
                entry.label(index),
                fault.message
            );
        }
        answers += &format!("{}\n", report.counts);
    }
    let (input, beside) = (format::to_judge_text(document), answers_path(path));
    anyhow::ensure!(
        beside != path,
        "The answers go in the .ans file, so the input needs another name."
    );
    file::save_together(&[(path, input.as_bytes()), (&beside, answers.as_bytes())])
        .with_context(|| path.display().to_string())?;
    Ok(format!("Wrote {} and, beside it, {}.", path.display(), file::name(&beside)))
}
