//! What one student has earned.

use crate::class::collect::HandIn;
use crate::class::review::{Decision, Review};
use crate::language::{Message, message};
use crate::solve::{Counts, RouteKind};
use crate::syntax::SourceFile;
use crate::testing::{Headline, Marks, TestReport, Verdict};

pub const USUAL_POINTS: f64 = 100.0;

/// Only accepted work gets full marks.
const MOST_SHARE_UNLESS_ACCEPTED: f64 = 0.95;

#[derive(Clone, Debug)]
pub struct Grade {
    pub hand_in: HandIn,
    /// The name of the file that counted.
    pub file: String,
    pub findings: TestReport,
    /// For an answer sheet, it has the mazes that are right and the mazes that were set.
    pub correct: Option<(usize, usize)>,
    /// Work that is missing, not graded or to be reviewed has none.
    pub marks: Option<Marks>,
    /// What an answer sheet gives for each maze, where it gives all three counts.
    pub answers: Vec<Option<Counts>>,
    /// The right answers to that sheet.
    pub key: Vec<Counts>,
    /// Each clause names something of theirs that could have earned a point that was lost.
    pub loose_ends: Vec<Message>,
    /// Whether the fault is ours, such as a missing compiler.
    pub is_our_fault: bool,
    /// The text that was handed in, if there is no source to show.
    pub sheet: Option<SourceFile>,
    /// The labels of classmates whose program is like this one, or whose sheet these answers fit.
    /// It is for the teacher alone.
    pub similar_to: Vec<String>,
    /// These clauses are for the teacher alone, since they may name a classmate.
    pub cautions: Vec<Message>,
    pub decision: Option<Decision>,
}

impl Grade {
    /// It has no marks yet.
    pub fn new(hand_in: &HandIn, findings: TestReport) -> Self {
        Self {
            hand_in: hand_in.clone(),
            file: String::new(),
            findings,
            correct: None,
            marks: None,
            answers: Vec::new(),
            key: Vec::new(),
            loose_ends: Vec::new(),
            is_our_fault: false,
            sheet: None,
            similar_to: Vec::new(),
            cautions: Vec::new(),
            decision: None,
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
        let sources = std::mem::take(&mut self.findings.sources);
        self.findings = TestReport { sources, ..Self::to_review(&self.hand_in, why).findings };
        (self.marks, self.correct) = (None, None);
    }

    /// The share of full marks that the work earned, before any decision.
    pub fn earned(&self) -> Option<f64> {
        let share = self.marks?.share();
        let is_accepted = self.findings.verdict == Verdict::Accepted;
        Some(if is_accepted { 1.0 } else { share.min(MOST_SHARE_UNLESS_ACCEPTED) })
    }

    /// Says how what was earned adds up, out of `points`. A program that never ran has no lines.
    pub fn sum_lines(&self, points: f64) -> Vec<Message> {
        let is_sheet = self.correct.is_some();
        let marks = self.marks.filter(|&marks| is_sheet || marks != Marks::NONE);
        let Some((marks, earned)) = marks.zip(self.earned()) else { return Vec::new() };
        let in_points = |share: f64| ((share * points * 100.0).round() / 100.0).to_string();
        let mut lines = Vec::new();
        for (index, count) in RouteKind::ALL.into_iter().enumerate() {
            let (right, total) = (marks.right[index], marks.out_of);
            let points = in_points(marks.part(&[index]));
            lines.push(match marks.offsets[index].unsigned_abs() {
                0 => message!("score-count", count, right, total, points),
                by => message!("score-count-off", count, right, total, by, points),
            });
        }
        if marks.has_slip {
            lines.push(message!("score-slip", points = in_points(marks.charge())));
        }
        if self.findings.verdict != Verdict::Accepted && marks.share() > earned {
            lines.push(message!("score-not-accepted", points = in_points(marks.share() - earned)));
        }
        lines
    }

    pub fn is_decision_outdated(&self) -> bool {
        self.decision.as_ref().is_some_and(|decision| decision.is_outdated)
    }

    /// The cautions, with one for a decision about work that has changed since.
    pub fn all_cautions(&self) -> Vec<Message> {
        let outdated = self.is_decision_outdated().then(|| message!("review-work-changed"));
        self.cautions.iter().cloned().chain(outdated).collect()
    }

    /// The score out of `points`, to two decimal places.
    pub fn score(&self, points: f64) -> Option<f64> {
        let share = self.decision.as_ref().and_then(|it| it.share).or(self.earned())?;
        Some((share * points * 100.0).round() / 100.0)
    }
}

/// Gives each grade its decision. Returns a warning if some decisions are for no one in the class.
pub fn apply_review(review: &Review, grades: &mut [Grade]) -> Option<Message> {
    let (decisions, warning) =
        review.decisions(&Vec::from_iter(grades.iter().map(|it| &it.hand_in)));
    for (grade, decision) in grades.iter_mut().zip(decisions) {
        grade.decision = decision;
    }
    warning
}

pub fn tally(grades: &[Grade]) -> Message {
    let accepted =
        grades.iter().filter(|grade| grade.findings.verdict == Verdict::Accepted).count();
    message!("class-tally", accepted, total = grades.len())
}
