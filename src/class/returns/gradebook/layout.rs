//! Where a gradebook has its students and its scores, whichever platform wrote it.

use crate::class::student::{Standing, Student};
use crate::text::plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Moodle,
    Canvas,
}

#[derive(Clone, Debug)]
pub struct GradebookLayout {
    pub platform: Platform,
    /// The row of headings.
    pub top: usize,
    pub students: Vec<StudentRow>,
    pub assignments: Vec<ScoreColumn>,
    /// The column for a few words to each student.
    pub comments: Option<usize>,
    /// The row that has each assignment's full marks.
    pub points_row: Option<usize>,
    /// The columns from this one on are left out of the copy, but for the one that is filled in.
    pub first_left_out: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct StudentRow {
    pub row: usize,
    pub student: Student,
    pub standing: Standing,
    /// The platform takes no score from this row.
    pub is_locked: bool,
    /// The platform takes a score from this row only if the teacher insists.
    pub needs_insisting: bool,
}

/// Where one assignment's scores go.
#[derive(Clone, Debug, PartialEq)]
pub struct ScoreColumn {
    pub heading: String,
    /// It is `None` for one that is to be added.
    pub(super) index: Option<usize>,
    /// They are kept as the gradebook writes them.
    pub(super) full_marks: String,
}

impl ScoreColumn {
    /// Its full marks, if the gradebook has any.
    pub fn points(&self) -> Option<f64> {
        number(&self.full_marks).filter(|&points| points > 0.0)
    }

    /// The score gets a decimal comma if the full marks have one.
    pub(super) fn written(&self, score: f64) -> String {
        let has_comma = self.full_marks.contains(',') && !self.full_marks.contains('.');
        if has_comma { score.to_string().replace('.', ",") } else { score.to_string() }
    }
}

/// Reads "10", "10.00", "10,00" or "1,000.00".
pub fn number(cell: &str) -> Option<f64> {
    let cell = plain(cell);
    let plain = cell.replace(',', if cell.contains('.') { "" } else { "." });
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}
