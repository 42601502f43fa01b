//! Writing a class's grades, and never over its work.

use std::path::Path;

use crate::class::{Homework, Questions, Review, Roster, is_ours, report, table, write_feedback};
use crate::disk::{file, folder};
use crate::format::Document;
use crate::gui::files::requests::{ClassOutput, ClassResults, HomeworkChoice};
use crate::language::{Language, Message, message};

/// The name to suggest, without its extension.
pub fn stem(results: &ClassResults, output: &ClassOutput) -> String {
    let (path, suffix) = match output {
        ClassOutput::Table => (&results.download, "grades"),
        ClassOutput::Report => (&results.download, "report"),
        ClassOutput::Feedback => (&results.download, "feedback"),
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
    check_place(results, &output, path).map_err(|cause| file::cannot_write(path, cause))?;
    let (grades, points) = (&results.grades, results.points);
    let bytes = match output {
        ClassOutput::Table => table(path, grades, points, language)?,
        ClassOutput::Report => report(grades, points, language).into_bytes(),
        ClassOutput::Gradebook { bytes, .. } => bytes,
        ClassOutput::Feedback => return write_pages(results, path, language),
    };
    file::save(path, &bytes).map_err(|cause| file::cannot_write(path, cause))?;
    Ok(message!("exported", file = path))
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

fn check_place(results: &ClassResults, output: &ClassOutput, path: &Path) -> Result<(), Message> {
    let download = &results.download;
    let mut read = results.own_files.clone();
    read.push(Review::path(download));
    read.extend(download.is_file().then(|| download.clone()));
    if let ClassOutput::Gradebook { original, .. } = output {
        read.push(original.clone());
    }
    if read.iter().any(|other| file::same(other, path)) {
        return Err(message!("save-over-input"));
    }
    // Grading passes over a table or a report, but would take anything else for a student.
    let is_passed_over = matches!(output, ClassOutput::Table | ClassOutput::Report)
        && (!path.exists() || is_ours(path));
    if !is_passed_over && path.ancestors().any(|folder| file::same(folder, download)) {
        return Err(message!("save-among-work"));
    }
    Ok(())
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
    let roster = Roster::open(&roster_path, None)?;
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
