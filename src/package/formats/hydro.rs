//! Hydro: a folder for the problem, with a statement in each language.

use super::files::PackageFiles;
use crate::language::{Message, message};
use crate::package::problem::Problem;
use crate::package::quoting::yaml;
use crate::package::statement::Statement;

/// The importer looks only inside folders.
const FOLDER: &str = "cornmaze";

/// A problem has under 100 files. Each test has two, beside the configuration and two pictures.
const MOST_TESTS: usize = 48;

/// The time limits of all the tests may add up to this many seconds.
const MOST_SECONDS: usize = 60;

pub fn tests_that_fit(seconds: usize) -> usize {
    ((MOST_SECONDS - 1) / seconds).clamp(1, MOST_TESTS)
}

pub fn check_limits(problem: &Problem) -> Result<(), Message> {
    let (tests, seconds) = (problem.tests.len(), problem.seconds);
    if tests > MOST_TESTS {
        return Err(message!("export-hydro-files", tests, most = MOST_TESTS));
    }
    if tests * seconds > MOST_SECONDS {
        let (total, longest) = (tests * seconds, MOST_SECONDS / tests);
        return Err(message!("export-hydro-seconds", total, most = MOST_SECONDS, longest));
    }
    Ok(())
}

pub fn write(problem: &Problem, files: &mut PackageFiles) -> Result<(), Message> {
    files.add(format!("{FOLDER}/problem.yaml"), format!("title: {}\n", yaml(&problem.title)))?;
    for statement in Statement::in_each_language(problem) {
        files.add(format!("{FOLDER}/{}", statement.file_name()), markdown(statement))?;
        let picture = format!("{FOLDER}/additional_file/{}", statement.picture_name());
        files.add(picture, statement.picture()?)?;
    }
    files.add(format!("{FOLDER}/testdata/config.yaml"), configuration(problem))?;
    files.add_numbered_tests(&format!("{FOLDER}/testdata/"), problem)
}

/// Hydro shows blocks with these names side by side, as a sample.
fn markdown(statement: Statement) -> String {
    let (input, answers) = (statement.problem.sample.input(), statement.problem.sample.answers());
    let sample = format!("```input1\n{input}```\n\n```output1\n{answers}```");
    statement.task(&format!("file://{}", statement.picture_name()))
        + &statement.section(message!("statement-sample-heading"), &sample)
        + &statement.subtasks()
        + "\n"
}

fn configuration(problem: &Problem) -> String {
    let (seconds, megabytes) = (problem.seconds, Problem::MEGABYTES);
    let mut text = format!("type: default\ntime: {seconds}s\nmemory: {megabytes}m\nsubtasks:\n");
    for (id, subtask) in (1..).zip(&problem.subtasks) {
        text +=
            &format!("  - id: {id}\n    score: {}\n    type: min\n    cases:\n", subtask.points);
        for number in subtask.tests.clone().map(|index| index + 1) {
            text += &format!("      - input: {number}.in\n        output: {number}.out\n");
        }
    }
    text
}
