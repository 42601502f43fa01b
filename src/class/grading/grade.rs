//! What one student has earned.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::score::{MarkedWork, Sum, two_places};
use crate::class::collect::HandIn;
use crate::class::homework::HomeworkKind;
use crate::class::review::{Decision, Rubric};
use crate::language::{Message, message};
use crate::marking::Diagnosis;
use crate::maze::Maze;
use crate::solve::{Counts, RouteKind};
use crate::syntax::SourceFile;
use crate::testing::{Headline, Marks, TestReport, Verdict};

/// The fields that are skipped come from the teacher's decisions, or are saved in another way.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Grade {
    pub hand_in: HandIn,
    /// The name of the file that counted.
    pub file: String,
    /// The paths of the programs and the answer sheets that could count.
    pub candidates: Vec<String>,
    /// It is `Either` unless they handed in only one kind of work.
    pub kind: HomeworkKind,
    #[serde(skip)]
    pub findings: TestReport,
    /// For an answer sheet, it has the mazes that are right and the mazes that were set.
    pub correct: Option<(usize, usize)>,
    /// Work that is missing, not graded or to be reviewed has none.
    pub marks: Option<Marks>,
    /// What an answer sheet gives for each maze. A count that it lacks is `None`.
    pub answers: Vec<Counts>,
    /// The right answers to that sheet.
    pub key: Vec<Counts>,
    pub wrong_mazes: Vec<WrongMaze>,
    /// Each clause names something of theirs that could have earned a point that was lost.
    pub loose_ends: Vec<Message>,
    /// Whether the fault is ours, such as a missing compiler.
    pub is_our_fault: bool,
    /// Whether its failing maze, its mistake and its suspect lines are still to be looked for.
    pub is_unexplained: bool,
    /// It changes with anything that marking it depends on.
    pub basis: String,
    /// The text that was handed in, if there is no source to show.
    #[serde(skip)]
    pub sheet: Option<SourceFile>,
    /// The labels of classmates whose program is like this one, or whose sheet these answers fit.
    /// It is for the teacher alone.
    pub similar_to: Vec<String>,
    /// These clauses are for the teacher alone, since they may name a classmate.
    #[serde(skip)]
    pub cautions: Vec<Message>,
    #[serde(skip)]
    pub decision: Option<Decision>,
    #[serde(skip)]
    pub rubric: Arc<Rubric>,
    /// The mazes whose counts they were asked for. A program's homework has none.
    #[serde(skip)]
    pub mazes: Arc<[Maze]>,
    /// Whether those mazes also test the class's programs, and so are not for students to see.
    #[serde(skip)]
    pub are_mazes_hidden: bool,
    /// For work to be reviewed, it is the share that what was marked would earn.
    #[serde(skip)]
    pub provisional: Option<f64>,
    #[serde(skip)]
    pub is_owner_outdated: bool,
    /// Whether the row is that of a student who is in the class.
    #[serde(skip)]
    pub is_student: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WrongMaze {
    pub index: usize,
    /// The clauses compare what was written with the right counts.
    pub detail: Message,
    pub diagnosis: Diagnosis,
}

impl Default for Grade {
    fn default() -> Self {
        Self::new(&HandIn::default(), TestReport::new(Verdict::Missing, Headline::NothingHandedIn))
    }
}

impl Grade {
    /// It has no marks yet.
    pub fn new(hand_in: &HandIn, findings: TestReport) -> Self {
        Self {
            hand_in: hand_in.clone(),
            file: String::new(),
            candidates: Vec::new(),
            kind: HomeworkKind::Either,
            findings,
            correct: None,
            marks: None,
            answers: Vec::new(),
            key: Vec::new(),
            wrong_mazes: Vec::new(),
            loose_ends: Vec::new(),
            is_our_fault: false,
            is_unexplained: false,
            basis: String::new(),
            sheet: None,
            similar_to: Vec::new(),
            cautions: Vec::new(),
            decision: None,
            rubric: Arc::default(),
            mazes: Arc::default(),
            are_mazes_hidden: false,
            provisional: None,
            is_owner_outdated: false,
            is_student: true,
        }
    }

    pub fn not_graded(hand_in: &HandIn, why: Headline) -> Self {
        Self { is_our_fault: true, ..Self::new(hand_in, TestReport::new(Verdict::NotGraded, why)) }
    }

    pub fn to_review(hand_in: &HandIn, why: Message) -> Self {
        let headline = Headline::CouldNotJudge { error: why };
        Self::new(hand_in, TestReport::new(Verdict::NeedsReview, headline))
    }

    /// Takes back the marks, and keeps the work for the teacher to see.
    pub fn leave_to_teacher(&mut self, why: Message) {
        self.provisional = self.earned().or(self.provisional);
        let sources = std::mem::take(&mut self.findings.sources);
        self.findings = TestReport { sources, ..Self::to_review(&self.hand_in, why).findings };
        (self.marks, self.correct) = (None, None);
        self.wrong_mazes.clear();
    }

    fn sum(&self) -> Option<Sum> {
        let but_for_mistake = |kind: RouteKind| {
            let is_whole =
                |given: &Counts| RouteKind::ALL.iter().all(|&it| given.get(it).is_some());
            let both = self.answers.iter().zip(&self.key);
            both.filter(|(given, key)| is_whole(given) || given.get(kind) == key.get(kind)).count()
        };
        let work = MarkedWork {
            marks: self.marks?,
            findings: &self.findings,
            but_for_mistake: self.correct.map(|_| RouteKind::ALL.map(but_for_mistake)),
            is_late: self.hand_in.is_late,
        };
        Some(Sum::of(work, &self.rubric))
    }

    /// The share of full marks that the work earned by the rubric, before any score of the teacher's.
    pub fn earned(&self) -> Option<f64> {
        Some(self.sum()?.share())
    }

    /// Says how what was earned adds up, out of `points`. A program that never ran has no lines.
    pub fn sum_lines(&self, points: f64) -> Vec<Message> {
        let has_run = self.correct.is_some() || self.marks != Some(Marks::NONE);
        self.sum().filter(|_| has_run).map(|sum| sum.lines(points)).unwrap_or_default()
    }

    /// The teacher's decision, unless the work has changed since.
    pub fn holding_decision(&self) -> Option<&Decision> {
        self.decision.as_ref().filter(|decision| !decision.is_outdated)
    }

    /// Answers that a known mistake explains were worked out on the student's own mazes.
    pub(super) fn fits_a_known_mistake(&self) -> bool {
        self.findings.failure.as_ref().is_some_and(|failure| failure.diagnosis.explains())
    }

    pub fn is_decision_outdated(&self) -> bool {
        self.decision.as_ref().is_some_and(|decision| decision.is_outdated)
    }

    pub fn is_set_aside(&self) -> bool {
        self.holding_decision().is_some_and(|decision| decision.is_set_aside)
    }

    /// Whether it waits for the teacher: for a score, or for a look at a caution.
    pub fn is_waiting(&self) -> bool {
        let is_undecided =
            matches!(self.findings.verdict, Verdict::NeedsReview | Verdict::NotGraded);
        let decision = self.holding_decision();
        let has_own_score = decision.is_some_and(|it| it.share.is_some());
        let is_seen = has_own_score || decision.is_some_and(|it| it.accepts_marks);
        let has_question =
            (is_undecided && !has_own_score) || (!self.cautions.is_empty() && !is_seen);
        (has_question || self.is_owner_outdated) && !self.is_set_aside()
    }

    /// The score out of `points`, to two decimal places.
    pub fn score(&self, points: f64) -> Option<f64> {
        let share = self.holding_decision().and_then(|it| it.share).or_else(|| self.earned())?;
        (!self.is_set_aside() && !self.is_owner_outdated).then(|| two_places(share * points))
    }
}

/// Returns how many students are accepted, and how many there are. Work with no sure owner is no student.
pub fn head_count(grades: &[Grade]) -> (usize, usize) {
    let students = || grades.iter().filter(|grade| grade.is_student);
    let accepted = students().filter(|grade| grade.findings.verdict == Verdict::Accepted);
    (accepted.count(), students().count())
}

pub fn tally(grades: &[Grade]) -> Message {
    let (accepted, total) = head_count(grades);
    message!("class-tally", accepted, total)
}
