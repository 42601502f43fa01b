//! Version 2025-09 of the Kattis package, which BAPCtools reads.

use super::files::PackageFiles;
use super::kattis;
use crate::language::Message;
use crate::package::problem::Problem;
use crate::package::quoting::yaml;

const METADATA: &str = include_str!("../../../assets/package/problem-2025.yaml");
const ANSWER_VALIDATOR: &str = include_str!("../../../assets/package/validate_answers.py");

pub fn write(problem: &Problem, files: &mut PackageFiles) -> Result<(), Message> {
    kattis::add_data(problem, files, |about| ("yaml", format!("description: {}\n", yaml(about))))?;
    kattis::add_programs(problem, files)?;
    files.add("answer_validators/validate_answers.py", ANSWER_VALIDATOR)?;
    kattis::add_metadata(problem, files, METADATA)?;
    kattis::add_statement(problem, files, "statement")
}
