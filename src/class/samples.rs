//! Made-up grades for tests.

use super::collect::HandIn;
use super::grading::Grade;
use super::review::Decision;
use super::student::Student;
use crate::testing::{Headline, Marks, TestReport, Verdict};

pub fn hand_in(id: &str, name: &str) -> HandIn {
    let student = Student { id: id.into(), ..Student::named(name) };
    HandIn {
        key: student.key(),
        sender: student.sender_key(),
        label: name.into(),
        student,
        ..HandIn::default()
    }
}

pub fn decided(share: Option<f64>, comment: &str) -> Option<Decision> {
    Some(Decision { share, comment: comment.into(), ..Decision::default() })
}

pub fn missing(id: &str, name: &str) -> Grade {
    Grade::new(&hand_in(id, name), TestReport::new(Verdict::Missing, Headline::NothingHandedIn))
}

/// It has this many of the three counts right.
pub fn marked(id: &str, name: &str, counts_right: usize) -> Grade {
    let is_right = counts_right == 3;
    let verdict = if is_right { Verdict::Accepted } else { Verdict::WrongAnswer };
    let right = [0, 1, 2].map(|count| usize::from(count < counts_right));
    Grade {
        findings: TestReport::new(
            verdict,
            Headline::SheetRight { correct: is_right.into(), total: 1 },
        ),
        marks: Some(Marks::of(right, 1)),
        ..missing(id, name)
    }
}
