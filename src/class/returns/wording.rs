//! What is said about a grade, and to whom.

use crate::class::grading::{Grade, two_places};
use crate::language::{Message, message};
use crate::testing::Verdict;

/// It reads "6.67 / 10", unless there is no score.
pub fn score_out_of(grade: &Grade, points: f64) -> Option<String> {
    Some(format!("{} / {points}", grade.score(points)?))
}

/// Their number and name, or else what the download calls them.
pub fn who(grade: &Grade) -> String {
    let student = &grade.hand_in.student;
    if student.name.is_empty() || grade.hand_in.doubt.is_some() {
        return grade.hand_in.label.clone();
    }
    student.number_and_name()
}

/// Why work was not judged may name classmates or the teacher's files, so students are not told.
pub fn is_for_teacher_alone(grade: &Grade) -> bool {
    grade.findings.verdict == Verdict::NeedsReview || grade.is_our_fault
}

/// A clause that is fit for the student.
pub fn student_summary(grade: &Grade) -> Message {
    if !is_for_teacher_alone(grade) {
        (&grade.findings.for_student().headline).into()
    } else if is_overruled(grade) {
        message!("feedback-marked-by-teacher")
    } else {
        message!("feedback-left-to-teacher")
    }
}

pub fn is_overruled(grade: &Grade) -> bool {
    grade.holding_decision().is_some_and(|decision| decision.share.is_some())
}

/// The teacher's own words.
pub fn comment(grade: &Grade) -> Option<&str> {
    grade
        .holding_decision()
        .map(|decision| decision.comment.trim())
        .filter(|words| !words.is_empty())
}

/// These clauses may name a classmate.
pub fn teacher_notes(grade: &Grade, points: f64) -> Vec<Message> {
    let mut notes = [grade.hand_in.notes.clone(), grade.cautions.clone()].concat();
    let decision = grade.holding_decision().cloned().unwrap_or_default();
    notes.extend(decision.answers.map(|_| message!("ruling-typed")));
    notes.extend(decision.is_set_aside.then(|| message!("ruling-set-aside")));
    if is_overruled(grade) {
        notes.push(match grade.earned() {
            Some(share) => {
                message!("ruling-replaces", earned = two_places(share * points).to_string())
            }
            None => message!("ruling-gives"),
        });
    }
    notes.extend(comment(grade).map(|comment| message!("ruling-comment", comment)));
    notes
}
