//! Luogu: only the tests and their points. It refuses a zip with anything else in it.

use super::files::PackageFiles;
use crate::language::{Message, message};
use crate::package::problem::Problem;

/// Points are whole numbers, and each test must be worth one. This many are also far below 50 MB.
const MOST_TESTS: usize = 100;

pub fn check_limits(problem: &Problem) -> Result<(), Message> {
    let tests = problem.tests.len();
    if tests > MOST_TESTS {
        return Err(message!("export-luogu-tests", tests, most = MOST_TESTS));
    }
    Ok(())
}

pub fn write(problem: &Problem, files: &mut PackageFiles) -> Result<(), Message> {
    let (milliseconds, kilobytes) = (problem.seconds * 1000, Problem::MEGABYTES * 1024);
    let mut configuration = String::new();
    for (id, subtask) in (1..).zip(&problem.subtasks) {
        for (index, share) in subtask.shares() {
            configuration += &format!(
                "{}.in:\n  timeLimit: {milliseconds}\n  memoryLimit: {kilobytes}\n  score: {share}\n  subtaskId: {id}\n",
                index + 1
            );
        }
    }
    files.add("config.yml", configuration)?;
    files.add_numbered_tests("", problem)
}
