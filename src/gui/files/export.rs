use std::path::{Path, PathBuf};

use super::class_export;
use crate::class::{Homework, Questions, Roster};
use crate::disk::{deliver, file, system_fonts};
use crate::format::{Document, to_judge_text};
use crate::gui::purpose::{Export, HomeworkChoice, PictureChoice};
use crate::language::{Language, Message, message};
use crate::marking::answer_text;
use crate::package::Package;
use crate::picture::PictureFormat;
use crate::solve::Solver;

/// Where the answers to `input` go.
pub fn answers_path(input: &Path) -> PathBuf {
    input.with_extension("ans")
}

/// `document` has the mazes that the export is for. Returns what to tell the user.
pub fn write(
    export: Export,
    path: &Path,
    document: Document,
    language: Language,
) -> Result<Message, Message> {
    let save =
        |bytes: &[u8]| file::save(path, bytes).map_err(|cause| file::cannot_write(path, cause));
    match export {
        Export::InputAndAnswers(_) => return input_and_answers(&document, path),
        Export::Class(results, output) => {
            return class_export::write(&results, output, path, language);
        }
        Export::Homework(choice) => return set_homework(choice, document, path, language),
        Export::Package(choice) => {
            let mazes = (!choice.uses_suite).then_some(&document.mazes[..]);
            deliver(&Package::of(mazes, &choice.settings)?, path, false, None)?;
        }
        Export::Picture(choice) => {
            let format =
                PictureFormat::of_extension(&file::extension(path)).unwrap_or(choice.format);
            let picture = format.draw(&document, choice.appearance, language, system_fonts)?;
            save(&picture.bytes)?;
            if let Some(warning) = picture.warning {
                return Ok(message!("exported-with-warning", file = path, warning));
            }
        }
    }
    Ok(message!("exported", file = path))
}

fn set_homework(
    choice: HomeworkChoice,
    models: Document,
    folder: &Path,
    language: Language,
) -> Result<Message, Message> {
    let HomeworkChoice { recipe, count, seed, pages, .. } = choice;
    let roster_path = choice.roster.unwrap_or_default();
    let roster = Roster::open(&roster_path)?;
    let questions = match choice.models {
        Some(_) => Questions::Like(models),
        None => Questions::New { recipe, count },
    };
    let notes =
        Homework::set(questions, &roster, seed)?.write(folder, &[&roster_path], pages, language)?;
    if notes.is_empty() {
        Ok(Message::sentence(message!("assign-wrote", students = roster.students.len(), folder)))
    } else {
        Ok(message!("exported-with-warning", file = folder, warning = Message::clauses(notes)))
    }
}

fn input_and_answers(document: &Document, path: &Path) -> Result<Message, Message> {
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

pub fn copy_picture(
    choice: PictureChoice,
    document: &Document,
    language: Language,
    ctx: &egui::Context,
) -> Result<Message, Message> {
    let bitmap = choice.format.still(document, choice.appearance, language, system_fonts)?;
    ctx.copy_image(egui::ColorImage::from_rgb(bitmap.size, &bitmap.rgb));
    Ok(message!("picture-copied"))
}
