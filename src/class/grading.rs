//! Grading a folder of submissions.

use std::path::{Path, PathBuf};

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Context as _;
use rayon::prelude::*;

use super::Grade;
use crate::disk::{file, folder};
use crate::marking::{Marking, Sheet};
use crate::maze::Maze;
use crate::program::{Failure, Findings, Options, Tests, Verdict, test_program};
use crate::runner::{Language, Submission, Task};
use crate::words::counted;

/// Fixed, so that grading again gives the same grades.
pub const CLASS_SEED: u64 = 3083;

/// A file or a folder for each student.
pub struct Class(Vec<PathBuf>);

impl Class {
    /// `others` are the teacher's own files, which may lie among the submissions.
    pub fn find(path: &Path, others: &[&Path]) -> anyhow::Result<Self> {
        let mut paths = folder::entries(path)
            .with_context(|| format!("cannot read the folder {}", path.display()))?;
        paths.retain(|path| !others.iter().any(|other| file::same(path, other)));
        paths.retain(|path| !(path.is_file() && super::report::is_ours(path)));
        anyhow::ensure!(!paths.is_empty(), "there are no submissions in {}", path.display());
        Ok(Self(paths))
    }
}

/// Grades on all cores, in the order of the folder. Only cancelling ends it early.
pub fn grade_class(
    Class(paths): &Class,
    options: &Options,
    task: &Task,
) -> anyhow::Result<Vec<Grade>> {
    let report = |done: usize| {
        task.report(done as f32 / paths.len() as f32, format!("{done} of {} graded", paths.len()))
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
    let pool = rayon::ThreadPoolBuilder::new().build()?;
    pool.install(|| paths.par_iter().with_max_len(1).map(grade).collect())
}

fn grade_student(path: &Path, class: &[PathBuf], options: &Options, task: &Task) -> Grade {
    let is_shared = class.iter().filter(|other| other.file_stem() == path.file_stem()).count() > 1;
    let stem = path.file_stem().filter(|_| !path.is_dir() && !is_shared);
    let student = stem.map_or_else(|| file::name(path), |stem| stem.to_string_lossy().into_owned());
    let not_graded = |why: &str| Findings::new(Verdict::NotGraded, why);
    let mut grade = Grade {
        student,
        file: file::name(path),
        findings: not_graded(""),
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
                    not_graded(&format!("{error:#}"))
                });
            program.path().map(PathBuf::from)
        }
        (None, Some((file, score, findings))) => {
            (grade.score, grade.findings) = (Some(score), findings);
            Some(file.clone())
        }
        (None, None) => {
            grade.findings = not_graded(match options.tests {
                _ if files.is_empty() => "it holds no file; links are not followed",
                Tests::Given(_) => {
                    "it is neither a program nor answers in plain text; unpack archives first"
                }
                _ => "it is not a program; to mark answer sheets, give the mazes that were set",
            });
            None
        }
    };
    if let Some(graded) = graded {
        grade.file = file::name(&graded);
        grade.findings.notes.extend(
            (files.len() > 1)
                .then(|| format!("of {} files, {} was graded", files.len(), grade.file)),
        );
    }
    grade
}

/// One sheet counts, whatever its score: one named for answers, or else the newest.
fn best_named_sheet<'a>(
    files: &'a [PathBuf],
    mazes: &[Maze],
) -> Option<(&'a PathBuf, (usize, usize), Findings)> {
    let is_named = |path: &Path| {
        ["ans", "答案"].iter().any(|word| file::name(path).to_lowercase().contains(word))
    };
    let mut sheets: Vec<_> =
        files.iter().filter(|path| Language::of_path(path).is_none()).collect();
    sheets.sort_by_cached_key(|path| (is_named(path), folder::written(path)));
    sheets.into_iter().rev().find_map(|path| {
        mark_sheet(path, mazes).map(|(correct, findings)| (path, (correct, mazes.len()), findings))
    })
}

fn mark_sheet(path: &Path, mazes: &[Maze]) -> Option<(usize, Findings)> {
    let sheet = Sheet::read(&file::load(path).ok()?, false)
        .ok()
        .filter(|sheet| sheet.answers.iter().any(|answer| answer.counts.is_ok()))?;
    let marking = Marking::of(mazes, sheet);
    let verdict = if marking.is_perfect() { Verdict::Accepted } else { Verdict::WrongAnswer };
    let mut findings = Findings::new(verdict, marking.score());
    if let Some((index, wrong)) =
        marking.marks.iter().enumerate().find(|(_, mark)| !mark.is_correct())
    {
        findings.summary += &format!("; maze {}: {}", index + 1, wrong.describe());
        findings.failure = Some(Failure {
            mazes: vec![mazes[index].clone()],
            expected: format!("{}\n", wrong.expected),
            output: wrong
                .answer
                .as_ref()
                .map(|answer| format!("{}\n", answer.text))
                .unwrap_or_default(),
            culprit: 0,
            diagnosis: marking.diagnosis.clone(),
        });
    }
    findings.notes.extend(
        (!marking.surplus.is_empty())
            .then(|| format!("it has {} too many", counted(marking.surplus.len(), "answer"))),
    );
    Some((marking.correct(), findings))
}
