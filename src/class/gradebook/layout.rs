//! Where a gradebook has its students and its scores, whichever platform wrote it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Moodle,
    Canvas,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub platform: Platform,
    /// The row of headings.
    pub top: usize,
    pub students: Vec<Listed>,
    pub assignments: Vec<Column>,
    /// The column for a few words to each student.
    pub comments: Option<usize>,
    /// The row that has each assignment's full marks.
    pub points_row: Option<usize>,
}

/// A student's row. Any part may be empty.
#[derive(Clone, Debug)]
pub struct Listed {
    pub row: usize,
    pub name: String,
    pub student_number: String,
    pub platform_number: String,
    /// Whatever else may stand for them, such as a login or an address.
    pub others: Vec<String>,
}

/// Where one assignment's scores go.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub heading: String,
    /// `None` for one that is to be added.
    pub(super) index: Option<usize>,
    /// As the gradebook writes them.
    pub(super) full_marks: String,
}

impl Column {
    /// Its full marks, if the gradebook has any.
    pub fn points(&self) -> Option<f64> {
        number(&self.full_marks).filter(|&points| points > 0.0)
    }

    /// With a decimal comma if its full marks have one.
    pub(super) fn written(&self, score: f64) -> String {
        let has_comma = self.full_marks.contains(',') && !self.full_marks.contains('.');
        if has_comma { score.to_string().replace('.', ",") } else { score.to_string() }
    }
}

/// "10", "10.00", "10,00" or "1,000.00".
pub fn number(cell: &str) -> Option<f64> {
    let plain = cell.replace(',', if cell.contains('.') { "" } else { "." });
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}
