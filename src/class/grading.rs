//! Grading a folder of submissions.

use std::path::{Path, PathBuf};

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::Grade;
use super::sheet::best_named_sheet;
use crate::disk::{file, folder};

use crate::language::{Message, message};
use crate::program::{Findings, Options, Remark, Summary, Tests, Verdict, test_program};
use crate::runner::{Submission, Task};

/// Fixed, so that grading again gives the same grades.
pub const CLASS_SEED: u64 = 3083;

/// A file or a folder for each student.
pub struct Class(Vec<PathBuf>);

impl Class {
    /// `others` are the teacher's own files, which may lie among the submissions.
    pub fn find(path: &Path, others: &[&Path]) -> Result<Self, Message> {
        let mut paths = folder::entries(path)
            .map_err(|cause| message!("class-unreadable", folder = path, cause))?;
        paths.retain(|path| !others.iter().any(|other| file::same(path, other)));
        paths.retain(|path| !(path.is_file() && super::is_ours(path)));
        if paths.is_empty() {
            return Err(message!("class-empty", folder = path));
        }
        Ok(Self(paths))
    }
}

/// Grades on all cores, in the order of the folder. Only cancelling ends it early.
pub fn grade_class(
    Class(paths): &Class,
    options: &Options,
    task: &Task,
) -> Result<Vec<Grade>, Message> {
    let report = |done: usize| {
        task.report(
            done as f32 / paths.len() as f32,
            message!("stage-graded", done, total = paths.len()),
        )
    };
    let done = AtomicUsize::new(0);
    let grade = |path: &PathBuf| {
        let grade = grade_student(path, paths, options, task);
        task.check()?;
        report(done.fetch_add(1, Ordering::Relaxed) + 1);
        Ok(grade)
    };
    report(0);
    // A pool of its own, so that opening a file does not wait for the class.
    let pool = rayon::ThreadPoolBuilder::new().build().map_err(|error| error.to_string())?;
    pool.install(|| paths.par_iter().with_max_len(1).map(grade).collect())
}

fn grade_student(path: &Path, class: &[PathBuf], options: &Options, task: &Task) -> Grade {
    let is_shared = class.iter().filter(|other| other.file_stem() == path.file_stem()).count() > 1;
    let student = match path.file_stem() {
        Some(stem) if !path.is_dir() && !is_shared => stem.to_string_lossy().into_owned(),
        _ => file::name(path),
    };
    let not_graded = |why| Findings::new(Verdict::NotGraded, why);
    let mut grade = Grade {
        student,
        file: file::name(path),
        findings: not_graded(Summary::NoFile),
        score: None,
        is_our_fault: false,
    };

    let files = folder::files_under(path);
    let program = Submission::at(path).ok().flatten().filter(|_| !files.is_empty());
    let sheet = match &options.tests {
        Tests::Given(mazes) => best_named_sheet(&files, mazes),
        _ => None,
    };
    // Beside a sheet, source that reads no input is only scratch work.
    let program =
        program.filter(|program| sheet.is_none() || files.len() == 1 || program.reads_input());
    let graded = match (program, sheet) {
        (Some(program), _) => {
            grade.findings =
                test_program(&program, options, task, &|_, _| {}).unwrap_or_else(|error| {
                    grade.is_our_fault = matches!(program, Submission::Source { .. });
                    not_graded(Summary::CouldNotJudge { error })
                });
            program.path().map(PathBuf::from)
        }
        (None, Some((file, score, findings))) => {
            (grade.score, grade.findings) = (score, findings);
            Some(file.clone())
        }
        (None, None) => {
            grade.findings = not_graded(match options.tests {
                _ if files.is_empty() => Summary::NoFile,
                Tests::Given(_) => Summary::NeitherProgramNorSheet,
                _ => Summary::NotAProgram,
            });
            None
        }
    };
    if let Some(graded) = graded {
        grade.file = file::name(&graded);
        if files.len() > 1 {
            grade
                .findings
                .notes
                .push(Remark::ChosenFile { files: files.len(), file: grade.file.clone() });
        }
    }
    grade
}
