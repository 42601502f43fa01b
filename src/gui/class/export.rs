//! Writing a class's grades, and never over its work.

use std::path::Path;

use crate::class::homework::{Homework, Questions};
use crate::class::own_files::is_ours;
use crate::class::returns::{ReturnKind, check_place, grades_file, report, write_feedback};
use crate::class::student::Roster;
use crate::disk::{file, folder};
use crate::format::Document;
use crate::gui::files::requests::{ClassOutput, ClassResults, HomeworkChoice};
use crate::language::{Language, Message, message};

/// The name to suggest, without its extension.
pub fn stem(results: &ClassResults, output: &ClassOutput) -> String {
    let (path, suffix) = match output {
        ClassOutput::Table => (&results.files.download, "grades"),
        ClassOutput::Report => (&results.files.download, "report"),
        ClassOutput::Feedback => (&results.files.download, "feedback"),
        ClassOutput::Gradebook { original, .. } => (original, "filled"),
    };
    format!("{}-{suffix}", path.file_stem().unwrap_or_default().to_string_lossy())
}

/// Returns what to tell the user.
pub fn write(
    results: &ClassResults,
    output: ClassOutput,
    path: &Path,
    language: Language,
) -> Result<Message, Message> {
    let kind = match &output {
        ClassOutput::Table => ReturnKind::GradesFile,
        ClassOutput::Report => ReturnKind::Report,
        ClassOutput::Gradebook { original, .. } => ReturnKind::Gradebook(original),
        ClassOutput::Feedback => ReturnKind::Feedback,
    };
    check_place(kind, path, &results.files)?;
    let (grades, points) = (&results.grades, results.points);
    let bytes = match output {
        ClassOutput::Table => grades_file(path, grades, points, language)?,
        ClassOutput::Report => report(grades, points, language).into_bytes(),
        ClassOutput::Gradebook { bytes, .. } => bytes,
        ClassOutput::Feedback => return write_pages(results, path, language),
    };
    file::save(path, &bytes).map_err(|cause| file::cannot_write(path, cause))?;
    Ok(message!("exported", file = file::name(path)))
}

fn write_pages(
    results: &ClassResults,
    chosen: &Path,
    language: Language,
) -> Result<Message, Message> {
    // A hundred pages would bury whatever else is there.
    let has_other_files =
        folder::entries(chosen).is_ok_and(|all| !all.iter().all(|it| is_ours(it)));
    let inner = chosen.join(stem(results, &ClassOutput::Feedback));
    let folder = if has_other_files { &inner } else { chosen };
    let warning = write_feedback(folder, &results.grades, results.points, language)?;
    let written = message!("feedback-written", pages = results.grades.len(), folder);
    Ok(Message::sentence(Message::clauses([written].into_iter().chain(warning))))
}

/// Writes each student's homework, and returns what to tell the user.
pub fn set_homework(
    choice: HomeworkChoice,
    models: Document,
    folder: &Path,
    language: Language,
) -> Result<Message, Message> {
    let HomeworkChoice { recipe, count, seed, pages, .. } = choice;
    let roster_path = choice.roster.unwrap_or_default();
    let roster = Roster::open(&roster_path, choice.encoding)?;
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
