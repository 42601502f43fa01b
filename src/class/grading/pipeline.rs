//! Marking a class on all cores: first everyone's marks, then the explanations.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use super::cache::Cache;
use super::contents::Contents;
use super::grade::Grade;
use super::graded::GradedClass;
use super::grader::Grader;
use super::own_sheets::OwnSheets;
use super::programs::{ProgramGrader, Unexplained};
use super::results::{Results, counted_batches, inputs_digest};
use super::{similarity, wrong_key};
use crate::class::collect::{Batch, Collection, Download, HandIn};
use crate::class::homework::{Assignment, Homework, HomeworkKind};
use crate::class::review::Review;
use crate::class::student::StudentKey;
use crate::disk::folder::Digest;
use crate::format::judge_text;
use crate::language::{Message, message};
use crate::parallel::spread;
use crate::sandbox::Task;
use crate::testing::{TestReport, Tests, Verdict};
use crate::toolchain::SharedBuilds;

/// Each built program takes room on the disk. Past this many, they are built again to be explained.
const MOST_PROGRAMS_KEPT: usize = 1500;
/// It takes this many students, and four in five of those who show it, to tell what was asked for.
const FEWEST_OF_A_KIND: usize = 3;

pub struct GradingRequest {
    pub homework: Homework,
    /// Whether to go on from the marks to the failing mazes, the mistakes and the suspect lines.
    pub explains: bool,
    /// The teacher has agreed to run even programs that cannot be confined.
    pub allows_unconfined: bool,
    pub reuse: Reuse,
}

/// Which earlier results may stand for work that has not changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reuse {
    /// Those that the homework has saved, and those in the cache.
    SavedMarks,
    Cache,
    /// Every program is run again, and its result in the cache is forgotten.
    Nothing,
}

/// It says why a class has no new marks.
#[derive(Debug)]
pub enum GradingError {
    /// There is a program to run and the teacher has not agreed. The clause says what it could do.
    Unconfined(Message),
    Other(Message),
}

impl From<Message> for GradingError {
    fn from(error: Message) -> Self {
        Self::Other(error)
    }
}

/// What a face hears while a class is marked, in the order in which it happens.
pub enum GradingEvent<'a> {
    /// The clause says how one of the teacher's files was read.
    Note(Message),
    /// Everyone has their marks, and they are saved.
    Marked(&'a GradedClass),
    /// The grade at this index has its explanation.
    Explained(usize, &'a TestReport),
}

/// One student's work, ready to be marked.
struct Piece<'a> {
    hand_in: HandIn,
    chosen_file: Option<String>,
    basis: String,
    /// The saved result, if it is for the same work.
    saved: Option<&'a Grade>,
}

/// If `task` is cancelled, what is done is kept, and the rest is not graded or not explained.
pub fn grade_class(
    request: GradingRequest,
    task: &Task,
    tell: &(dyn Fn(GradingEvent) + Sync),
) -> Result<GradedClass, GradingError> {
    let GradingRequest { homework, explains, allows_unconfined, reuse } = request;
    if !allows_unconfined {
        task.require_confinement();
    }
    let (assignment, review) = (&homework.assignment, homework.review()?);
    let (saved, batches) = (Results::open(&homework)?, counted_batches(&homework, &review)?);
    let inputs = inputs_digest(&homework, &batches, &review);
    let sheets = Arc::new(OwnSheets::of(assignment));
    let may_stand = |grade: &Grade| {
        reuse == Reuse::SavedMarks && !grade.is_our_fault && !(explains && grade.is_unexplained)
    };
    if saved.inputs == inputs && saved.grades.iter().all(may_stand) {
        return Ok(GradedClass::new(sheets, homework, saved)?);
    }

    if saved.grades.is_empty() {
        saved.notes.iter().for_each(|note| tell(GradingEvent::Note(note.clone())));
    }
    let mut collection = collect(&homework, &batches, &review, task)?;
    collection.notes.iter().for_each(|note| tell(GradingEvent::Note(note.clone())));
    let pieces = pieces(&mut collection, &homework, &review, &sheets, &saved)?;
    let (names, encoding, mut options) =
        (collection.names, assignment.encoding, assignment.limits.options());
    if !assignment.shared_mazes.is_empty() {
        options.tests = Tests::Given(assignment.shared_mazes.clone());
    }
    let programs =
        ProgramGrader { names, encoding, cache: Cache::open(reuse != Reuse::Nothing), task };
    let is_new_work =
        |piece: &&Piece| !piece.hand_in.is_missing() && !piece.saved.is_some_and(may_stand);
    let _builds = SharedBuilds::share(pieces.iter().filter(is_new_work).count());
    let grader = Grader { options: &options, sheets: &sheets, names, encoding, programs, task };
    let (mut grades, unexplained) = mark_all(&pieces, &may_stand, assignment.kind, &grader);
    // If only one compiler cannot be confined, its programs are not graded and the others' marks stand.
    if let Some(gap) = task.refused_gap().filter(|gap| gap.is_system_wide) {
        return Err(GradingError::Unconfined(gap.reason.clone()));
    }

    let has_programs = grades.iter().any(|grade| grade.kind == HomeworkKind::Program);
    let may_be_programs =
        expected(grades.iter().map(|it| it.kind), assignment.kind) != HomeworkKind::Paper;
    let results = Results {
        similar_pairs: similarity::flag(&mut grades),
        notes: std::mem::take(&mut collection.notes),
        wrong_key: wrong_key::suspicion(&grades),
        are_mazes_hidden: !sheets.has_own_mazes && has_programs && may_be_programs,
        inputs,
        grades,
    };
    results.save(&homework)?;
    // The review is read again, since the teacher may have decided more in the meantime.
    let mut graded = GradedClass::new(Arc::clone(&sheets), homework.clone(), results)?;
    tell(GradingEvent::Marked(&graded));
    if explains && !graded.is_cut_short() && !unexplained.is_empty() {
        let mut results = std::mem::take(&mut graded.results);
        explain_all(&mut results.grades, unexplained, &grader, tell);
        results.save(&homework)?;
        graded = GradedClass::new(Arc::clone(&sheets), homework.clone(), results)?;
    }
    Ok(graded)
}

fn collect(
    homework: &Homework,
    batches: &[Batch],
    review: &Review,
    task: &Task,
) -> Result<Collection, Message> {
    // A homework's own copies have only the students' work, and lie inside its folder.
    let own_files = if homework.folder().is_some() { Vec::new() } else { homework.own_files() };
    let roster = homework.assignment.roster();
    let known = Download {
        path: Path::new(""),
        others: &Vec::from_iter(own_files.iter().map(PathBuf::as_path)),
        roster: roster.as_ref(),
        owners: &review.owners,
        encoding: homework.assignment.encoding,
    };
    Collection::open(batches, known, task)
}

/// Takes each student's work as the teacher has chosen it.
fn pieces<'a>(
    collection: &mut Collection,
    homework: &Homework,
    review: &Review,
    sheets: &OwnSheets,
    saved: &'a Results,
) -> Result<Vec<Piece<'a>>, Message> {
    let assignment = &homework.assignment;
    let (decisions, _) = review.decisions(&Vec::from_iter(&collection.hand_ins));
    let saved: HashMap<&StudentKey, _> =
        saved.grades.iter().map(|it| (&it.hand_in.key, it)).collect();
    let (common_basis, mut pieces) = (common_basis(assignment), Vec::new());
    for (index, decision) in decisions.into_iter().enumerate() {
        let is_decided = decision.is_some();
        let choice = decision.filter(|it| !it.is_outdated).and_then(|it| it.choice);
        choice.iter().for_each(|choice| collection.count_version(index, &choice.version));
        let mut hand_in = collection.hand_ins[index].clone();
        let has_left = assignment.has_dropped(hand_in.roster_index);
        if has_left && hand_in.is_missing() && !is_decided {
            continue;
        }
        hand_in.scans = homework.keep_scans(&hand_in, collection.names)?;
        let chosen_file = choice.and_then(|choice| choice.file);

        let mut digest = Digest::default();
        let leftovers = Vec::from_iter(hand_in.leftovers.iter().map(|it| (&it.place, &it.text)));
        let own_mazes = sheets.mazes_of(&hand_in).filter(|_| sheets.has_own_mazes);
        let own_mazes = own_mazes.map(|mazes| judge_text(&mazes));
        let parts =
            (hand_in.counted_fingerprint(), &chosen_file, &hand_in.doubt, leftovers, own_mazes);
        digest.add(serde_json::to_vec(&(&common_basis, parts)).unwrap_or_default());
        let basis = digest.finish();
        let saved = saved.get(&hand_in.key).copied().filter(|grade| grade.basis == basis);
        pieces.push(Piece {
            saved: saved.filter(|_| !hand_in.is_missing()),
            hand_in,
            chosen_file,
            basis,
        });
    }
    Ok(pieces)
}

fn common_basis(assignment: &Assignment) -> String {
    let mut digest = Digest::default();
    let encoding = assignment.encoding.map(|encoding| encoding.name());
    digest.add(serde_json::to_vec(&(assignment.limits, encoding)).unwrap_or_default());
    digest.add(judge_text(&assignment.shared_mazes));
    digest.finish()
}

/// What a class was asked for goes by the students who handed in only one kind of work.
fn expected(kinds: impl Iterator<Item = HomeworkKind>, set: HomeworkKind) -> HomeworkKind {
    let shown: Vec<_> = kinds.filter(|&kind| kind != HomeworkKind::Either).collect();
    let is_usual = |kind: &HomeworkKind| {
        let students = shown.iter().filter(|own| *own == kind).count();
        students >= FEWEST_OF_A_KIND && 5 * students >= 4 * shown.len()
    };
    [HomeworkKind::Program, HomeworkKind::Paper].into_iter().find(is_usual).unwrap_or(set)
}

struct Marked {
    grade: Grade,
    unexplained: Option<Unexplained>,
    /// Whether a full disk may have spoiled it.
    may_have_suffered: bool,
}

/// Returns the grades, and what is left to explain, each with the index of its grade.
fn mark_all(
    pieces: &[Piece],
    may_stand: &(dyn Fn(&Grade) -> bool + Sync),
    set: HomeworkKind,
    grader: &Grader,
) -> (Vec<Grade>, Vec<(usize, Unexplained)>) {
    let task = grader.task;
    let (done, kept, total) = (AtomicUsize::new(0), AtomicUsize::new(0), pieces.len());
    let count_done = || {
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        task.report(done as f32 / total as f32, message!("stage-graded", done, total));
    };
    let mark = |piece: &Piece, contents: &Contents, expected| {
        let full_disks = task.full_disks();
        let (grade, mut unexplained) = grader.mark(&piece.hand_in, contents, expected);
        if let Some(Unexplained { judged, .. }) = &mut unexplained {
            judged.take_if(|_| kept.fetch_add(1, Ordering::Relaxed) >= MOST_PROGRAMS_KEPT);
        }
        count_done();
        let may_have_suffered = grade.is_our_fault || task.full_disks() > full_disks;
        Marked { grade, unexplained, may_have_suffered }
    };
    let contents = |piece: &Piece| grader.contents(&piece.hand_in, piece.chosen_file.as_deref());
    task.report(0.0, message!("stage-graded", done = 0_usize, total));

    // Work of both kinds waits until the others have shown what was asked for.
    let first_turns = spread(pieces, |piece| {
        if let Some(grade) = piece.saved_grade().filter(may_stand) {
            count_done();
            return Ok(Marked { grade, unexplained: None, may_have_suffered: false });
        }
        let contents = contents(piece);
        if contents.has_both_kinds() {
            Err(Box::new(contents))
        } else {
            Ok(mark(piece, &contents, set))
        }
    });
    let expected = expected(first_turns.iter().flatten().map(|marked| marked.grade.kind), set);
    let second_turns = spread(&Vec::from_iter(pieces.iter().zip(&first_turns)), |(piece, turn)| {
        turn.as_ref().err().map(|contents| mark(piece, contents, expected))
    });
    let turns = first_turns
        .into_iter()
        .zip(second_turns)
        .filter_map(|(first, second)| first.ok().or(second));

    let (mut grades, mut all_unexplained) = (Vec::new(), Vec::new());
    for (piece, Marked { mut grade, mut unexplained, may_have_suffered }) in
        pieces.iter().zip(turns)
    {
        // One student may have filled the disk under the others, so they get another turn alone.
        if may_have_suffered && task.full_disks() > 0 && grade.findings.verdict != Verdict::Accepted
        {
            (grade, unexplained) = grader.mark(&piece.hand_in, &contents(piece), expected);
        }
        // Being stopped, or a computer with no compiler, takes no saved mark away.
        if let Some(saved) = piece.saved_grade().filter(|it| grade.is_our_fault && !it.is_our_fault)
        {
            grade = Grade { is_unexplained: saved.is_unexplained && task.is_cancelled(), ..saved };
        }
        all_unexplained.extend(unexplained.map(|it| (grades.len(), it)));
        grades.push(Grade { basis: piece.basis.clone(), ..grade });
    }
    (grades, all_unexplained)
}

impl Piece<'_> {
    /// The saved result, with what is now known of the student.
    fn saved_grade(&self) -> Option<Grade> {
        let saved = self.saved?.clone();
        let hand_in = HandIn { notes: saved.hand_in.notes.clone(), ..self.hand_in.clone() };
        Some(Grade { hand_in, similar_to: Vec::new(), ..saved })
    }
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
        let findings = grader.explain(&grades[index], unexplained);
        // What was found before a stop may be only part of it.
        grader.task.check().ok()?;
        let findings = findings.unwrap_or_else(|| grades[index].findings.clone());
        tell(GradingEvent::Explained(index, &findings));
        Some((index, findings))
    });
    for (index, findings) in explained.into_iter().flatten() {
        (grades[index].findings, grades[index].is_unexplained) = (findings, false);
    }
}
