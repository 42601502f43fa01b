//! DMOJ: the problem's folder on a judge, and the statements to enter on the site.

use std::io::Cursor;

use super::files::{PackageFiles, write_zip};
use crate::language::Message;
use crate::package::problem::Problem;

pub fn write(problem: &Problem, files: &mut PackageFiles) -> Result<(), Message> {
    let mut init = String::from("archive: data.zip\ntest_cases:\n");
    for subtask in &problem.subtasks {
        init += &format!("  - points: {}\n    batched:\n", subtask.points);
        for number in subtask.tests.clone().map(|index| index + 1) {
            init += &format!("      - in: {number}.in\n        out: {number}.out\n");
        }
    }
    files.add("init.yml", init)?;
    let data = write_zip(Cursor::new(Vec::new()), |sink| {
        PackageFiles(sink).add_numbered_tests("", problem)
    })?;
    files.add("data.zip", data.into_inner())?;
    files.add_loose_statements("statement/", problem)
}
