//! Made-up grades for tests.

use super::{Grade, HandIn, Student, Work};
use crate::testing::{Headline, Marks, TestReport, Verdict};

pub fn missing(id: &str, name: &str) -> Grade {
    let hand_in = HandIn {
        label: name.into(),
        student: Student { id: id.into(), name: name.into(), aliases: Vec::new() },
        roster_index: None,
        is_late: false,
        work: Work::Missing,
        doubt: None,
        notes: Vec::new(),
    };
    Grade::new(&hand_in, TestReport::new(Verdict::Missing, Headline::NothingHandedIn))
}

/// With this many of the three counts right.
pub fn marked(id: &str, name: &str, counts_right: usize) -> Grade {
    let is_right = counts_right == 3;
    let verdict = if is_right { Verdict::Accepted } else { Verdict::WrongAnswer };
    let right = [0, 1, 2].map(|count| usize::from(count < counts_right));
    Grade {
        findings: TestReport::new(
            verdict,
            Headline::SheetRight { correct: is_right.into(), total: 1 },
        ),
        marks: Some(Marks { right, out_of: 1 }),
        ..missing(id, name)
    }
}
