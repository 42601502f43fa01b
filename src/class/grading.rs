//! Grading a class on all cores: first everyone's marks, then the explanations.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::cache::Cache;
use super::classmates::point_out_borrowed_answers;
use super::grader::{Grader, Unexplained};
use super::{Class, Grade, HandIn, Plan};
use crate::language::{Message, message};
use crate::parallel::spread;
use crate::sandbox::Task;
use crate::testing::Verdict;

/// Fixed, so that grading again gives the same grades.
pub const CLASS_SEED: u64 = 3083;

/// Each takes room on the disk. The others are built again to be explained.
const MOST_PROGRAMS_KEPT: usize = 1500;

/// A class that has its verdicts and marks.
pub struct Marked {
    /// One for each hand-in, in their order.
    pub grades: Vec<Grade>,
    /// Each with the index of its grade.
    unexplained: Vec<(usize, Unexplained)>,
    cache: Cache,
}

/// After cancelling, the rest are not graded.
pub fn mark_class(class: &Class, plan: Plan, task: &Task) -> Result<Marked, Message> {
    let cache = Cache::open();
    let grader = Grader { names: class.names, plan, cache: &cache, task };
    let (done, kept, total) = (AtomicUsize::new(0), AtomicUsize::new(0), class.hand_ins.len());
    let mark = |hand_in: &HandIn| {
        let full_disks = task.full_disks();
        let (grade, mut unexplained) = grader.mark(hand_in);
        if let Some(Unexplained { judged, .. }) = &mut unexplained {
            judged.take_if(|_| kept.fetch_add(1, Ordering::Relaxed) >= MOST_PROGRAMS_KEPT);
        }
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        task.report(done as f32 / total as f32, message!("stage-graded", done, total));
        let may_have_suffered = grade.is_our_fault || task.full_disks() > full_disks;
        (grade, unexplained, may_have_suffered)
    };
    task.report(0.0, message!("stage-graded", done = 0_usize, total));

    let (mut grades, mut all_unexplained) = (Vec::new(), Vec::new());
    for (index, (mut grade, mut unexplained, may_have_suffered)) in
        spread(&class.hand_ins, mark).into_iter().enumerate()
    {
        // One student may have filled the disk under the others, so they get another turn alone.
        if may_have_suffered && task.full_disks() > 0 && grade.findings.verdict != Verdict::Accepted
        {
            (grade, unexplained) = grader.mark(&class.hand_ins[index]);
        }
        grades.push(grade);
        all_unexplained.extend(unexplained.map(|it| (index, it)));
    }
    if let Some(assignment) = plan.assignment {
        point_out_borrowed_answers(&mut grades, assignment);
    }
    Ok(Marked { grades, unexplained: all_unexplained, cache })
}

impl Marked {
    /// Adds the failing mazes, the mistakes and the suspect lines, which changes no mark. `show`
    /// gets each grade that is done, with its index. After cancelling, the rest stay as they are.
    pub fn explain(
        &mut self,
        class: &Class,
        plan: Plan,
        task: &Task,
        show: &(dyn Fn(usize, &Grade) + Sync),
    ) {
        let grader = Grader { names: class.names, plan, cache: &self.cache, task };
        // Failures are what a teacher looks at first.
        self.unexplained
            .sort_by_key(|(index, _)| self.grades[*index].findings.verdict == Verdict::Accepted);
        let waiting: Vec<_> = self.unexplained.drain(..).map(|it| Mutex::new(Some(it))).collect();
        let (started, total) = (AtomicUsize::new(0), waiting.len());
        let explained = spread(&waiting, |place| {
            let (index, unexplained) = place.lock().ok()?.take()?;
            let done = started.fetch_add(1, Ordering::Relaxed);
            task.report(done as f32 / total as f32, message!("stage-explained", done, total));
            let findings = grader.explain(&self.grades[index], unexplained)?;
            let grade = Grade { findings, ..self.grades[index].clone() };
            show(index, &grade);
            Some((index, grade))
        });
        for (index, grade) in explained.into_iter().flatten() {
            self.grades[index] = grade;
        }
    }
}
