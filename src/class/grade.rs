//! What one student has earned.

use super::HandIn;
use crate::language::{Message, message};
use crate::solve::Counts;
use crate::testing::{Marks, TestReport, Verdict};

pub const USUAL_POINTS: f64 = 100.0;

/// Only accepted work gets full marks.
const MOST_SHARE_UNLESS_ACCEPTED: f64 = 0.95;

/// What the teacher has decided.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ruling {
    /// Of full marks, in place of what was earned.
    pub share: Option<f64>,
    pub comment: String,
}

#[derive(Clone, Debug)]
pub struct Grade {
    pub hand_in: HandIn,
    /// The name of the file that counted.
    pub file: String,
    pub findings: TestReport,
    /// Mazes right and mazes set, for an answer sheet.
    pub correct: Option<(usize, usize)>,
    /// Work that is missing, not graded or to be reviewed has none.
    pub marks: Option<Marks>,
    /// What an answer sheet gives for each maze, where it gives all three counts.
    pub answers: Vec<Option<Counts>>,
    /// Whether the fault is ours, such as a missing compiler.
    pub is_our_fault: bool,
    /// It changes whenever the work does. It is empty if there is no work.
    pub fingerprint: String,
    /// The labels of classmates whose program is like this one, or whose sheet these answers fit.
    /// It is for the teacher alone.
    pub similar_to: Vec<String>,
    /// Clauses for the teacher alone, since they may name a classmate.
    pub cautions: Vec<Message>,
    pub ruling: Option<Ruling>,
}

impl Grade {
    /// With no marks.
    pub fn new(hand_in: &HandIn, findings: TestReport) -> Self {
        Self {
            hand_in: hand_in.clone(),
            file: String::new(),
            findings,
            correct: None,
            marks: None,
            answers: Vec::new(),
            is_our_fault: false,
            fingerprint: String::new(),
            similar_to: Vec::new(),
            cautions: Vec::new(),
            ruling: None,
        }
    }

    /// Of full marks, before any ruling.
    pub fn earned(&self) -> Option<f64> {
        let Marks { right, out_of } = self.marks?;
        if self.findings.verdict == Verdict::Accepted {
            return Some(1.0);
        }
        let share = right.iter().sum::<usize>() as f64 / (3 * out_of.max(1)) as f64;
        Some(share.min(MOST_SHARE_UNLESS_ACCEPTED))
    }

    /// Out of `points`, to two decimal places.
    pub fn score(&self, points: f64) -> Option<f64> {
        let share = self.ruling.as_ref().and_then(|ruling| ruling.share).or(self.earned())?;
        Some((share * points * 100.0).round() / 100.0)
    }
}

pub fn tally(grades: &[Grade]) -> Message {
    let accepted =
        grades.iter().filter(|grade| grade.findings.verdict == Verdict::Accepted).count();
    message!("class-tally", accepted, total = grades.len())
}
