//! Grading a class on all cores: first everyone's marks, then the explanations.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::cache::Cache;
use super::grade::{Grade, apply_review};
use super::grader::Grader;
use super::own_sheets::OwnSheets;
use super::programs::{ProgramGrader, Unexplained};
use super::request::{GradingError, GradingRequest, SetWork};
use super::similarity::{self, Pair};
use super::{loose_ends, wrong_key};
use crate::class::collect::{Class, Download, HandIn};
use crate::class::review::Review;
use crate::class::student::Roster;
use crate::disk::file;
use crate::language::{Message, message};
use crate::parallel::spread;
use crate::sandbox::Task;
use crate::testing::{Headline, Verdict};
use crate::toolchain::PrecompiledHeaders;

/// Each built program takes room on the disk. Past this many, they are built again to be explained.
const MOST_PROGRAMS_KEPT: usize = 1500;

#[derive(Clone)]
pub struct GradedClass {
    pub roster: Option<Roster>,
    /// They are in the roster's order, and those who are not on it follow.
    pub grades: Vec<Grade>,
    pub similar_pairs: Vec<Pair>,
    /// It tells of a key that does not fit, and of decisions that are for no one in the class.
    pub warning: Option<Message>,
    pub review: Review,
}

impl GradedClass {
    /// Returns whether grading was stopped before everyone had their marks. Such grades must not
    /// replace earlier ones.
    pub fn is_cut_short(&self) -> bool {
        self.grades.iter().any(|grade| grade.findings.headline == Headline::Stopped)
    }
}

/// What a face hears while a class is graded, in the order in which it happens.
pub enum GradingEvent<'a> {
    /// The clause says how one of the teacher's files was read.
    Note(Message),
    /// Everyone has their marks, which nothing later changes.
    Marked(&'a GradedClass),
    /// The grade at this index has its explanation.
    Explained(usize, &'a Grade),
}

/// If `task` is cancelled, what is done is kept, and the rest is not graded or not explained.
pub fn grade_class(
    request: GradingRequest,
    task: &Task,
    tell: &(dyn Fn(GradingEvent) + Sync),
) -> Result<GradedClass, GradingError> {
    let GradingRequest { files, mut options, explains, allows_unconfined, uses_cache } = request;
    if !allows_unconfined {
        task.require_confinement();
    }
    let note = |path: &Path, note: Option<Message>| {
        if let Some(note) = note {
            tell(GradingEvent::Note(Message::about(file::argument_name(path), note)));
        }
    };
    let owners = Review::open(&files.download)?.owners;
    let mut assignment = None;
    if let Some(path) = &files.homework {
        let (work, how_read) = SetWork::open(path, files.encoding)?;
        note(path, how_read);
        match work {
            SetWork::OwnMazes(own) => assignment = Some(own),
            SetWork::SameMazes(tests) => options.tests = tests,
        }
    }
    let mut roster = assignment.as_ref().map(|assignment| assignment.roster());
    if let Some(path) = &files.roster {
        let roster = roster.insert(Roster::open(path, files.encoding)?);
        note(path, roster.note());
    }

    let own_files = files.teachers_own();
    let download = Download {
        path: &files.download,
        others: &Vec::from_iter(own_files.iter().map(PathBuf::as_path)),
        roster: roster.as_ref(),
        owners: &owners,
        encoding: files.encoding,
    };
    let class = Class::open(download, task)?;
    tell(GradingEvent::Note(class.layout.clone()));
    note(&files.download, class.guess.map(Message::from));

    let sheets = assignment.map(|assignment| OwnSheets::new(assignment, &class.hand_ins));
    let _headers = PrecompiledHeaders::share();
    let grader = Grader {
        options: &options,
        sheets: sheets.as_ref(),
        names: class.names,
        encoding: files.encoding,
        programs: ProgramGrader {
            names: class.names,
            encoding: files.encoding,
            cache: Cache::open(uses_cache),
            task,
        },
        task,
    };
    let (mut grades, unexplained) = mark_all(&class.hand_ins, &grader);
    // If only one compiler cannot be confined, its programs are not graded and the others' marks stand.
    if let Some(gap) = task.refused_gap().filter(|gap| gap.is_system_wide) {
        return Err(GradingError::Unconfined(gap.reason.clone()));
    }
    if let Some(sheets) = &sheets {
        sheets.point_out_borrowed_answers(&mut grades);
    }
    let key_warning = wrong_key::withhold_scores(&mut grades);
    grades.iter_mut().for_each(loose_ends::settle);
    let similar_pairs = similarity::flag(&mut grades);
    // It is read again, since the teacher may have decided more in the meantime.
    let review = Review::open(&files.download)?;
    let warnings = key_warning.into_iter().chain(apply_review(&review, &mut grades));
    let warning = warnings.reduce(|first, second| Message::clauses([first, second]));
    let mut graded = GradedClass { roster, grades, similar_pairs, warning, review };
    tell(GradingEvent::Marked(&graded));
    if explains && !graded.is_cut_short() {
        explain_all(&mut graded.grades, unexplained, &grader, tell);
    }
    Ok(graded)
}

/// Returns the grades, and what is left to explain, each with the index of its grade.
fn mark_all(hand_ins: &[HandIn], grader: &Grader) -> (Vec<Grade>, Vec<(usize, Unexplained)>) {
    let (task, expected) = (grader.task, grader.expected(hand_ins));
    let (done, kept, total) = (AtomicUsize::new(0), AtomicUsize::new(0), hand_ins.len());
    let mark = |hand_in: &HandIn| {
        let full_disks = task.full_disks();
        let (grade, mut unexplained) = grader.mark(hand_in, expected);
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
        spread(hand_ins, mark).into_iter().enumerate()
    {
        // One student may have filled the disk under the others, so they get another turn alone.
        if may_have_suffered && task.full_disks() > 0 && grade.findings.verdict != Verdict::Accepted
        {
            (grade, unexplained) = grader.mark(&hand_ins[index], expected);
        }
        grades.push(grade);
        all_unexplained.extend(unexplained.map(|it| (index, it)));
    }
    (grades, all_unexplained)
}

fn explain_all(
    grades: &mut [Grade],
    mut unexplained: Vec<(usize, Unexplained)>,
    grader: &Grader,
    tell: &(dyn Fn(GradingEvent) + Sync),
) {
    // Failures are what a teacher looks at first.
    unexplained.sort_by_key(|(index, _)| grades[*index].findings.verdict == Verdict::Accepted);
    let waiting: Vec<_> = unexplained.into_iter().map(|it| Mutex::new(Some(it))).collect();
    let (started, total) = (AtomicUsize::new(0), waiting.len());
    let explained = spread(&waiting, |place| {
        let (index, unexplained) = place.lock().ok()?.take()?;
        let done = started.fetch_add(1, Ordering::Relaxed);
        grader.task.report(done as f32 / total as f32, message!("stage-explained", done, total));
        let findings = grader.explain(&grades[index], unexplained)?;
        let grade = Grade { findings, ..grades[index].clone() };
        tell(GradingEvent::Explained(index, &grade));
        Some((index, grade))
    });
    for (index, grade) in explained.into_iter().flatten() {
        grades[index] = grade;
    }
}
