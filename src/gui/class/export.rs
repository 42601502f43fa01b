//! Writing a class's grades, and never over its work.

use std::path::Path;

use super::homework_form::typed_details;
use crate::class::homework::{Assignment, Homework, Printing, Questions, read_roster};
use crate::class::own_files::is_ours;
use crate::class::returns::{ReturnKind, check_place, grades_file, report, write_feedback};
use crate::disk::{file, folder};
use crate::format::Document;
use crate::gui::command::{Command, WorkCommand};
use crate::gui::files::requests::{ClassFile, ClassOutput, ClassResults, HomeworkChoice};
use crate::language::{Language, Message, message};

/// The name to suggest, without its extension.
pub fn stem(results: &ClassResults, output: &ClassOutput) -> String {
    let (path, suffix) = match output {
        ClassOutput::Table => (results.homework.place(), "scores"),
        ClassOutput::Report => (results.homework.place(), "report"),
        ClassOutput::Feedback | ClassOutput::FeedbackZip => (results.homework.place(), "feedback"),
        ClassOutput::Gradebook { original, .. } => (original.as_path(), "filled"),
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
        ClassOutput::Feedback | ClassOutput::FeedbackZip => ReturnKind::Feedback,
    };
    check_place(kind, path, &results.homework.inputs())?;
    let (grades, points) = (&results.grades, results.points);
    let bytes = match output {
        ClassOutput::Table => grades_file(path, grades, points, language)?,
        ClassOutput::Report => report(&results.masthead, grades, points, language).into_bytes(),
        ClassOutput::Gradebook { bytes, .. } => bytes,
        ClassOutput::Feedback | ClassOutput::FeedbackZip => {
            return write_pages(results, path, language);
        }
    };
    file::save_named(path, &bytes)?;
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
    let warnings =
        write_feedback(folder, &results.masthead, &results.grades, results.points, language)?;
    Ok(written(folder, warnings))
}

fn written(path: &Path, warnings: Vec<Message>) -> Message {
    if warnings.is_empty() {
        message!("exported", file = path)
    } else {
        message!("exported-with-warning", file = path, warning = Message::clauses(warnings))
    }
}

/// Writes the homework's folder. The command opens it, and says what was written.
pub fn set_homework(
    choice: HomeworkChoice,
    models: Document,
    chosen: &Path,
    language: Language,
) -> Result<Command, Message> {
    let HomeworkChoice { recipe, count, seed, pages: setup, has_routes, .. } = choice;
    let (roster_path, details) =
        (choice.roster.unwrap_or_default(), typed_details(&choice.details)?);
    let roster = read_roster(&roster_path, choice.encoding)?;
    let questions = match choice.models {
        scope if choice.is_program => Questions::Program(scope.map(|_| models)),
        Some(_) => Questions::Like(models),
        None => Questions::New { recipe, count },
    };
    let printing = Printing { setup, language, has_routes, captions: Vec::new() };
    let (assignment, notes) = Assignment::set(questions, &roster, details, printing, seed)?;
    let (_, warnings) = Homework::create(assignment, chosen, &[&roster_path])?;
    let said = Command::wrote(written(chosen, [notes, warnings].concat()), chosen);
    Ok(Command::All(vec![WorkCommand::Class(ClassFile::Homework, chosen.into()).into(), said]))
}
