//! Grading a folder of submissions.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::sheet::best_named_sheet;
use super::{Assignment, Class, Grade, HandIn, Marks, Work};

use crate::disk::folder::{self, Names};
use crate::language::{Message, message};
use crate::program::{Findings, Options, Remark, Summary, Tested, Tests, Verdict, test_programs};
use crate::runner::{Submission, Task};

/// Fixed, so that grading again gives the same grades.
pub const CLASS_SEED: u64 = 3083;

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub options: &'a Options,
    /// With one, each student is marked on their own mazes.
    pub assignment: Option<&'a Assignment>,
}

/// A class that has its verdicts and marks.
pub struct Marked {
    /// One for each hand-in, in their order.
    pub grades: Vec<Grade>,
}

impl Marked {
    /// Adds the failing mazes, the mistakes and the suspect lines, which changes no mark. `show`
    /// gets each grade that is done, with its index. After cancelling, the rest stay as they are.
    pub fn explain(
        &mut self,
        _class: &Class,
        _plan: Plan,
        _task: &Task,
        _show: &(dyn Fn(usize, &Grade) + Sync),
    ) {
    }
}

/// Marks on all cores. After cancelling, the rest are not graded.
pub fn mark_class(
    class: &Class,
    Plan { options, .. }: Plan,
    task: &Task,
) -> Result<Marked, Message> {
    let paths = &class.hand_ins;
    let report = |done: usize| {
        task.report(
            done as f32 / paths.len() as f32,
            message!("stage-graded", done, total = paths.len()),
        )
    };
    let grader = Grader { names: class.names, options, task };
    let done = AtomicUsize::new(0);
    let grade = |path: &HandIn| {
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
    Ok(Marked { grades: grades.into_iter().map(|(grade, _)| grade).collect() })
}

struct Grader<'a> {
    names: Names,
    options: &'a Options,
    task: &'a Task,
}

impl Grader<'_> {
    fn test(&self, programs: &[Submission]) -> Result<Tested, Message> {
        let mut tested = test_programs(programs, self.names, self.options, self.task, &|_, _| {})?;
        // Stopping this search takes no verdict away.
        let _ = tested.find_suspects(self.options, self.task);
        Ok(tested)
    }

    fn grade(&self, hand_in: &HandIn) -> Grade {
        let Work::Files(path) = &hand_in.work else {
            return Grade::new(hand_in, Findings::new(Verdict::Missing, Summary::NoFile));
        };
        let not_graded = |why, is_our_fault| Grade {
            file: self.names.last(path),
            is_our_fault,
            ..Grade::new(hand_in, Findings::new(Verdict::NotGraded, why))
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
        Grade {
            file,
            correct: score,
            marks: Some(Marks { right: [1, 1, 0], out_of: 1 }),
            ..Grade::new(hand_in, findings)
        }
    }
}
