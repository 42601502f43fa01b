//! Grading a folder of submissions.

use std::path::{Path, PathBuf};

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::Grade;
use super::sheet::best_named_sheet;
use crate::disk::file;
use crate::disk::folder::{self, Names};
use crate::language::{Message, message};
use crate::program::{Findings, Options, Remark, Summary, Tested, Tests, Verdict, test_programs};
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

/// Grades on all cores, in the order of the folder. After cancelling, the rest are not graded.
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
    let files: Vec<_> = paths.iter().flat_map(|path| folder::files_under(path)).collect();
    let names = Names::of(paths.iter().chain(&files).map(PathBuf::as_path));
    let grader = Grader { class: paths, names, options, task };
    let done = AtomicUsize::new(0);
    let grade = |path: &PathBuf| {
        let full_disks = task.full_disks();
        let grade = grader.grade(path);
        report(done.fetch_add(1, Ordering::Relaxed) + 1);
        let may_have_suffered = grade.is_our_fault || task.full_disks() > full_disks;
        (grade, may_have_suffered)
    };
    report(0);
    // A pool of its own, so that opening a file does not wait for the class.
    let pool = rayon::ThreadPoolBuilder::new().build().map_err(|error| error.to_string())?;
    let mut grades: Vec<_> = pool.install(|| paths.par_iter().with_max_len(1).map(grade).collect());
    // One student may have filled the disk under the others, so they get another turn alone.
    if task.full_disks() > 0 {
        for (path, (grade, may_have_suffered)) in paths.iter().zip(&mut grades) {
            if *may_have_suffered && grade.findings.verdict != Verdict::Accepted {
                *grade = grader.grade(path);
            }
        }
    }
    Ok(grades.into_iter().map(|(grade, _)| grade).collect())
}

struct Grader<'a> {
    class: &'a [PathBuf],
    names: Names,
    options: &'a Options,
    task: &'a Task,
}

impl Grader<'_> {
    fn student(&self, path: &Path) -> String {
        let namesakes = self.class.iter().filter(|other| other.file_stem() == path.file_stem());
        match path.file_stem() {
            Some(stem) if !path.is_dir() && namesakes.count() == 1 => self.names.read(stem),
            _ => self.names.last(path),
        }
    }

    fn test(&self, programs: &[Submission]) -> Result<Tested, Message> {
        let mut tested = test_programs(programs, self.names, self.options, self.task, &|_, _| {})?;
        // Stopping this search takes no verdict away.
        let _ = tested.find_suspects(self.options, self.task);
        Ok(tested)
    }

    fn grade(&self, path: &Path) -> Grade {
        let not_graded = |why, is_our_fault| Grade {
            student: self.student(path),
            file: self.names.last(path),
            findings: Findings::new(Verdict::NotGraded, why),
            score: None,
            is_our_fault,
        };
        if self.task.is_cancelled() {
            return not_graded(Summary::Stopped, true);
        }
        let files = folder::files_under(path);
        let mut programs = Submission::handed_in(path);
        let sheet = match &self.options.tests {
            Tests::Given(mazes) => best_named_sheet(&files, mazes),
            _ => None,
        };
        // Beside a sheet, an executable or source that reads no input is only scratch work.
        if sheet.is_some() && files.len() > 1 {
            programs.retain(Submission::reads_input);
        }
        let (file, score, mut findings) = if let Some(likeliest) = programs.first() {
            match self.test(&programs) {
                Ok(tested) => (tested.file.unwrap_or_default(), None, tested.findings),
                Err(_) if self.task.is_cancelled() => return not_graded(Summary::Stopped, true),
                Err(error) => {
                    let is_source = matches!(likeliest, Submission::Source(_));
                    let file = self.names.last(likeliest.path().unwrap_or(path));
                    return Grade {
                        file,
                        ..not_graded(Summary::CouldNotJudge { error }, is_source)
                    };
                }
            }
        } else if let Some((file, score, findings)) = sheet {
            (file.clone(), score, findings)
        } else {
            let why = match self.options.tests {
                _ if files.is_empty() => Summary::NoFile,
                Tests::Given(_) => Summary::NeitherProgramNorSheet,
                _ => Summary::NotAProgram,
            };
            return not_graded(why, false);
        };
        let file = self.names.last(&file);
        // Of several programs, a note already says which counted.
        if files.len() > 1 && programs.len() < 2 {
            findings.notes.push(Remark::ChosenFile { files: files.len(), file: file.clone() });
        }
        Grade { student: self.student(path), file, findings, score, is_our_fault: false }
    }
}
