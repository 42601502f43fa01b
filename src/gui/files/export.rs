//! Writing what does not become the document's own file.

use std::path::{Path, PathBuf};

use super::requests::{Export, PackageChoice, PictureChoice};
use crate::disk::{Replacing, deliver, file, system_fonts};
use crate::format::{Document, Format, to_judge_text};
use crate::gui::command::{Command, MessageBox};
use crate::gui::platform::can_copy;
use crate::language::{Language, Message, message};
use crate::marking::answer_text;
use crate::picture::PictureFormat;
use crate::solve::Solver;

#[cfg(not(target_family = "wasm"))]
use crate::gui::class;

/// Where the answers to `input` go.
pub fn answers_path(input: &Path) -> PathBuf {
    input.with_extension("ans")
}

/// `document` has the mazes that the export is for. Returns how to tell the user.
pub fn write(
    export: Export,
    path: &Path,
    document: Document,
    language: Language,
) -> Result<Command, Message> {
    let done = match export {
        Export::Package(choice) => return Ok(package(&choice, &document, path)?.into()),
        Export::Quiz => quiz(document, path)?,
        Export::InputAndAnswers(_) => input_and_answers(&document, path)?,
        #[cfg(not(target_family = "wasm"))]
        Export::Class(results, output) => class::export::write(&results, output, path, language)?,
        #[cfg(not(target_family = "wasm"))]
        Export::Homework(choice) => {
            return class::export::set_homework(choice, document, path, language);
        }
        #[cfg(target_family = "wasm")]
        Export::Class(..) | Export::Homework(_) => return Ok(Command::needs_desktop()),
        Export::Picture(choice) => picture(choice, &document, path, language)?,
    };
    Ok(Command::wrote(done, path))
}

fn quiz(mut document: Document, path: &Path) -> Result<Message, Message> {
    document.is_quiz = true;
    file::save_named(path, Format::Ron.text(&document)?.as_bytes())?;
    Ok(message!("exported-quiz", file = file::name(path)))
}

fn picture(
    choice: PictureChoice,
    document: &Document,
    path: &Path,
    language: Language,
) -> Result<Message, Message> {
    let format = PictureFormat::of_extension(&file::extension(path)).unwrap_or(choice.format);
    let picture = format.draw(document, choice.appearance, language, system_fonts)?;
    file::save_named(path, &picture.bytes)?;
    Ok(match picture.warning {
        Some(warning) => message!("exported-with-warning", file = file::name(path), warning),
        None => message!("exported", file = file::name(path)),
    })
}

/// Returns what was written, and the steps to upload it.
fn package(
    choice: &PackageChoice,
    document: &Document,
    path: &Path,
) -> Result<MessageBox, Message> {
    let package = choice.package(document)?;
    let statements = deliver(&package, path, Replacing { is_allowed: false, kept: &[] })?;
    let mut remarks = package.notes().to_vec();
    remarks.extend(statements.map(|folder| message!("export-wrote-statements", folder)));
    remarks.extend(package.format.advice_on_name(&file::name(path)));
    let done = if remarks.is_empty() {
        message!("exported", file = path)
    } else {
        let remarks = Message::sentence(Message::clauses(remarks));
        message!("package-done-with-remarks", file = path, remarks)
    };
    let steps = choice.judge.upload_steps(choice.settings.seconds());
    Ok(MessageBox::new(message!("package-done-title"), message!("package-done", done, steps)))
}

fn input_and_answers(document: &Document, path: &Path) -> Result<Message, Message> {
    let (mut solver, beside) = (Solver::new(), answers_path(path));
    for (index, entry) in document.mazes.iter().enumerate() {
        if let Some(breach) = solver.inspect(&entry.maze).first_flaw() {
            let (maze, fault) = (entry.label(index), breach.fault);
            return Err(message!("export-broken-maze", maze, fault));
        }
    }
    if beside == path {
        return Err(message!("export-name-taken"));
    }
    let (input, answers) = (to_judge_text(document), answer_text(document.grids()));
    file::save_together(&[(path, input.as_bytes()), (&beside, answers.as_bytes())])
        .map_err(|cause| file::cannot_write(path, cause))?;
    Ok(message!("exported-with-answers", file = file::name(path), answers = file::name(&beside)))
}

pub fn copy_picture(
    choice: PictureChoice,
    document: &Document,
    language: Language,
    ctx: &egui::Context,
) -> Result<Message, Message> {
    can_copy()?;
    let bitmap = choice.format.still(document, choice.appearance, language, system_fonts)?;
    ctx.copy_image(egui::ColorImage::from_rgb(bitmap.size, &bitmap.rgb));
    Ok(message!("picture-copied"))
}
