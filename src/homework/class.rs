//! Grading a folder of submissions.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Context as _;

use super::{Failure, Findings, Options, Tests, Verdict, mark, read_answers, test_program};
use crate::format::file;
use crate::maze::Maze;
use crate::runner::{Submission, Task, folder};
use crate::words::counted;

/// Fixed, so that grading again gives the same grades.
pub const CLASS_SEED: u64 = 3083;

#[derive(Clone, Debug)]
pub struct Grade {
    pub student: String,
    pub file: String,
    pub findings: Findings,
    /// Mazes right and mazes set, for an answer sheet.
    pub score: Option<(usize, usize)>,
    /// Whether the fault is ours, such as a missing compiler.
    pub is_our_fault: bool,
}

/// A file or a folder for each student.
pub struct Class(Vec<PathBuf>);

impl Class {
    /// `others` are the teacher's own files, which may lie among the submissions.
    pub fn find(path: &Path, others: &[&Path]) -> anyhow::Result<Self> {
        let mut paths = folder::entries(path)
            .with_context(|| format!("cannot read the folder {}", path.display()))?;
        paths.retain(|path| !others.iter().any(|other| file::same(path, other)));
        anyhow::ensure!(!paths.is_empty(), "{} holds no submissions", path.display());
        Ok(Self(paths))
    }
}

/// Grades on all cores, in the order of the folder. Only cancelling ends it early.
pub fn grade_class(
    Class(paths): &Class,
    options: &Options,
    task: &Task,
) -> anyhow::Result<Vec<Grade>> {
    let (next, grades) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let report = |done: usize| {
        task.report(done as f32 / paths.len() as f32, format!("{done} of {} graded", paths.len()))
    };
    let work = || {
        while let Some(path) =
            paths.get(next.fetch_add(1, Ordering::Relaxed)).filter(|_| task.check().is_ok())
        {
            let grade = grade_student(path, paths, options, task);
            if let Ok(mut grades) = grades.lock() {
                grades.push((path, grade));
                report(grades.len());
            }
        }
    };
    report(0);
    std::thread::scope(|scope| (0..crate::cores()).for_each(|_| _ = scope.spawn(work)));
    task.check()?;
    let mut grades = grades.into_inner().unwrap_or_else(|poisoned| poisoned.into_inner());
    grades.sort_by_key(|&(path, _)| path);
    Ok(grades.into_iter().map(|(_, grade)| grade).collect())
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
    grade.findings = match (program, &options.tests) {
        (Some(program), _) => {
            if let Submission::Source { main: file, .. } | Submission::Executable(file) = &program {
                grade.file = file::name(file);
            }
            test_program(&program, options, task, &|_, _| {}).unwrap_or_else(|error| {
                grade.is_our_fault = matches!(program, Submission::Source { .. });
                not_graded(&format!("{error:#}"))
            })
        }
        _ if files.is_empty() => not_graded("it holds no file; links are not followed"),
        (None, Tests::Given(mazes)) => {
            let sheets = files.iter().filter_map(|file| Some((file, mark_sheet(file, mazes)?)));
            match sheets.max_by_key(|(_, (correct, _))| *correct) {
                Some((file, (correct, findings))) => {
                    (grade.file, grade.score) = (file::name(file), Some((correct, mazes.len())));
                    findings
                }
                None => not_graded(
                    "it is neither a program nor answers in plain text; unpack archives first",
                ),
            }
        }
        (None, _) => {
            not_graded("it is not a program; to mark answer sheets, give the mazes that were set")
        }
    };
    grade
}

fn mark_sheet(path: &Path, mazes: &[Maze]) -> Option<(usize, Findings)> {
    let sheet = read_answers(&file::load(path).ok()?, false)
        .ok()
        .filter(|sheet| !sheet.answers.is_empty())?;
    let marking = mark(mazes, sheet);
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
